import { InputError } from '../messages/index.ts';
import { isBulky, largestHolding, sizeOfRun } from './holdings.ts';
import { say } from './messages.ts';
import type { Runtime } from './runtime.ts';

const MAX_MEGABYTES = 200;
const MAX_SIZE = MAX_MEGABYTES * 1e6;
/** A run that is near the limit is counted no more often than this, so it can pass it by as much. */
const LEAST_BETWEEN_COUNTS = MAX_SIZE >> 3;
/** Counting a large run again and again takes time, which must end the turn. */
const BYTES_A_UNIT_OF_WORK = 1024;

/** Ends the whole run. */
export class OutOfMemory extends InputError {}

/**
 * Bounds what scripts can make a run hold. They tell it what they take, and never what they let go. Only when enough has
 * been taken to reach the limit does it count what is still held.
 */
export class Memory {
  /** What may be taken before the next count. It stays a small integer, which is quicker than a growing sum. */
  private left = LEAST_BETWEEN_COUNTS;
  private granted = LEAST_BETWEEN_COUNTS;
  private readonly runtime: Runtime;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** All that has been taken so far. */
  get taken(): number {
    return this.granted - this.left;
  }

  /** Call it before making what needs the bytes. Throws `OutOfMemory`. */
  take(size: number): void {
    if ((this.left -= size) < 0) this.count(size);
  }

  /** Puts large variables and lists back as the project has them, so that it can be saved and run again. */
  recover(): void {
    for (const { original, target } of this.runtime.cast.families.values()) {
      for (const cell of original.variables.values()) {
        if (!isBulky(cell)) continue;
        cell.value = target.variables.find(({ id }) => id === cell.id)?.value ?? 0;
      }
      for (const list of original.lists.values()) {
        if (isBulky(list)) list.reset(target.lists.find(({ id }) => id === list.id)?.items ?? []);
      }
    }
  }

  private count(coming: number): void {
    const { runtime } = this;
    const held = sizeOfRun(runtime) + coming;
    const left = Math.max(MAX_SIZE - held, LEAST_BETWEEN_COUNTS);
    this.granted = this.taken + left;
    this.left = left;
    if (held > MAX_SIZE)
      throw new OutOfMemory(say('out-of-memory', { limit: MAX_MEGABYTES, cause: largestHolding(runtime) }));
    if (held > MAX_SIZE / 2) runtime.pace.allowFor(Math.floor(held / BYTES_A_UNIT_OF_WORK));
  }
}
