import type { Value } from '../project/index.ts';
import type { Cast } from './cast.ts';

/** Frames with fewer passes than this are cheap anyway. */
const FIRST_PASS_WATCHED = 4;

/**
 * Finds passes that write variables and positions but leave them as they were, as a loop does that steps past a limit
 * and back. Looking costs more than a pass, so it looks at ever fewer of a frame's passes.
 */
export class Standstill {
  private readonly cast: Cast;
  private before: Value[] | undefined;

  constructor(cast: Cast) {
    this.cast = cast;
  }

  /** Passes count from 1 in each frame. */
  beginPass(number: number): void {
    const isPowerOfTwo = (number & (number - 1)) === 0;
    this.before = number >= FIRST_PASS_WATCHED && isPowerOfTwo ? this.values() : undefined;
  }

  /** Whether the pass is known to have left them as they were. */
  holds(): boolean {
    const { before } = this;
    return before !== undefined && this.values().every((value, index) => Object.is(value, before[index]));
  }

  private values(): Value[] {
    const values: Value[] = [];
    for (const { members } of this.cast.families.values()) {
      for (const { x, y, variables } of members) {
        values.push(x, y);
        for (const cell of variables.values()) values.push(cell.value);
      }
    }
    return values;
  }
}
