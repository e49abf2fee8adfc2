import { InputError, type Message } from '../../messages/index.ts';
import { checkLimit, isZip, limits, openZip, writeZip } from '../../project/index.ts';
import { say } from '../messages.ts';
import { checkEntries, checkZipSize, Room } from './limits.ts';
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
const ZIP = /\.zip$/i;
/** A zip that keeps no times writes a day in 1980 or 2000. */
const EARLIEST_TIME = Date.UTC(2001, 0);

/** What operating systems and office programs leave in folders. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** Finds the projects among files, inside zips too. It goes by what they hold, and by their names only after that. */
export function unpack(uploads: readonly Upload[]): Intake {
  const found = withFoldersZipped(uploads).flatMap((upload) => look(upload, { depth: 0, within: '' }));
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
  /** Shared by all that is inside one download. */
  readonly room?: Room;
}

interface Entry extends Upload {
  /** In bytes. */
  readonly toUnpack: number;
}

function look(upload: Upload, place: Place): Found[] {
  const { depth } = place;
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
    const entries = entriesOf(bytes);
    if (isOneProject(entries.map((entry) => entry.path))) return [{ ...self, isStray: false }];
    const { room = new Room(bytes.length) } = place;
    const sizes = entries.map(({ toUnpack }) => toUnpack);
    room.take(sizes, depth);
    const inside = { depth: depth + 1, within: `${self.file}/`, sender, time, room };
    const found = withFoldersZipped(entries).flatMap((entry) => look(entry, inside));
    if (found.some((each) => !each.isStray || each.sender?.id !== sender?.id)) return found;
    return [ZIP.test(path) ? { ...self, read: failing(say('no-project-in-zip')) } : self];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ ...self, read: failing(error.reason) }];
  }
}

function entriesOf(bytes: Uint8Array): Entry[] {
  checkZipSize(bytes.length);
  // Sizes are held to a limit once it is known whether this is a project or a download.
  const entries = openZip(bytes, (limit, amount) => {
    if (limit === 'entries') checkEntries(amount);
  });
  return [...entries]
    .filter(([path]) => !path.endsWith('/') && !path.split('/').some(isLitter))
    .map(([path, entry]) => {
      const { size, modified } = entry;
      // It may be a film, and it cannot be a project.
      const isTooLarge = size > limits.fileBytes && !ZIP.test(path);
      const read = (): Uint8Array => {
        if (isTooLarge) checkLimit('fileBytes', size);
        return entry.unpack() ?? failing(say('not-unpacked'))();
      };
      return { path, modified, read, toUnpack: isTooLarge ? 0 : size };
    });
}

function isOneProject(paths: readonly string[]): boolean {
  const programs = paths.filter((path) => PROGRAM.test(path));
  const isAmongOthers = paths.some((path) => HANDED_IN.test(path) || senderOf(path.split('/')[0] ?? ''));
  const isAtTop = programs.some((path) => !path.includes('/')) && !paths.some((path) => /\.sb[23]$/i.test(path));
  return isAtTop || (programs.length === 1 && !isAmongOthers);
}

function folderOf(path: string): string {
  return path.replace(/(^|[/\\])[^/\\]*$/, '');
}

/** A folder with a project.json is one project that somebody unzipped. */
function withFoldersZipped(uploads: readonly Upload[]): Upload[] {
  const isProgram = ({ path }: Upload): boolean => PROGRAM.test(path.replaceAll('\\', '/'));
  const folders = new Map(uploads.filter(isProgram).map(({ path }) => [folderOf(path), [] as Upload[]]));
  const folderWith = ({ path }: Upload): Upload[] | undefined =>
    HANDED_IN.test(path) ? undefined : folders.get(folderOf(path));
  for (const upload of uploads) folderWith(upload)?.push(upload);
  return uploads.flatMap((upload) => {
    const parts = folderWith(upload);
    if (!parts) return upload;
    const read = (): Uint8Array =>
      writeZip(new Map(parts.map((part) => [part.path.replace(/.*[/\\]/, ''), part.read()])));
    return isProgram(upload) ? { path: folderOf(upload.path) || upload.path, modified: upload.modified, read } : [];
  });
}
