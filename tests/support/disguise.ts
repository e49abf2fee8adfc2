import { createAsset, type Costume, type Project, type Target } from '../../src/project/index.ts';
import { media } from './media.ts';
import { projectOf } from './projects.ts';

const DEAD_BLOCKS = `
change x by (50)
say [You win! Game over] for (2) seconds
stop [all v]

when I receive [nobody sends this v]
forever
  if <<key (q v) pressed?> or <touching (edge v)?>> then
    create clone of (myself v)
    play sound (1) until done
  end
end

define never called
hide
next costume`;

const SPRITE_MENUS = /TOUCHINGOBJECTMENU|DISTANCETOMENU|CLONE_OPTION|^TO$|TOWARDS|^OBJECT$/;

/** Small drawings without words are flipped. Flipping a maze or a sign would make it another game. */
function mirrored(costume: Costume): Costume {
  const { kind, width, height, words, centreX } = media.picture(costume);
  const svg = new TextDecoder().decode(costume.asset.bytes);
  const left = Number(/viewBox="([-\d.]+)/.exec(svg)?.[1] ?? 0);
  if (kind !== 'vector' || words.length > 0 || Math.max(width, height) > 100 || centreX !== width / 2) return costume;
  const flipped = svg
    .replace(/<svg[^>]*>/, `$&<g transform="translate(${2 * left + width} 0) scale(-1 1)">`)
    .replace(/<\/svg>\s*$/, '</g></svg>');
  return { ...costume, asset: createAsset(new TextEncoder().encode(flipped), 'svg') };
}

/**
 * The same game to a player: every sprite, variable, list and custom block has a meaningless name, the sprites are in
 * another order, their art is mirrored, and each has blocks that never run.
 */
export function disguised(project: Project): Project {
  const names = new Map<string, string>();
  const alias = (name: string) => names.get(name) ?? names.set(name, `x${names.size}`).get(name)!;
  const sprites = new Set(project.sprites.map(({ name }) => name));
  const variables = new Set(
    [project.stage, ...project.sprites].flatMap((each) => each.variables.map(({ name }) => name)),
  );
  const isName = (field: string, value: string) =>
    /^(VARIABLE|LIST)$/.test(field) ||
    (field === 'PROPERTY' && variables.has(value)) ||
    (SPRITE_MENUS.test(field) && sprites.has(value));
  const rename = (key: string, held) => {
    if (key === 'code') return `my ${held}`;
    return held?.value !== undefined && isName(key, held.value) ? { ...held, value: alias(held.value) } : held;
  };
  const dead = JSON.parse(JSON.stringify(projectOf(DEAD_BLOCKS).sprites[0]!.scripts), (key, value) =>
    key === 'id' ? `dead ${value}` : value,
  );
  const disguise = <T extends Target>(target: T): T => ({
    ...target,
    scripts: [...JSON.parse(JSON.stringify(target.scripts), rename), ...(target.kind === 'sprite' ? dead : [])],
    variables: target.variables.map((variable) => ({ ...variable, name: alias(variable.name) })),
    lists: target.lists.map((list) => ({ ...list, name: alias(list.name) })),
  });
  return {
    ...project,
    stage: disguise(project.stage),
    sprites: project.sprites.toReversed().map((sprite) => ({
      ...disguise(sprite),
      name: alias(sprite.name),
      costumes: sprite.costumes.map(mirrored),
    })),
    monitors: project.monitors.map((monitor) => ({
      ...monitor,
      params: Object.fromEntries(
        Object.entries(monitor.params).map(([key, name]) => [key, /VARIABLE|LIST/.test(key) ? alias(name) : name]),
      ),
    })),
  };
}
