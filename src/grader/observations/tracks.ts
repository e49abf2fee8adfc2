import type { Look, Point, Trial } from '../trial/index.ts';
import { distinct, median, pairs, sum } from './lists.ts';
import { distance, length, minus } from './measures.ts';

/** A move this long in one frame is a jump to somewhere else, unless the sprite keeps that pace up. */
const JUMP = 45;

/** One appearance of a sprite or clone: from showing or jumping somewhere, until it goes or jumps again. */
export interface Track {
  readonly trial: Trial;
  readonly start: number;
  /** One for each frame. */
  readonly looks: readonly Look[];
  readonly first: Look;
  readonly last: Look;
  /** Whether it began, and ended, while it was being watched. */
  readonly isNew: boolean;
  readonly isOver: boolean;
}

function splitAtJumps(looks: readonly Look[]): Look[][] {
  const moves = pairs(looks).map(([a, b]) => minus(b, a));
  const isLike = (move: Point, other?: Point): boolean => !!other && distance(move, other) < length(move) / 2;
  const runs: Look[][] = [[]];
  looks.forEach((look, index) => {
    const move = moves[index - 1];
    if (move && length(move) > JUMP && !isLike(move, moves[index - 2]) && !isLike(move, moves[index])) runs.push([]);
    runs.at(-1)?.push(look);
  });
  return runs;
}

/** The appearances from one frame to another, in the order that they began, of those whose first look is `wanted`. */
export function tracksIn(trial: Trial, from: number, to: number, wanted: (look: Look) => boolean): Track[] {
  const stays: { start: number; looks: Look[] }[] = [];
  const open = new Map<number, { start: number; looks: Look[] }>();
  const end = Math.min(to, trial.frame);
  for (let frame = from; frame <= end; frame++) {
    for (const look of trial.at(frame).looks) {
      if (!look.isSeen) continue;
      const stay = open.get(look.serial);
      if (stay && stay.start + stay.looks.length === frame) {
        stay.looks.push(look);
      } else if (wanted(look)) {
        const begun = { start: frame, looks: [look] };
        open.set(look.serial, begun);
        stays.push(begun);
      }
    }
  }
  const tracks = stays.flatMap((stay) => {
    let next = stay.start;
    return splitAtJumps(stay.looks).map((looks): Track => {
      const start = next;
      next += looks.length;
      const [first, last] = [looks[0], looks.at(-1)] as [Look, Look];
      return { trial, start, looks, first, last, isNew: start > from, isOver: next <= end };
    });
  });
  return tracks.toSorted((a, b) => a.start - b.start);
}

/** The frames from one arrival to the next. */
export function gapsBetween(tracks: readonly Track[]): number[] {
  return pairs(distinct(tracks.filter(({ isNew }) => isNew).map(({ start }) => start))).map(([a, b]) => b - a);
}

export function endOfTrack({ start, looks }: Track): number {
  return start + looks.length - 1;
}

/** Its move in each frame. */
export function movesOf({ looks }: Track): Point[] {
  return pairs(looks).map(([a, b]) => minus(b, a));
}

export function isFall(track: Track): boolean {
  const drop = track.first.y - track.last.y;
  const downward = movesOf(track).filter(({ y }) => y < 0).length;
  return drop > 60 && drop > Math.abs(track.first.x - track.last.x) && downward >= 2;
}

/** How far it went, along its way. */
export function travelOf(track: Track): number {
  return sum(movesOf(track).map(length));
}

/** How far it ever got from where it began. */
export function reachOf({ first, looks }: Track): number {
  return looks.reduce((furthest, look) => Math.max(furthest, distance(look, first)), 0);
}

/** In steps a frame: the usual step, or for one that hops and waits, the step shared over the usual wait. */
function paceOf(track: Track): number {
  const steps = movesOf(track).map(length);
  const frames = steps.flatMap((step, frame) => (step > 0 ? frame : []));
  return median(steps.filter((step) => step > 0)) / (median(pairs(frames).map(([a, b]) => b - a)) || 1);
}

export function speedOf(tracks: readonly Track[]): number {
  const speeds = tracks.map(paceOf).filter((speed) => speed > 0);
  return sum(speeds) / (speeds.length || 1);
}
