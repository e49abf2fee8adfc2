import { InputError, type Message } from '../../messages/index.ts';
import { isZip, openZip, writeZip } from '../../project/index.ts';
import { say } from '../messages.ts';
import { senderOf, type Sender } from './sender.ts';
import { studioTime } from './studio-folder.ts';

/** A file as the teacher gives it. Its path is only ever shown, never written to. */
export interface Upload {
  readonly path: string;
  /** In milliseconds since 1970. */
  readonly modified?: number;
  /** It was asked for by name, so it gets a row whatever it holds. */
  readonly isNamed?: boolean;
  /** May throw an `InputError`. Nothing keeps the bytes, so that a large class fits in memory. */
  readonly read: () => Uint8Array;
}

/** One thing that a student meant as their work. */
export interface HandIn {
  readonly file: string;
  readonly sender?: Sender;
  readonly time?: { readonly at: number; readonly source: 'file' | 'zip' | 'studio' };
  readonly read: () => Uint8Array;
}

export interface Intake {
  readonly handIns: readonly HandIn[];
  /** The files that are no project, such as a PDF beside one. */
  readonly leftOut: readonly string[];
}

interface Found extends HandIn {
  readonly isStray: boolean;
}

/** Some of these are no project, but a student meant them as one, so each gets a row that says what is wrong. */
const HANDED_IN = /\.(sb[23]?|sprite[23]|zip|rar|7z)$/i;
const LITTER = /^(\.[^.]|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i;
const PROGRAM = /(^|\/)project\.json$/i;
const MOST = { depth: 5, entries: 100_000, bytes: 2 * 2 ** 30 };
/** A zip that keeps no times writes a day in 1980 or 2000. */
const EARLIEST_TIME = Date.UTC(2001, 0);

/** What operating systems and office programs leave in folders. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** Finds the projects among files, inside zips too. It goes by what they hold, and by their names only after that. */
export function unpack(uploads: readonly Upload[]): Intake {
  const room = { ...MOST };
  const found = withFoldersZipped(uploads).flatMap((upload) => look(upload, { depth: 0, within: '', room }));
  const served = new Set(found.flatMap(({ sender, isStray }) => (sender && !isStray ? sender.id : [])));
  const handIns = new Map<string, HandIn>();
  const leftOut: string[] = [];
  for (const { isStray, ...each } of found) {
    if (isStray && (!each.sender || served.has(each.sender.id))) {
      leftOut.push(each.file);
      continue;
    }
    let { file } = each;
    for (let count = 2; handIns.has(file); count++) file = `${each.file} (${count})`;
    handIns.set(file, { ...each, file, read: isStray ? failing(say('no-project')) : each.read });
    if (each.sender) served.add(each.sender.id);
  }
  return { handIns: [...handIns.values()], leftOut };
}

function failing(problem: Message): () => never {
  return () => {
    throw new InputError(problem);
  };
}

interface Place extends Pick<HandIn, 'sender' | 'time'> {
  readonly depth: number;
  readonly within: string;
  readonly room: typeof MOST;
}

function look(upload: Upload, place: Place): Found[] {
  const { depth, room } = place;
  const path = upload.path.normalize();
  const sender = place.sender ?? path.split(/[/\\]/).map(senderOf).find(Boolean);
  const { modified = 0 } = upload;
  const own = modified > EARLIEST_TIME ? ({ at: modified, source: depth > 0 ? 'zip' : 'file' } as const) : undefined;
  // When a student hands in a zip, that is what was on time or late.
  const time = place.sender ? place.time : (studioTime(path) ?? own);
  const isMeant = upload.isNamed === true || HANDED_IN.test(path);
  const self: Found = { file: place.within + path, sender, time, isStray: !isMeant, read: upload.read };
  try {
    const bytes = upload.read();
    if (!isZip(bytes)) return [self];
    const entries = entriesOf(bytes, room);
    if (isOneProject(entries.map((entry) => entry.path))) return [{ ...self, isStray: false }];
    if (depth >= MOST.depth) throw new InputError(say('too-deep', { most: MOST.depth - 1 }));
    const inside = { depth: depth + 1, within: `${self.file}/`, sender, time, room };
    const found = withFoldersZipped(entries).flatMap((entry) => look(entry, inside));
    if (found.some((each) => !each.isStray || each.sender?.id !== sender?.id)) return found;
    return [/\.zip$/i.test(path) ? { ...self, read: failing(say('no-project-in-zip')) } : self];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ ...self, read: failing(error.reason) }];
  }
}

function entriesOf(bytes: Uint8Array, room: typeof MOST): Upload[] {
  const entries = [
    ...openZip(bytes, (limit, amount) => {
      if (amount > (limit === 'entries' ? room.entries : room.bytes)) throw new InputError(say('too-much'));
    }),
  ].filter(([path]) => !path.endsWith('/') && !path.split('/').some(isLitter));
  if (!isOneProject(entries.map(([path]) => path))) {
    room.entries -= entries.length;
    room.bytes -= entries.reduce((sum, [, { size }]) => sum + size, 0);
  }
  return entries.map(([path, entry]) => ({
    path,
    modified: entry.modified,
    read: () => entry.unpack() ?? failing(say('not-unpacked'))(),
  }));
}

function isOneProject(paths: readonly string[]): boolean {
  const programs = paths.filter((path) => PROGRAM.test(path));
  const isAmongOthers = paths.some((path) => HANDED_IN.test(path) || senderOf(path.split('/')[0] ?? ''));
  return programs.some((path) => !path.includes('/')) || (programs.length === 1 && !isAmongOthers);
}

function folderOf(path: string): string {
  return path.replace(/(^|[/\\])[^/\\]*$/, '');
}

/** A folder with a project.json is one project that somebody unzipped. */
function withFoldersZipped(uploads: readonly Upload[]): Upload[] {
  const isProgram = ({ path }: Upload): boolean => PROGRAM.test(path.replaceAll('\\', '/'));
  const folders = new Set(uploads.filter(isProgram).map(({ path }) => folderOf(path)));
  const isPart = ({ path }: Upload): boolean => folders.has(folderOf(path)) && !HANDED_IN.test(path);
  return uploads.flatMap((upload) => {
    if (!isProgram(upload)) return isPart(upload) ? [] : upload;
    const folder = folderOf(upload.path);
    const parts = uploads.filter((each) => isPart(each) && folderOf(each.path) === folder);
    const read = (): Uint8Array =>
      writeZip(new Map(parts.map((part) => [part.path.replace(/.*[/\\]/, ''), part.read()])));
    return { path: folder || upload.path, modified: upload.modified, read };
  });
}
