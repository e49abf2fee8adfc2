import type { Fingerprint } from './fingerprint.ts';

/** From this likeness up, a person should look at the two programs side by side. */
export const COPY_LIKENESS = 0.75;

/** A program with fewer different pieces than this is too short to be anyone's own. */
const FEWEST_PIECES = 18;

/** The overlap that is more than chance. Short answers to one task are much alike, and long ones are not. */
const TELLING = { short: { pieces: 25, overlap: 0.83 }, long: { pieces: 80, overlap: 0.6 } };

/** Overlap is mostly a share of the shorter program, so that adding to a copy does not hide it. */
const SHORTER_WEIGHT = 0.9;

/** How much two programs have in common, from 0 to 1, apart from what the starter gave to both. */
export function likeness(a: Fingerprint, b: Fingerprint, starter?: Fingerprint): number {
  const shapes = compare(a.shapes, b.shapes, starter?.shapes);
  const details = compare(a.details, b.details, starter?.details);
  const overlap = (shapes.overlap + details.overlap) / 2;
  const telling = tellingOverlap(shapes.shorter);
  if (overlap < telling) return (overlap / telling) * COPY_LIKENESS;
  return 1 - ((1 - overlap) / (1 - telling)) * (1 - COPY_LIKENESS);
}

function compare(
  a: readonly number[],
  b: readonly number[],
  starter: readonly number[] = [],
): { overlap: number; shorter: number } {
  const given = new Set(starter);
  const first = a.filter((piece) => !given.has(piece));
  const second = new Set(b.filter((piece) => !given.has(piece)));
  const shorter = Math.min(first.length, second.size);
  const size = shorter + (1 - SHORTER_WEIGHT) * Math.abs(first.length - second.size);
  return { overlap: first.filter((piece) => second.has(piece)).length / Math.max(FEWEST_PIECES, size), shorter };
}

function tellingOverlap(pieces: number): number {
  const { short, long } = TELLING;
  const along = Math.min(1, Math.max(0, (pieces - short.pieces) / (long.pieces - short.pieces)));
  return short.overlap + along * (long.overlap - short.overlap);
}
