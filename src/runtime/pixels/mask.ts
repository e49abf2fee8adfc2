import type { Pace } from '../pace.ts';
import type { Box } from './box.ts';

/** Above this many words, a mask keeps nothing and works out each point when asked. */
const MAX_WORDS_KEPT = 1 << 16;
/** Work is counted as if every word were new, so that it does not depend on what earlier runs left in a cache. */
const WORDS_A_UNIT_OF_WORK = 4;

interface Shape {
  covers(x: number, y: number): boolean;
}

/** A bit for each whole point of a box that a shape covers. Each is worked out when it is first asked for. */
export class Mask {
  /** How many tests it has been in. Of two masks, the more used knows more and is asked first. */
  private uses = 0;
  private readonly shape: Shape;
  private readonly box: Box;
  private readonly left: number;
  private readonly bottom: number;
  private readonly wordsInRow: number;
  private readonly rows: number;
  /** For each word of 32 points, which of them are known, and then which of those are covered. */
  private readonly words: Int32Array;

  constructor(shape: Shape, box: Box) {
    const wordsInRow = Math.floor((box.right - box.left) / 32) + 1;
    const rows = box.top - box.bottom + 1;
    const isKept = wordsInRow * rows <= MAX_WORDS_KEPT && Math.abs(box.left) + Math.abs(box.bottom) < 2 ** 30;
    this.shape = shape;
    this.box = box;
    this.left = box.left | 0;
    this.bottom = box.bottom | 0;
    this.wordsInRow = isKept ? wordsInRow | 0 : 0;
    this.rows = isKept ? rows | 0 : 0;
    this.words = new Int32Array(2 * this.wordsInRow * this.rows);
  }

  /** Which of the wanted points are covered, of the 32 that start at x and go right. x is the lowest bit. */
  among(wanted: number, x: number, y: number): number {
    if (this.rows === 0) return this.sample(wanted, x, y);
    const row = y - this.bottom;
    if (row < 0 || row >= this.rows) return 0;
    const column = (x - this.left) >> 5;
    const shift = (x - this.left) & 31;
    const first = this.word(wanted << shift, column, row) >>> shift;
    if (shift === 0) return first | 0;
    return first | (this.word(wanted >>> (32 - shift), column + 1, row) << (32 - shift));
  }

  /** Whether the two share a point in a rectangle, whose bottom left corner is given for each. */
  meets(x: number, y: number, other: Mask, otherX: number, otherY: number, width: number, height: number): boolean {
    if (other.uses > this.uses) return other.meets(otherX, otherY, this, x, y, width, height);
    this.uses++;
    other.uses++;
    // Shapes that overlap at all mostly do so in the middle, so the rows go from there up and then wrap around.
    for (let count = 0, row = height >> 1; count < height; count++, row = row + 1 === height ? 0 : row + 1) {
      for (let column = 0; column < width; column += 32) {
        const own = this.among(lowBits(width - column), x + column, y + row);
        if (own !== 0 && other.among(own, otherX + column, otherY + row) !== 0) return true;
      }
    }
    return false;
  }

  private word(wanted: number, column: number, row: number): number {
    if (wanted === 0 || column < 0 || column >= this.wordsInRow) return 0;
    const { words } = this;
    const index = 2 * (row * this.wordsInRow + column);
    const known = words[index] ?? 0;
    let covered = words[index + 1] ?? 0;
    if ((wanted & ~known) !== 0) {
      covered |= this.sample(wanted & ~known, this.left + column * 32, this.bottom + row);
      words[index] = known | wanted;
      words[index + 1] = covered;
    }
    return covered & wanted;
  }

  private sample(wanted: number, x: number, y: number): number {
    const { left, right, bottom, top } = this.box;
    if (y < bottom || y > top) return 0;
    let covered = 0;
    for (let bits = wanted; bits !== 0; bits &= bits - 1) {
      const bit = lowestBit(bits);
      if (x + bit >= left && x + bit <= right && this.shape.covers(x + bit, y)) covered |= 1 << bit;
    }
    return covered;
  }
}

/** The place of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The lowest `count` bits, or all 32. */
export function lowBits(count: number): number {
  return count >= 32 ? -1 : ~(-1 << count);
}

export function spendOnWords(pace: Pace, width: number, height: number): void {
  pace.spend(Math.floor((((width >> 5) + 1) * height) / WORDS_A_UNIT_OF_WORK));
}
