import { blockTable } from '../../../blocks/index.ts';
import type { InputShape } from '../../compiler/index.ts';
import { targetsOf, type Block, type Field, type Project, type Target } from '../../project/index.ts';
import { listsFrom } from './menus.ts';
import { inScope, ownedBy, referenceKind, resolve, type DataKind, type Named } from './references.ts';
import { rewriteBlocks, rewritingFields } from './rewrite.ts';
import { keepItems, mapItems, mapValues, patch } from './sharing.ts';
import { mapTargets } from './targets.ts';

/** What the menu of the `of` block calls the stage. */
export const STAGE_IN_MENUS = '_stage_';

export function ownerOf(project: Project, kind: DataKind, id: string): Target | undefined {
  return targetsOf(project).find((target) => ownedBy(target, kind).some((named) => named.id === id));
}

/** The names that a new variable or list of this owner may not have, as no sprite may see two of the same name. */
export function takenNames(project: Project, owner: Target, kind: DataKind): string[] {
  const rivals =
    owner.kind === 'stage'
      ? targetsOf(project).flatMap((target) => ownedBy(target, kind))
      : inScope(project, owner, kind);
  return rivals.map(({ name }) => name);
}

function hasMenuOn(block: Block, owner: Target): boolean {
  const chosen = Object.values(block.inputs).flatMap(({ shadow }) => Object.values(shadow?.fields ?? {}));
  return chosen.some(({ value }) => value === (owner.kind === 'stage' ? STAGE_IN_MENUS : owner.name));
}

/** Renames a variable or list, in every block and monitor too. */
export function renameData(project: Project, kind: DataKind, { id, name: oldName }: Named, name: string): Project {
  const owner = ownerOf(project, kind, id);
  if (!owner) return project;
  const rename = <Item extends Named>(items: readonly Item[]): readonly Item[] =>
    mapItems(items, (item) => (item.id === id && item.name !== name ? { ...item, name } : item));

  const renamed = mapTargets(project, (target) => {
    const follow = (field: Field, shape: InputShape, block: Block): Field => {
      const names = referenceKind(shape) === kind && resolve(project, target, kind, field)?.id === id;
      const reads = kind === 'variable' && field.value === oldName && listsFrom(shape, ['properties']);
      return names || (reads && hasMenuOn(block, owner)) ? patch(field, { value: name }) : field;
    };
    const own = kind === 'variable' ? { variables: rename(target.variables) } : { lists: rename(target.lists) };
    return patch(rewriteBlocks(target, rewritingFields(follow)), own);
  });
  const monitors = mapItems(project.monitors, (monitor) =>
    monitor.id === id ? patch(monitor, { params: mapValues(monitor.params, () => name) }) : monitor,
  );
  return patch(renamed, { monitors });
}

/** Deletes a variable or list with its monitor and the blocks that use it. */
export function deleteData(project: Project, kind: DataKind, id: string): Project {
  const others = <Item extends { id: string }>(items: readonly Item[]): readonly Item[] =>
    keepItems(items, (item) => item.id !== id);

  const without = mapTargets(project, (target) => {
    const usesIt = (block: Block): boolean =>
      Object.entries(block.fields).some(
        ([name, field]) =>
          blockTable.get(block.opcode)?.inputs[name]?.kind === kind && resolve(project, target, kind, field)?.id === id,
      );
    const own = kind === 'variable' ? { variables: others(target.variables) } : { lists: others(target.lists) };
    return patch(
      rewriteBlocks(target, (block) => (usesIt(block) ? undefined : block)),
      own,
    );
  });
  return patch(without, { monitors: others(project.monitors) });
}
