import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readProject, type Project } from '../../src/project/index.ts';

/** Other people's projects, and the peers. It lies beside this repository. */
export const SHARED = join(import.meta.dirname, '../../../shared');

/** The paths, from one of its folders, of the files with some ending: projects, unless told otherwise. */
export function namesIn(folder: string, ending = /\.sb[23]$/): string[] {
  return readdirSync(join(SHARED, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name))
    .toSorted();
}

export function sharedFile(path: string): Uint8Array {
  return new Uint8Array(readFileSync(join(SHARED, path)));
}

export function sharedProject(path: string): Project {
  return readProject(sharedFile(path)).project;
}
