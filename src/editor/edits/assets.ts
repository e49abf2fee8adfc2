import { unusedName, type Costume, type Project, type Sound, type Target } from '../../project/index.ts';
import { renameInMenus } from './menus.ts';
import { moveItem, patch, sameOr } from './sharing.ts';
import { mapTargets, targetOf, updateTarget } from './targets.ts';

/** One of a target's two lists of files. The stage's costumes are its backdrops. */
export interface Shelf {
  readonly targetId: string;
  readonly kind: 'costumes' | 'sounds';
}

export type Item = Costume | Sound;

function change(project: Project, shelf: Shelf, next: (items: readonly Item[]) => readonly Item[]): Project {
  return updateTarget(project, shelf.targetId, (target) => {
    const items = sameOr(target[shelf.kind], next(target[shelf.kind]));
    if (shelf.kind === 'sounds') return patch(target, { sounds: items });
    // The target goes on wearing the same costume, wherever that now stands.
    const worn = items.indexOf(target.costumes[target.currentCostume]!);
    const currentCostume = worn >= 0 ? worn : Math.min(target.currentCostume, items.length - 1);
    return patch(target, { costumes: items as readonly Costume[], currentCostume });
  });
}

function freeName(name: string, others: readonly Item[]): string {
  return unusedName(name, new Set(others.map((item) => item.name)));
}

/** Adds items at the end, or at an index, under names that are free. */
export function addItems(project: Project, shelf: Shelf, added: readonly Item[], at?: number): Project {
  return change(project, shelf, (items) =>
    added.reduce<readonly Item[]>(
      (all, item, index) => all.toSpliced((at ?? items.length) + index, 0, { ...item, name: freeName(item.name, all) }),
      items,
    ),
  );
}

export function canDeleteItem(target: Target, kind: Shelf['kind']): boolean {
  return kind === 'sounds' || target.costumes.length > 1;
}

export function deleteItem(project: Project, shelf: Shelf, index: number): Project {
  if (!canDeleteItem(targetOf(project, shelf.targetId), shelf.kind)) return project;
  return change(project, shelf, (items) => items.toSpliced(index, 1));
}

/** Changes what a costume or sound holds. It keeps its name. */
export function replaceItem(project: Project, shelf: Shelf, index: number, item: Item): Project {
  return change(project, shelf, (items) => items.map((old, at) => (at === index ? { ...item, name: old.name } : old)));
}

export function reorderItem(project: Project, shelf: Shelf, from: number, to: number): Project {
  return change(project, shelf, (items) => moveItem(items, from, to));
}

/** Renames a costume, backdrop or sound, in the menus that name it too. */
export function renameItem(project: Project, shelf: Shelf, index: number, wanted: string): Project {
  const owner = targetOf(project, shelf.targetId);
  const items: readonly Item[] = owner[shelf.kind];
  const item = items[index];
  if (!item) return project;
  const name = freeName(wanted, items.toSpliced(index, 1));
  const renamed = change(project, shelf, () => items.with(index, patch(item, { name })));
  const isBackdrop = owner.kind === 'stage' && shelf.kind === 'costumes';
  return mapTargets(renamed, (target) => {
    const own = target.id === owner.id ? renameInMenus(target, [shelf.kind], item.name, name) : target;
    return isBackdrop ? renameInMenus(own, ['backdrops'], item.name, name) : own;
  });
}
