import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../messages/index.ts';
import { MANIFEST } from '../../text/index.ts';
import { withFile } from '../disk.ts';
import { printNote } from '../output.ts';
import { say, wording } from './messages.ts';

/** Some of these are no project, but a student meant them as one, so each gets a row that says what is wrong. */
const HANDED_IN = /\.(sb[23]?|sprite[23]|zip)$/i;
/** What operating systems and office programs leave in folders. */
const LITTER = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;
const MOST_NAMED = 5;

const byName = new Intl.Collator('en', { numeric: true });

/** The projects that the paths name or hold, each once, in a fixed order. A path that gives none is an error. */
export function findSubmissions(paths: readonly string[]): string[] {
  const found = new Map<string, string>();
  const leftOut: string[] = [];
  for (const path of paths) {
    withFile(path, () => {
      const files = statSync(path).isDirectory() ? filesUnder(path, new Set()) : undefined;
      const projects = files?.filter((file) => HANDED_IN.test(file) || isTextProject(file));
      if (projects?.length === 0) throw new InputError(say('no-projects'));
      leftOut.push(...(files?.filter((file) => !projects?.includes(file)) ?? []));
      for (const file of projects ?? [basename(path) === MANIFEST ? dirname(path) : path]) {
        if (!found.has(identityOf(file))) found.set(identityOf(file), file);
      }
    });
  }
  if (leftOut.length > 0) {
    const files = [...leftOut.slice(0, MOST_NAMED), ...(leftOut.length > MOST_NAMED ? ['…'] : [])].join(', ');
    printNote(wording('left-out', { count: leftOut.length, files }));
  }
  return [...found.values()];
}

function isTextProject(path: string): boolean {
  return existsSync(join(path, MANIFEST));
}

/** A text project counts as one file. So does a folder that cannot be listed. */
function filesUnder(path: string, visited: Set<string>): string[] {
  const names = isTextProject(path) ? undefined : namesIn(path);
  if (!names) return [path];
  if (visited.has(identityOf(path))) return [];
  visited.add(identityOf(path));
  return names
    .filter((name) => !LITTER.test(name))
    .sort(byName.compare)
    .flatMap((name) => filesUnder(join(path, name), visited));
}

function namesIn(path: string): string[] | undefined {
  try {
    return readdirSync(path);
  } catch {
    return undefined;
  }
}

/** The same for every link to one file. */
function identityOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
