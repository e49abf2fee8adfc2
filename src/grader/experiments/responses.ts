import type { Sprite, Target } from '../../project/index.ts';
import type { Actor } from '../../runtime/index.ts';
import { angleBetween, distance, length, median, minus, pairs, sum } from '../observations/index.ts';
import { hold, lookAt, release, seconds, type Look, type Point, type Trial } from '../trial/index.ts';

/** Sprites take their places in the first frames. */
export const SETTING_UP = 4;
/** A game may talk or count down for this long before its controls work. */
export const LONGEST_INTRODUCTION = seconds(16);

/** What holding a key does to a sprite, beyond what it does by itself. */
export interface Response {
  readonly key: string;
  readonly trial: Trial;
  readonly from: number;
  /** Its move in each frame in which it made one. */
  readonly moves: readonly Point[];
  /** Its usual move. */
  readonly step: Point;
  /** Whether it kept on turning. */
  readonly spins: boolean;
}

export interface Steering {
  readonly player: Sprite;
  /** The player and the sprites that go with it, such as a hit box or a gun, by serial. */
  readonly party: readonly number[];
  readonly by: 'keys' | 'mouse' | 'nothing';
  /** Whether it only goes sideways. */
  readonly isSideways: boolean;
  /** How many frames after the opening the controls begin to work. */
  readonly delay: number;
}

/** The sprite itself, or the clone that stands in for it. */
export function actorOf(trial: Trial, sprite: Target): Actor | undefined {
  const members = trial.runtime.cast.families.get(sprite.id)?.members ?? [];
  return members.find((member) => member.visible);
}

export function lookOf(trial: Trial, sprite: Target, frame: number = trial.frame): Look | undefined {
  const looks = trial.at(frame).looks.filter((look) => look.sprite === sprite);
  return looks.find((look) => !look.isClone) ?? looks[0];
}

/** Those that are shown in both twins, and stand or point otherwise in one than in the other. */
export function displaced(tried: Trial, untouched: Trial): Look[] {
  const moment = untouched.waitFor(tried.frame).at(tried.frame);
  return tried.now.looks.filter((look) => {
    const twin = lookAt(moment, look.serial);
    return twin?.sprite === look.sprite && (distance(look, twin) > 0.01 || look.direction !== twin.direction);
  });
}

export function shiftAt(tried: Trial, untouched: Trial, sprite: Target, frame: number): Point {
  const look = lookOf(tried, sprite, frame);
  const twin = lookOf(untouched.waitFor(frame), sprite, frame);
  return look && twin ? minus(look, twin) : { x: 0, y: 0 };
}

export function respond(start: Trial, sprite: Target, key: string): Response {
  const trial = start.fork();
  const untouched = start.fork();
  const from = start.frame;
  const moves: Point[] = [];
  const directions = new Set<number>();
  hold(trial, key);
  while (moves.length < 5 && trial.frame < from + seconds(1.2)) {
    trial.step();
    const [before, after] = [trial.frame - 1, trial.frame].map((frame) => shiftAt(trial, untouched, sprite, frame));
    const move = minus(after as Point, before as Point);
    if (length(move) > 0.01) moves.push(move);
    directions.add(lookOf(trial, sprite)?.direction ?? 0);
  }
  release(trial, key);
  const step = { x: median(moves.map(({ x }) => x)), y: median(moves.map(({ y }) => y)) };
  // Facing the mouse while walking turns a sprite too, but not at one steady rate.
  const turns = pairs([...directions]).map(([a, b]) => Math.round(angleBetween(a, b)));
  const spins =
    turns.length >= 2 &&
    sum(turns) >= 4 &&
    turns.slice(1).every((turn) => turn === turns[1]) &&
    (moves.length === 0 || (turns[1] ?? 0) >= 2);
  return { key, trial, from, moves, step, spins };
}

export function serialsOf({ runtime }: Trial, sprites: readonly Target[]): number[] {
  return sprites.flatMap(({ id }) => runtime.cast.families.get(id)?.original.serial ?? []);
}
