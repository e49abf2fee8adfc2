import { readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { writeSb3 } from '../src/project/index.ts';
import { readFolder } from '../tests/support/folders.ts';
import { ROOT } from './bundles.ts';

export const GAMES = 'tests/grader';
export const CLASS_SIZE = 30;

/** Different games, as far as there are enough. A larger class repeats them, each time in a file of other bytes. */
export function gamesOf(assignment: string, size: number): Uint8Array[] {
  const all = readdirSync(join(ROOT, GAMES), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('project.yaml') && path.split(sep).includes(assignment))
    .toSorted();
  if (all.length < CLASS_SIZE) throw new Error(`There are only ${all.length} games for ${assignment}.`);
  const different = Math.min(size, all.length);
  return Array.from({ length: size }, (_, at) => {
    const path = all[Math.floor(((at % different) * all.length) / different)]!;
    const project = { ...readFolder(join(GAMES, dirname(path))), student: `Student ${at}` };
    return writeSb3(project);
  });
}
