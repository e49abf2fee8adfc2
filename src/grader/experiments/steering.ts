import type { Sprite, Target } from '../../project/index.ts';
import type { Actor } from '../../runtime/index.ts';
import { angleBetween, best, distance, distinct, length, median, minus, pairs, sum } from '../observations/index.ts';
import { hold, holdFor, lookAt, point, release, seconds, type Look, type Point, type Trial } from '../trial/index.ts';
import { heedsKeys, keysHeeded, mouseHeeders, namersOf } from './clues.ts';
import { remembered, seedOf, type Game } from './game.ts';
import { opened, type Start } from './opening.ts';

/** Sprites take their places in the first frames. */
const SETTING_UP = 4;
/** A game may talk or count down for this long before its controls work. */
const LONGEST_INTRODUCTION = seconds(16);
const LONGEST_STRIDE = 40;
const PROMPTLY = seconds(0.7);
/** Two places for the mouse that differ on both axes. */
const MOUSE_SPOTS = [
  { x: -130, y: 90 },
  { x: 140, y: -70 },
] as const;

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
function displaced(tried: Trial, untouched: Trial): Look[] {
  const moment = untouched.waitFor(tried.frame).at(tried.frame);
  return tried.now.looks.filter((look) => {
    const twin = lookAt(moment, look.serial);
    return twin?.sprite === look.sprite && (distance(look, twin) > 0.01 || look.direction !== twin.direction);
  });
}

function shiftAt(tried: Trial, untouched: Trial, sprite: Target, frame: number): Point {
  const [look, twin] = [lookOf(tried, sprite, frame), lookOf(untouched.waitFor(frame), sprite, frame)];
  return look && twin ? minus(look, twin) : { x: 0, y: 0 };
}

export function respond(start: Trial, sprite: Target, key: string): Response {
  const [trial, untouched, from] = [start.fork(), start.fork(), start.frame];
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

interface Stir {
  /** When the key first made a difference. */
  readonly frame: number;
  /** Those that it moved, or turned by a script that heeds it, and how far they had got a few frames later. */
  readonly shifts: ReadonlyMap<Target, Point>;
  readonly looks: readonly Look[];
}

/** A sprite that follows the player may lag this many frames behind. */
const FOLLOWING = 5;

/** Holds each key until something is displaced. */
function firstStirs(game: Game, start: Trial, patience: number): Stir[] {
  const untouched = start.fork();
  return keysHeeded(game).flatMap((key) => {
    const trial = start.fork();
    hold(trial, key);
    if (!trial.until(() => displaced(trial, untouched).length > 0, patience)) return [];
    const { frame } = trial;
    const first = displaced(trial, untouched);
    const moved = distinct([...first, ...displaced(trial.wait(FOLLOWING), untouched)], ({ sprite }) => sprite);
    const shifts = new Map(moved.map(({ sprite }) => [sprite, shiftAt(trial, untouched, sprite, trial.frame)]));
    const furthest = Math.max(...[...shifts.values()].map(length));
    // Those that only aim at the player are displaced too, but by far less.
    const isSteered = ({ sprite }: Look): boolean =>
      (heedsKeys(game, sprite) && first.some((look) => look.sprite === sprite)) ||
      (furthest > 0 && length(shifts.get(sprite) ?? { x: 0, y: 0 }) > furthest / 2);
    return { frame, shifts, looks: moved.filter(isSteered) };
  });
}

function keySteering(game: Game, start: Trial): Steering | undefined {
  const prompt = firstStirs(game, start, PROMPTLY);
  const stirs = prompt.length > 0 ? prompt : firstStirs(game, start, LONGEST_INTRODUCTION);
  const stirsOf = (sprite: Target): Stir[] => stirs.filter(({ looks }) => looks.some((look) => look.sprite === sprite));
  const moved = distinct(
    stirs.flatMap(({ looks }) => looks),
    (look) => look.sprite,
  );
  const leader = best(moved, ({ sprite, isSeen, isClone }) => {
    return 10 * stirsOf(sprite).length + (heedsKeys(game, sprite) ? 4 : 0) + (isSeen ? 5 : 0) - (isClone ? 3 : 0);
  });
  if (leader?.sprite.kind !== 'sprite') return undefined;
  const player = leader.sprite;
  const own = stirsOf(player);
  const goesAlong = ({ sprite }: Look): boolean =>
    own.every(({ shifts }) => {
      const [its = { x: 0, y: 0 }, players = { x: 0, y: 0 }] = [shifts.get(sprite), shifts.get(player)];
      return distance(its, players) <= 0.4 * length(players);
    });
  const party = moved.filter(goesAlong).map(({ sprite }) => sprite);
  const delay = prompt.length > 0 ? SETTING_UP : SETTING_UP + Math.min(...own.map(({ frame }) => frame)) - start.frame;
  const ready = start.fork().wait(delay - SETTING_UP);
  const isSideways = keysHeeded(game)
    .map((key) => respond(ready, player, key))
    .every(({ moves, spins }) => !spins && Math.abs(sum(moves.map(({ y }) => y))) < 1);
  return { player, party: serialsOf(start, party), by: 'keys', isSideways, delay };
}

function serialsOf({ runtime }: Trial, sprites: readonly Target[]): number[] {
  return sprites.flatMap(({ id }) => runtime.cast.families.get(id)?.original.serial ?? []);
}

export interface Follower {
  readonly sprite: Sprite;
  readonly trial: Trial;
  /** How far it ended from the mouse, on each axis, at worst. */
  readonly lag: Point;
}

/** The sprites that come towards the mouse, wherever it goes. */
export function mouseFollowers(start: Trial): Follower[] {
  const trials = MOUSE_SPOTS.map((spot) => {
    const trial = start.fork();
    point(trial, spot);
    return trial.wait(seconds(1.5));
  }) as [Trial, Trial];
  return start.lab.project.sprites.flatMap((sprite) => {
    const [a, b] = trials.map((trial) => lookOf(trial, sprite));
    if (!a || !b || b.x - a.x < 60) return [];
    const lag = (axis: 'x' | 'y'): number =>
      Math.max(Math.abs(a[axis] - MOUSE_SPOTS[0][axis]), Math.abs(b[axis] - MOUSE_SPOTS[1][axis]));
    return { sprite, trial: trials[1], lag: { x: lag('x'), y: a.y - b.y < 20 ? Infinity : lag('y') } };
  });
}

function mouseSteering(game: Game, start: Trial, fallback: Sprite | undefined): Steering | undefined {
  for (const wait of mouseHeeders(game).size > 0 ? [0, seconds(3), seconds(7)] : []) {
    const followers = mouseFollowers(start.fork().wait(wait)).filter(({ sprite }) => mouseHeeders(game).has(sprite));
    const found = best(followers, ({ sprite }) => namersOf(game, sprite).size + (sprite === fallback ? 1 : 0));
    // A sprite that follows the mouse, while others are after one that does not, is a pointer.
    if (!found || (fallback && namersOf(game, fallback).size > namersOf(game, found.sprite).size)) continue;
    const { sprite: player, lag } = found;
    const party = serialsOf(start, [player]);
    return { player, party, by: 'mouse', isSideways: lag.y === Infinity, delay: SETTING_UP + wait };
  }
  return undefined;
}

/** A sprite that walks towards the mouse may be stopped by a wall at once, but where it sets off to depends on it. */
function mouseWalker(game: Game, start: Trial): Steering | undefined {
  const [one, other] = MOUSE_SPOTS.map((spot) => {
    const trial = start.fork();
    point(trial, spot);
    return trial;
  }) as [Trial, Trial];
  const walker = (): Look | undefined =>
    displaced(one, other).find((look) => {
      const shift = length(shiftAt(one, other, look.sprite, one.frame));
      return mouseHeeders(game).has(look.sprite) && !look.isClone && shift > 1 && shift < LONGEST_STRIDE;
    });
  const player =
    mouseHeeders(game).size > 0 && one.until(() => !!walker(), LONGEST_INTRODUCTION) ? walker()?.sprite : undefined;
  if (player?.kind !== 'sprite') return undefined;
  return {
    player,
    party: serialsOf(start, [player]),
    by: 'mouse',
    isSideways: false,
    delay: SETTING_UP + one.frame - start.frame,
  };
}

/** With no working controls, the player is the sprite that tries to heed keys, or that the others look out for. */
function likelyPlayer(game: Game, start: Trial): Sprite | undefined {
  const later = start.fork().wait(seconds(2));
  const worth = (sprite: Sprite): number => {
    const [look, before] = [lookOf(later, sprite), lookOf(later, sprite, later.frame - 5)];
    if (!look || !before) return 0;
    const clues = namersOf(game, sprite).size + (heedsKeys(game, sprite) ? 1.5 : 0);
    return look.isClone || distance(look, before) > 0 ? clues / 4 : clues;
  };
  const likeliest = best(game.lab.project.sprites, worth);
  return likeliest && worth(likeliest) >= 1 ? likeliest : undefined;
}

/** Who the player is: what the controls move. */
export const steeringOf = remembered((game): Steering | undefined => {
  const start = opened(game, game.seed, { shield: 'everyone' }).wait(SETTING_UP);
  const byKeys = keySteering(game, start);
  const player = byKeys ? undefined : likelyPlayer(game, start);
  const found =
    byKeys ??
    mouseSteering(game, start, player) ??
    (player && heedsKeys(game, player) ? undefined : mouseWalker(game, start));
  if (found || !player) return found;
  const isSideways = (lookOf(start, player)?.y ?? 0) < -90;
  return { player, party: serialsOf(start, [player]), by: 'nothing', isSideways, delay: SETTING_UP };
});

/** A run at the moment when play begins. Nothing can touch the player, unless `start` says otherwise. */
export function begin(game: Game, run = 0, start: Start = {}): Trial {
  const steering = steeringOf(game);
  return opened(game, seedOf(game, run), { shield: steering?.party, ...start }).wait(steering?.delay ?? SETTING_UP);
}

/** Moves the player, with all that goes with it. A game that keeps the place in variables will undo this. */
export function putPlayer(trial: Trial, { player, party, by }: Steering, to: Point): void {
  const leader = actorOf(trial, player);
  if (!leader) return;
  const shift = minus(to, leader);
  if (by === 'mouse') point(trial, to);
  if (length(shift) === 0) return;
  for (const actor of distinct([leader, ...party.flatMap((serial) => trial.actor(serial) ?? [])])) {
    trial.do({ put: actor.serial, at: [actor.x + shift.x, actor.y + shift.y] });
  }
}

/** What a key does to the player. One that seems to do nothing is tried again away from walls and edges. */
export const responseTo = remembered((game, steering: Steering, key: string): Response => {
  const start = begin(game);
  const first = respond(start, steering.player, key);
  const others = keysHeeded(game).filter((other) => other !== key);
  const placings = [
    ...others.map((other) => (trial: Trial) => holdFor(trial, other, seconds(0.4))),
    (trial: Trial) => putPlayer(trial, steering, { x: 0, y: steering.isSideways ? -140 : 0 }),
    (trial: Trial) => trial.wait(seconds(4)),
  ];
  let found = first;
  for (const placing of keysHeeded(game).includes(key) ? placings : []) {
    if (found.moves.length >= 3 || found.spins) break;
    const trial = start.fork();
    placing(trial);
    const next = respond(trial.wait(3), steering.player, key);
    if (next.moves.length > found.moves.length || next.spins) found = next;
  }
  return found;
});

/** The keys that move the player, each with what it does. */
export function workingKeys(game: Game, steering: Steering): Response[] {
  const responses = steering.by === 'keys' ? keysHeeded(game).map((key) => responseTo(game, steering, key)) : [];
  return responses.filter(({ moves, spins }) => moves.length > 0 || spins);
}
