import type { Pixels } from '../../media/index.ts';
import { letterHeight, type Row } from './rows.ts';

/** The height of letters that the engine reads best. */
const LETTER_HEIGHT = 26;
const MARGIN = 12;
/** A row that climbs less than this for each step along is left as it is: its letters just differ in height. */
const LEVEL = 0.07;
const SAMPLES = 3;

/** A row alone, in black on white, level, and at an easy size. */
export function fairCopy(row: Row): Pixels {
  const slope = slopeOf(row);
  const scale = LETTER_HEIGHT / letterHeight(row);
  const along = scale / Math.sqrt(1 + slope * slope);
  const points: number[] = [];
  // Enlarging would leave holes between the pixels, so each is split into parts.
  const parts = Math.ceil(scale * SAMPLES);
  for (const { y, from, to } of row.blots.flatMap((blot) => blot.runs)) {
    for (let down = y * parts; down < (y + 1) * parts; down++) {
      for (let right = from * parts; right < to * parts; right++) {
        points.push(((right + slope * down) * along) / parts, ((down - slope * right) * along) / parts);
      }
    }
  }
  return printed(points, (scale / parts) ** 2);
}

/** Points as x and y in turn, each with the share of a pixel that it blackens. */
function printed(points: readonly number[], share: number): Pixels {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let i = 0; i < points.length; i += 2) {
    [left, right] = [Math.min(left, points[i]!), Math.max(right, points[i]!)];
    [top, bottom] = [Math.min(top, points[i + 1]!), Math.max(bottom, points[i + 1]!)];
  }
  const width = Math.ceil(right - left) + 2 * MARGIN;
  const height = Math.ceil(bottom - top) + 2 * MARGIN;
  const blackness = new Float64Array(width * height);
  for (let i = 0; i < points.length; i += 2) {
    blackness[Math.floor(points[i + 1]! - top + MARGIN) * width + Math.floor(points[i]! - left + MARGIN)]! += share;
  }
  const data = new Uint8Array(width * height * 4).fill(255);
  blackness.forEach((black, i) => data.fill(255 * Math.max(0, 1 - 1.3 * black), i * 4, i * 4 + 3));
  return { width, height, data };
}

/** The middle one of the slopes between the feet of any two letters, which a tail or two cannot tip. */
function slopeOf({ letters }: Row): number {
  const slopes = letters
    .flatMap((a, index) =>
      letters.slice(index + 1).map((b) => (2 * (b.bottom - a.bottom)) / (b.left + b.right - a.left - a.right)),
    )
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const slope = letters.length < 3 ? 0 : (slopes[slopes.length >> 1] ?? 0);
  return Math.abs(slope) < LEVEL ? 0 : slope;
}
