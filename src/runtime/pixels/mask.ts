import type { Pace } from '../pace.ts';
import type { Pose } from './pose.ts';

/** Above this many words, a mask keeps nothing and works out each word when asked. */
const MAX_WORDS_KEPT = 1 << 16;
/** Work is counted as if every word were new, so that it does not depend on what earlier runs left in a cache. */
const WORDS_A_UNIT_OF_WORK = 4;

/** A bit for each whole point of a pose's box that has a pixel. Each word of 32 points is filled on first use. */
export class Mask {
  private readonly pose: Pose;
  private readonly left: number;
  private readonly right: number;
  private readonly bottom: number;
  private readonly wordsInRow: number;
  private readonly words: Int32Array;
  private readonly filled: Uint8Array;

  constructor(pose: Pose) {
    const { left, right, bottom, top } = pose.wholeBox;
    this.pose = pose;
    this.left = left;
    this.right = right;
    this.bottom = bottom;
    this.wordsInRow = Math.floor((right - left) / 32) + 2;
    const count = this.wordsInRow * (top - bottom + 1);
    this.words = new Int32Array(count <= MAX_WORDS_KEPT ? count : 0);
    this.filled = new Uint8Array(this.words.length);
  }

  /** The 32 points that start at x and go right, with x in the lowest bit. The first must be within the box. */
  bitsFrom(x: number, y: number): number {
    if (this.words.length === 0) return this.sample(x, y);
    const column = (x - this.left) >> 5;
    const shift = (x - this.left) & 31;
    const first = this.word(column, y);
    return shift === 0 ? first : (first >>> shift) | (this.word(column + 1, y) << (32 - shift));
  }

  private word(column: number, y: number): number {
    const index = (y - this.bottom) * this.wordsInRow + column;
    if (this.filled[index] === 0) {
      this.filled[index] = 1;
      this.words[index] = this.sample(this.left + column * 32, y);
    }
    return this.words[index] ?? 0;
  }

  private sample(x: number, y: number): number {
    const count = Math.min(32, this.right - x + 1);
    let bits = 0;
    for (let bit = 0; bit < count; bit++) if (this.pose.covers(x + bit, y)) bits |= 1 << bit;
    return bits;
  }
}

export function maskOf(pose: Pose): Mask {
  return (pose.mask ??= new Mask(pose));
}

/** The lowest `count` bits, or all 32. */
export function lowBits(count: number): number {
  return count >= 32 ? -1 : (1 << count) - 1;
}

export function spendOnWords(pace: Pace, width: number, height: number): void {
  pace.spend(Math.floor((((width >> 5) + 1) * height) / WORDS_A_UNIT_OF_WORK));
}
