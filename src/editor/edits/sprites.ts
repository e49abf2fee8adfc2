import { blockTable } from '../../../blocks/index.ts';
import type { ChoiceSource } from '../../compiler/index.ts';
import { unusedName, type Costume, type Project, type Sprite } from '../../project/index.ts';
import { listsFrom, renameInMenus } from './menus.ts';
import { bind, referenceKind } from './references.ts';
import { rewriteScripts, rewritingFields } from './rewrite.ts';
import { keepItems, patch } from './sharing.ts';
import { mapTargets, updateTarget } from './targets.ts';

const SPRITE_MENUS: readonly ChoiceSource[] = ['sprites', 'other-sprites'];

/** What those menus call the mouse, the edge and the like. A sprite of such a name could not be chosen. */
const RESERVED_NAMES = [...blockTable.values()]
  .flatMap((spec) => Object.values(spec.inputs))
  .flatMap((shape) => ('choices' in shape && listsFrom(shape, SPRITE_MENUS) ? shape.choices : []))
  .flatMap((choice) => ('value' in choice ? choice.value : []));

function freeName(name: string, others: readonly Sprite[]): string {
  return unusedName(name, new Set([...RESERVED_NAMES, ...others.map((sprite) => sprite.name)]));
}

/** Its variables and lists get new ids too, since a monitor goes by id alone. */
function withOwnIds(sprite: Sprite, id: string): Sprite {
  const ids = new Map([...sprite.variables, ...sprite.lists].map((own, index) => [own.id, `${id}-${index}`]));
  const renumber = <Item extends { id?: string }>(item: Item): Item => {
    const fresh = ids.get(item.id ?? '');
    return fresh ? { ...item, id: fresh } : item;
  };
  const follow = rewritingFields((field, shape) => (referenceKind(shape) ? renumber(field) : field));
  const scripts = rewriteScripts(sprite.scripts, follow);
  return { ...sprite, id, scripts, variables: sprite.variables.map(renumber), lists: sprite.lists.map(renumber) };
}

/** Adds a sprite from anywhere, in front of the rest. The shared variables and messages that it uses come with it. */
export function addSprite(project: Project, source: Sprite, id: string): Project {
  const layer = Math.max(0, ...project.sprites.map((sprite) => sprite.layer)) + 1;
  const sprite = { ...withOwnIds(source, id), name: freeName(source.name, project.sprites), layer };
  const bound = bind({ ...project, sprites: [...project.sprites, sprite] }, id, sprite.scripts);
  return updateTarget(bound.project, id, (added) => patch(added, { scripts: bound.scripts }));
}

/** A sprite in the middle of the stage, with nothing but a costume. */
export function spriteWearing(costume: Costume): Sprite {
  const contents = { scripts: [], comments: [], variables: [], lists: [], sounds: [], costumes: [costume] };
  const looks = { currentCostume: 0, size: 100, direction: 90, visible: true, rotationStyle: 'all around' } as const;
  const rest = { x: 0, y: 0, volume: 100, draggable: false, layer: 1 };
  return { kind: 'sprite', id: '', name: costume.name, ...contents, ...looks, ...rest };
}

export function changeSprite(project: Project, id: string, changes: Partial<Sprite>): Project {
  return updateTarget(project, id, (target) => (target.kind === 'sprite' ? patch(target, changes) : target));
}

export function renameSprite(project: Project, id: string, wanted: string): Project {
  const sprite = project.sprites.find((candidate) => candidate.id === id);
  if (!sprite) return project;
  const name = freeName(
    wanted,
    project.sprites.filter((other) => other !== sprite),
  );
  return mapTargets(changeSprite(project, id, { name }), (target) =>
    renameInMenus(target, SPRITE_MENUS, sprite.name, name),
  );
}

export function deleteSprite(project: Project, id: string): Project {
  return patch(project, {
    sprites: keepItems(project.sprites, (sprite) => sprite.id !== id),
    monitors: keepItems(project.monitors, (monitor) => monitor.spriteId !== id),
  });
}
