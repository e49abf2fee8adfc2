import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../messages/index.ts';
import type { Project } from '../project/index.ts';
import { MANIFEST, readTextProject, SCRIPTS_ENDING, writeTextProject, type TextFiles } from '../text/index.ts';
import { readBytes, withFile, writeBytes } from './disk.ts';
import { say } from './messages.ts';

/** A folder on disk, as a text project sees it. A file is read only when the project names it. */
export function filesIn(folder: string): TextFiles {
  return {
    keys: () => readdirSync(folder).toSorted(),
    get: (name) => (isFile(join(folder, name)) ? readBytes(join(folder, name)) : undefined),
  };
}

/** Also false for a name that no file can have. */
function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function readFolder(folder: string): Project {
  return readTextProject(filesIn(folder));
}

/** Replaces the text project that the folder holds. In any other folder, no file is overwritten. */
export function writeFolder(folder: string, project: Project): void {
  const files = writeTextProject(project);
  withFile(folder, () => {
    const present = existsSync(folder) ? readdirSync(folder) : [];
    const scripts = present.filter((name) => name.endsWith(SCRIPTS_ENDING));
    const name = [...files.keys(), ...scripts].find((each) => existsSync(join(folder, each)));
    if (name !== undefined && !present.includes(MANIFEST)) throw new InputError(say('would-overwrite', { name }));
    // Scripts left from the old project would be read as part of the new one.
    for (const old of scripts) rmSync(join(folder, old));
  });
  for (const [name, bytes] of files) writeBytes(join(folder, name), bytes);
}
