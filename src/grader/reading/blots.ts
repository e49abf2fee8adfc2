import type { Ink } from './inks.ts';

/** `right` and `bottom` are just outside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A stretch of ink in one row of pixels. */
interface Run {
  readonly y: number;
  readonly from: number;
  readonly to: number;
  /** Another run of the same blot, nearer to its first. */
  joins?: Run;
  /** How many of its pixels have ink just above them. */
  underInk: number;
}

/** A connected patch of ink: a letter, some letters that touch, or anything else. */
export interface Blot extends Box {
  readonly runs: Run[];
  area: number;
  /** How many stretches of ink its columns hold, all together. */
  uprightRuns: number;
}

export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;

export function blotsOf(ink: Ink): Blot[] {
  const blots = new Map<Run, Blot>();
  for (const run of joinedRuns(ink)) {
    const { y, from, to } = run;
    const first = firstOf(run);
    const blot = blots.get(first) ?? { left: from, right: to, top: y, bottom: y, runs: [], area: 0, uprightRuns: 0 };
    blots.set(first, blot);
    blot.left = Math.min(blot.left, from);
    blot.right = Math.max(blot.right, to);
    blot.bottom = y + 1;
    blot.area += to - from;
    blot.uprightRuns += to - from - run.underInk;
    blot.runs.push(run);
  }
  return [...blots.values()];
}

function joinedRuns({ width, height, covers }: Ink): Run[] {
  const runs: Run[] = [];
  let above: Run[] = [];
  for (let y = 0; y < height; y++) {
    const row = runsIn(covers.subarray(y * width, (y + 1) * width), y);
    let start = 0;
    for (const run of row) {
      while (start < above.length && above[start]!.to < run.from) start++;
      for (let i = start; i < above.length && above[i]!.from <= run.to; i++) join(run, above[i]!);
      runs.push(run);
    }
    above = row;
  }
  return runs;
}

function runsIn(row: Uint8Array, y: number): Run[] {
  const runs: Run[] = [];
  for (let from = row.indexOf(1); from >= 0;) {
    const end = row.indexOf(0, from);
    const to = end < 0 ? row.length : end;
    runs.push({ y, from, to, joins: undefined, underInk: 0 });
    from = row.indexOf(1, to);
  }
  return runs;
}

function join(run: Run, above: Run): void {
  run.underInk += Math.min(run.to, above.to) - Math.max(run.from, above.from);
  const ours = firstOf(run);
  const theirs = firstOf(above);
  if (ours !== theirs) ours.joins = theirs;
}

function firstOf(run: Run): Run {
  let first = run;
  while (first.joins) {
    // Skipping a link on the way keeps the chains short.
    first.joins = first.joins.joins ?? first.joins;
    first = first.joins;
  }
  return first;
}
