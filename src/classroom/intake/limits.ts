import { InputError } from '../../messages/index.ts';
import { MEGABYTE } from '../../project/index.ts';
import { say } from '../messages.ts';

/** The most that one download may hold. docs/class.md states them for users. */
const MOST = { zipBytes: 2000 * MEGABYTE, depth: 5, entries: 100_000 };
/** Projects are packed already, so a real download hardly grows when it is unpacked. */
const UNPACKED = { always: 250 * MEGABYTE, timesItsSize: 10 };

export function checkZipSize(size: number): void {
  if (size > MOST.zipBytes) throw new InputError(say('too-large', { most: MOST.zipBytes / MEGABYTE }));
}

export function checkEntries(count: number): void {
  if (count > MOST.entries) throw new InputError(say('too-many', { most: MOST.entries }));
}

/** What one download may still unpack, all the zips inside it together. */
export class Room {
  readonly #mostBytes: number;
  #entries = 0;
  #bytes = 0;

  constructor(downloadSize: number) {
    this.#mostBytes = Math.min(UNPACKED.always + UNPACKED.timesItsSize * downloadSize, MOST.zipBytes);
  }

  /** Makes room for the files of a zip that lies inside `depth` others. One that is refused takes none. */
  take(sizes: readonly number[], depth: number): void {
    if (depth >= MOST.depth) throw new InputError(say('too-deep', { most: MOST.depth - 1 }));
    checkEntries(this.#entries + sizes.length);
    const bytes = sizes.reduce((sum, size) => sum + size, this.#bytes);
    if (bytes > this.#mostBytes)
      throw new InputError(say('too-much', { most: Math.floor(this.#mostBytes / MEGABYTE) }));
    this.#entries += sizes.length;
    this.#bytes = bytes;
  }
}
