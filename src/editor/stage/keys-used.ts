import { blocksIn, targetsOf, type Project } from '../../project/index.ts';
import { listsKeys } from '../edits/menus.ts';
import { rewritingFields } from '../edits/rewrite.ts';

/** The keys that a project's blocks name, by Scratch's names. Space stands for any key. */
export function keysUsedBy(project: Project): string[] {
  const keys = new Set<string>();
  const note = rewritingFields((field, shape) => {
    if (listsKeys(shape)) keys.add(field.value === 'any' ? 'space' : String(field.value).toLowerCase());
    return field;
  });
  for (const { scripts } of targetsOf(project)) blocksIn(scripts.flatMap(({ blocks }) => blocks)).forEach(note);
  return [...keys].toSorted();
}
