import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeSb3 } from '../src/project/index.ts';
import { namesIn, SHARED } from '../tests/shared/files.ts';
import { readFolder } from '../tests/support/folders.ts';
import { ROOT } from './bundles.ts';

/** Writes each sample's solution as an .sb3 file, and returns their paths. */
export function sampleFiles(folder: string): string[] {
  return readdirSync(join(ROOT, 'samples'))
    .filter((id) => existsSync(join(ROOT, 'samples', id, 'solution')))
    .map((id) => {
      const file = join(folder, `${id}.sb3`);
      writeFileSync(file, writeSb3(readFolder(`samples/${id}/solution`)));
      return file;
    });
}

/** The paths of the .sb3 files in a shared folder, or undefined if that is not there. */
export function sharedFiles(path: string): string[] | undefined {
  if (!existsSync(join(SHARED, path))) return undefined;
  return namesIn(path, /\.sb3$/).map((name) => join(SHARED, path, name));
}
