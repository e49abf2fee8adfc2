import type { Pace } from '../pace.ts';
import type { Box } from './box.ts';

/** Above this many words, a mask keeps nothing and works out each point when asked. */
const MAX_WORDS_KEPT = 1 << 16;
const MOST_ASKS_UNKEPT = 64;
/** Work is counted as if every word were new, so that it does not depend on what earlier runs left in a cache. */
const WORDS_A_UNIT_OF_WORK = 4;

export interface Shape {
  /** Which of the wanted points it covers, of the 32 that start at x and go right. x is the lowest bit. */
  among(wanted: number, x: number, y: number): number;
}

/**
 * All masks keep their words here, one after another. For each 32 points there are two: which of them are known, and
 * which of those are covered. When it is full a new round begins, and what the masks knew is lost.
 */
const store = { words: new Int32Array(2 * MAX_WORDS_KEPT), used: 0, round: 0 };
/** It is four times as large in each round, up to this. */
const MOST_WORDS_STORED = 1 << 23;

/**
 * A shape within a box, which remembers a bit for each point that it has been asked about. It begins to remember only
 * when it has been asked a good many times, since the shapes of turning sprites are mostly used once.
 */
export class Mask implements Shape {
  private readonly shape: Shape;
  private readonly box: Box;
  private readonly left: number;
  private readonly bottom: number;
  private readonly wordsInRow: number;
  private readonly rows: number;
  /** How many more times to ask the shape before keeping words. It stays 0 if they would be too many. */
  private asksLeft: number;
  /** The round in which it got its words, and where they begin. */
  private round = -1;
  private start = 0;

  constructor(shape: Shape, box: Box) {
    const wordsInRow = Math.floor((box.right - box.left) / 32) + 1;
    const rows = box.top - box.bottom + 1;
    const fits = wordsInRow * rows <= MAX_WORDS_KEPT && Math.abs(box.left) + Math.abs(box.bottom) < 2 ** 30;
    this.shape = shape;
    this.box = box;
    this.left = fits ? box.left | 0 : 0;
    this.bottom = fits ? box.bottom | 0 : 0;
    this.wordsInRow = fits ? wordsInRow | 0 : 0;
    this.rows = fits ? rows | 0 : 0;
    this.asksLeft = Math.min(this.wordsInRow * this.rows, MOST_ASKS_UNKEPT);
  }

  among(wanted: number, x: number, y: number): number {
    if (this.round !== store.round) {
      if (this.asksLeft > 0 && --this.asksLeft === 0) this.claimWords();
      return this.sample(wanted, x, y);
    }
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
    if (this.round !== store.round && other.round === store.round)
      return other.meets(otherX, otherY, this, x, y, width, height);
    // Shapes that overlap at all mostly do so in the middle, so the rows go from there up and then wrap around.
    for (let count = 0, row = height >> 1; count < height; count++, row = row + 1 === height ? 0 : row + 1) {
      for (let column = 0; column < width; column += 32) {
        const own = this.among(lowBits(width - column), x + column, y + row);
        if (own !== 0 && other.among(own, otherX + column, otherY + row) !== 0) return true;
      }
    }
    return false;
  }

  private claimWords(): void {
    const count = 2 * this.wordsInRow * this.rows;
    if (store.used + count > store.words.length) {
      if (store.words.length < MOST_WORDS_STORED) store.words = new Int32Array(4 * store.words.length);
      store.used = 0;
      store.round++;
    }
    this.round = store.round;
    this.start = store.used;
    this.asksLeft = MOST_ASKS_UNKEPT;
    store.used += count;
    store.words.fill(0, this.start, store.used);
  }

  private word(wanted: number, column: number, row: number): number {
    if (wanted === 0 || column < 0 || column >= this.wordsInRow) return 0;
    const { words } = store;
    const index = this.start + 2 * (row * this.wordsInRow + column);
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
    if (y < bottom || y > top || x > right || x + 31 < left) return 0;
    const within = wanted & lowBits(right - x + 1) & ~lowBits(Math.max(0, left - x));
    return this.shape.among(within, x, y);
  }
}

/** The wanted points that pass a test, of the 32 that start at x. */
export function pointsWhere(wanted: number, x: number, test: (x: number) => boolean): number {
  let found = 0;
  for (let bits = wanted; bits !== 0; bits &= bits - 1) if (test(x + lowestBit(bits))) found |= bits & -bits;
  return found;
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
