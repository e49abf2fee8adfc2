import { existsSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { checkZipSize, isLitter, unpack, type Intake, type Upload } from '../../classroom/index.ts';
import { InputError } from '../../messages/index.ts';
import { writeSb3 } from '../../project/index.ts';
import { MANIFEST } from '../../text/index.ts';
import { readBytes, withFile } from '../disk.ts';
import { readFolder } from '../folder.ts';
import { say as general } from '../messages.ts';
import { say } from './messages.ts';

const byName = new Intl.Collator('en', { numeric: true });

/** The projects that the paths name or hold, each once, in a fixed order. */
export function findSubmissions(paths: readonly string[]): Intake {
  const visited = new Set<string>();
  const uploads = paths.flatMap((given) => {
    const path = endingInName(basename(given) === MANIFEST ? dirname(given) : given);
    withFile(given, () => statSync(given));
    return filesUnder(path, visited).map((file) => uploadOf(file, file === path));
  });
  const intake = unpack(uploads);
  if (intake.handIns.length > 0) return intake;
  throw new InputError(general('in-file', { file: paths.join(', '), problem: say('no-projects') }));
}

/** A folder that is one project is known by the last part of its path, which must then be no slash and no dots. */
function endingInName(path: string): string {
  if (!isTextProject(path) && !existsSync(join(path, 'project.json'))) return path;
  return /^\.*$/.test(basename(path)) ? resolve(path) : path.replace(/[/\\]+$/, '');
}

function uploadOf(path: string, isNamed: boolean): Upload {
  const stats = statsOf(path);
  const isText = isTextProject(path);
  let piped: Uint8Array | undefined;
  const read = (): Uint8Array => {
    if (isText) return writeSb3(readFolder(path));
    if (stats?.isFIFO() && isNamed) return (piped ??= readBytes(path));
    if (stats && !stats.isFile()) throw new InputError(say('not-a-file'));
    if (!/\.zip$/i.test(path)) return readBytes(path);
    // A class's zip may be far larger than a project.
    checkZipSize(stats?.size ?? 0);
    return readFileSync(path);
  };
  // A folder that cannot be listed may hold a student's work, so it gets a row too.
  return { path, isNamed: isNamed || stats?.isDirectory(), modified: stats?.mtimeMs, read: () => withFile(path, read) };
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function isTextProject(path: string): boolean {
  return existsSync(join(path, MANIFEST));
}

/** A text project counts as one file. So does a folder that cannot be listed. */
function filesUnder(path: string, visited: Set<string>): string[] {
  if (visited.has(identityOf(path))) return [];
  visited.add(identityOf(path));
  const names = isTextProject(path) ? undefined : namesIn(path);
  if (!names) return [path];
  return names
    .filter((name) => !isLitter(name))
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
