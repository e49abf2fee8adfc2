import type { Sprite } from '../../project/index.ts';
import { best, length } from '../observations/index.ts';
import { lookAt, point, seconds, type Look, type Point, type Trial } from '../trial/index.ts';
import { mouseHeeders, namersOf } from './clues.ts';
import type { Game } from './game.ts';
import { SETTING_UP, LONGEST_INTRODUCTION, type Steering, lookOf, displaced, shiftAt, serialsOf } from './responses.ts';

const LONGEST_STRIDE = 40;
/** Two places for the mouse that differ on both axes. */
const MOUSE_SPOTS = [
  { x: -130, y: 90 },
  { x: 140, y: -70 },
] as const;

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
    // The follower may be one clone among others.
    const looks = trials[0].now.looks.filter((look) => look.sprite === sprite);
    const twins = looks.map((look) => [look, lookAt(trials[1].now, look.serial)]);
    const apart = ([a, b]: readonly (Look | undefined)[]): number => (a && b ? b.x - a.x : -Infinity);
    const [a, b] = best([trials.map((trial) => lookOf(trial, sprite)), ...twins], apart) ?? [];
    if (!a || !b || b.x - a.x < 60) return [];
    const lag = (axis: 'x' | 'y'): number =>
      Math.max(Math.abs(a[axis] - MOUSE_SPOTS[0][axis]), Math.abs(b[axis] - MOUSE_SPOTS[1][axis]));
    return { sprite, trial: trials[1], lag: { x: lag('x'), y: a.y - b.y < 20 ? Infinity : lag('y') } };
  });
}

export function mouseSteering(game: Game, start: Trial, fallback: Sprite | undefined): Steering | undefined {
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
export function mouseWalker(game: Game, start: Trial): Steering | undefined {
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
