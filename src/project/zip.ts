import { strFromU8, zipSync, type Zippable } from 'fflate';
import { InputError } from '../messages/index.ts';
import { viewOf } from './bytes.ts';
import { inflate64 } from './deflate64.ts';
import { inflate } from './inflate.ts';
import { checkLimit } from './limits.ts';
import { say } from './messages.ts';
import { entryName, entryTime, extraFields, widener } from './zip-fields.ts';

/** A file in an archive. Nothing is unpacked until it is asked for. */
export interface ZipEntry {
  readonly size: number;
  /** When the file was last changed, in milliseconds since 1970. */
  readonly modified: number;
  /** Nothing if the entry is damaged. */
  unpack(): Uint8Array | undefined;
}

const END_RECORD = 0x06054b50;
const END_RECORD_SIZE = 22;
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const STORED = 0;
const DEFLATE64 = 9;

export function isZip(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, 2), true) === 'PK';
}

/**
 * Lists an archive's files by path. The directory is read here because fflate's own reader inflates an entry to its
 * end whatever size it declares, which would let a small file run for minutes.
 */
export function openZip(bytes: Uint8Array, limit = checkLimit): Map<string, ZipEntry> {
  try {
    return readDirectory(bytes, limit);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(say('damaged-zip'), { cause: error }) : error;
  }
}

function readDirectory(bytes: Uint8Array, limit: typeof checkLimit): Map<string, ZipEntry> {
  const view = viewOf(bytes);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  let end = bytes.length - END_RECORD_SIZE;
  while (u32(end) !== END_RECORD) end--;
  const end64 = end >= 20 && u32(end - 20) === ZIP64_LOCATOR ? u64(end - 12) : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  limit('entries', count);

  const entries = new Map<string, ZipEntry>();
  let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48);
  let totalPacked = 0;
  let total = 0;
  for (let index = 0; index < count; index++) {
    if (u32(at) !== DIRECTORY_ENTRY) throw new InputError(say('damaged-zip'));
    if (u16(at + 8) & 1) throw new InputError(say('locked-zip'));
    const extras = at + 46 + u16(at + 28);
    const fields = extraFields(bytes.subarray(extras, extras + u16(at + 30)));
    const wide = widener(fields);
    const size = wide(u32(at + 24));
    const packedSize = wide(u32(at + 20));
    const header = wide(u32(at + 42));
    limit('unpackedBytes', (total += size));
    if ((totalPacked += packedSize) > bytes.length) throw new InputError(say('damaged-zip'));

    const start = header + 30 + u16(header + 26) + u16(header + 28);
    const packed = bytes.subarray(start, start + packedSize);
    const isStored = u16(at + 10) === STORED;
    const expand = u16(at + 10) === DEFLATE64 ? inflate64 : inflate;
    const path = entryName(bytes.subarray(at + 46, extras), fields);
    // A zip may hold two files of one name. The last has it, and the other is kept under a number.
    const namesake = entries.get(path);
    if (namesake) entries.set(path.replace(/(\.[^./]*)?\/?$/, ` (${index})$&`), namesake);
    entries.set(path, {
      modified: entryTime(u32(at + 12), fields),
      size: isStored ? packed.length : size,
      unpack: () => (isStored ? new Uint8Array(packed) : expand(packed, size)),
    });
    at = extras + u16(at + 30) + u16(at + 32);
  }
  return entries;
}

const ALREADY_COMPRESSED = /\.(png|jpe?g|gif|mp3)$/;

/** The same files always give the same bytes, in any time zone. */
export function writeZip(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const contents: Zippable = {};
  for (const [name, bytes] of files) contents[name] = [bytes, { level: ALREADY_COMPRESSED.test(name) ? 0 : 6 }];
  return zipSync(contents, { mtime: '2000-01-01T12:00:00' });
}
