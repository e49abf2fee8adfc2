import type { Sprite, Target } from '../../project/index.ts';
import { best, distance, distinct, length, minus, sum } from '../observations/index.ts';
import { hold, holdFor, point, seconds, type Look, type Point, type Trial } from '../trial/index.ts';
import { heedsKeys, keysHeeded, namersOf } from './clues.ts';
import { remembered, seedOf, type Game } from './game.ts';
import { opened, type Start } from './opening.ts';
import {
  SETTING_UP,
  LONGEST_INTRODUCTION,
  type Response,
  type Steering,
  actorOf,
  lookOf,
  displaced,
  shiftAt,
  respond,
  serialsOf,
} from './responses.ts';
import { mouseFollowers, mouseSteering, mouseWalker, type Follower } from './mouse-steering.ts';

const PROMPTLY = seconds(0.7);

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

/** A player who starts in a corridor can only turn off it on the way along, so idle keys are tried while walking too. */
function goesOnlySideways(game: Game, ready: Trial, player: Sprite): boolean {
  const isLevel = ({ moves, spins }: Response): boolean => !spins && Math.abs(sum(moves.map(({ y }) => y))) < 1;
  const responses = keysHeeded(game).map((key) => respond(ready, player, key));
  const idle = responses.filter(({ moves }) => moves.length === 0);
  const staysLevelWhile = ({ key }: Response): boolean => {
    const walking = ready.fork();
    hold(walking, key);
    return idle.every((other) => isLevel(respond(walking, player, other.key)));
  };
  return responses.every(isLevel) && responses.filter(({ moves }) => moves.length > 0).every(staysLevelWhile);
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
  const isSideways = goesOnlySideways(game, start.fork().wait(delay - SETTING_UP), player);
  return { player, party: serialsOf(start, party), by: 'keys', isSideways, delay };
}

/** With no working controls, the player is the sprite that tries to heed keys, or that the others look out for. */
function likelyPlayer(game: Game, start: Trial): Sprite | undefined {
  const later = start.fork().wait(seconds(2));
  const worth = (sprite: Sprite): number => {
    const look = lookOf(later, sprite);
    const before = lookOf(later, sprite, later.frame - 5);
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

/** The sprites that follow the mouse as play begins, or a little later. */
export function followersInPlay(game: Game): Follower[] {
  return [0, seconds(4)].flatMap((wait) => mouseFollowers(begin(game).wait(wait)));
}
