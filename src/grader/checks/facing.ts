import { defineMessages } from '../../messages/index.ts';
import {
  lookOf,
  pursuitBy,
  steeringOf,
  sustained,
  workingKeys,
  type Game,
  type Steering,
} from '../experiments/index.ts';
import { angleBetween, distance, groupsOf, headingOf, length, movesOf, sum, tracksIn } from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { hold, holdFor, point, seconds, type Look, type Point, type Trial } from '../trial/index.ts';
import { holdsIf, seen, unreached } from '../verdicts/finding.ts';
import { check, flag } from './check.ts';
import { wayOf, WAYS, type Way } from './steering.ts';

const say = defineMessages('facing', {
  faces: 'I watched {sprite} go different ways, and it {how, select, turns {turned} other {changed costume}} to match.',
  same: 'I watched {sprite} go different ways, and it did not turn or change costume to match.',
  pictures: '{sprite} has a costume of its own for each way that it goes.',
  'no-pictures': '{sprite} does not have a costume of its own for each way that it goes.',
  still: 'I could not get {sprite} to go different ways, so I could not see it turn.',
});

/** Most moves must match. A few lag behind a turn, or are made in a shooting pose. */
const MOSTLY = 0.8;
const TOLERANCE = 35;
/** A chaser that has arrived only jitters. */
const ARRIVED = 35;
const WALK = seconds(0.5);
/** Out of the way, so that a sprite which faces the mouse does not seem to face its way. */
const MOUSE_ASIDE = { x: 235, y: 175 };

interface Stride {
  readonly move: Point;
  readonly look: Look;
}

function stridesIn(trial: Trial, from: number, { has }: Players): (Stride & { frame: number })[] {
  return tracksIn(trial, from, trial.frame, has).flatMap((track) =>
    movesOf(track).flatMap((move, index) => {
      const look = track.looks[index + 1];
      return look && length(move) > 0.2 ? { move, look, frame: track.start + index + 1 } : [];
    }),
  );
}

function walks(game: Game, steering: Steering): Trial[] {
  const keys = workingKeys(game, steering);
  const turns = keys.filter(({ spins }) => spins);
  const goes = keys.filter(({ spins }) => !spins);
  const start = sustained(game);
  if (steering.by === 'mouse') {
    return Object.values(WAYS).map(({ x, y }) => {
      const trial = start.fork();
      point(trial, { x: 0, y: 0 });
      trial.wait(seconds(1));
      for (let step = 1; step <= WALK; step++) point(trial.wait(1), { x: 10 * step * x, y: 10 * step * y });
      return trial;
    });
  }
  const turned = turns.slice(0, 1).flatMap(({ key }) =>
    [seconds(0.3), seconds(0.7), seconds(1.1)].map((frames) => {
      const trial = start.fork();
      holdFor(trial, key, frames);
      if (goes[0]) hold(trial, goes[0].key);
      return trial.wait(WALK);
    }),
  );
  const straight = (turns.length > 0 ? goes.slice(0, 1) : goes).map(({ key, trial: earlier, from }) => {
    const trial = earlier.rewoundTo(from);
    point(trial, MOUSE_ASIDE);
    holdFor(trial, key, WALK);
    return trial;
  });
  return [...turned, ...straight];
}

/** The moves of some sprites, each with how it looked just then. */
function stridesOf(game: Game, players: Players): { strides: Stride[]; trial: Trial | undefined } {
  const steering = steeringOf(game);
  if (steering && players.sprites.includes(steering.player)) {
    const trials = walks(game, steering);
    return { strides: trials.flatMap((trial) => stridesIn(trial, trial.frame - WALK + 2, players)), trial: trials[0] };
  }
  const pursuits = players.kinds.slice(0, 3).flatMap((kind) => pursuitBy(game, kind)?.pursuit ?? []);
  const strides = pursuits.flatMap(({ trials, from }) =>
    trials.flatMap((trial) =>
      stridesIn(trial, from + 3, players).filter(({ look, frame }) => {
        const player = steering && lookOf(trial, steering.player, frame);
        return !player || distance(player, look) > ARRIVED;
      }),
    ),
  );
  return { strides, trial: pursuits[0]?.trials[0] };
}

function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}

/** Whichever way its picture was drawn, it keeps the same side to the front. */
function turns(strides: readonly Stride[]): boolean {
  const turning = strides.filter(({ look }) => look.rotationStyle === 'all around');
  const keepsFront = (offset: number): boolean =>
    share(turning, ({ move, look }) => angleBetween(look.direction, headingOf(move) + offset) <= TOLERANCE) >= MOSTLY;
  const directions = turning.map(({ look }) => look.direction);
  const isVaried = directions.some((direction) => angleBetween(direction, directions[0] ?? 0) > TOLERANCE);
  return turning.length > strides.length / 2 && isVaried && [0, 90, 180, 270].some(keepsFront);
}

function flips(strides: readonly Stride[]): boolean {
  const sideways = strides.filter(({ move }) => Math.abs(move.x) > length(move) / 2);
  const isFlipped = ({ look }: Stride): boolean => look.rotationStyle === 'left-right' && look.direction < 0;
  const [left = 0, right = 0] = [-1, 1].map((sign) =>
    share(
      sideways.filter(({ move }) => Math.sign(move.x) === sign),
      isFlipped,
    ),
  );
  if (sideways.some(({ move }) => move.x < 0) && sideways.some(({ move }) => move.x > 0))
    return Math.abs(left - right) >= MOSTLY;
  // One that always comes from the same side cannot be seen to flip, but it would if it points its way.
  const pointsItsWay = ({ move, look }: Stride): boolean =>
    look.rotationStyle === 'left-right' && angleBetween(look.direction, headingOf(move)) <= TOLERANCE;
  return sideways.length > 0 && share(strides, pointsItsWay) >= MOSTLY;
}

/** Whether the costumes worn going one way are mostly not those worn going another. */
function costumesDiffer(strides: readonly Stride[], first: Way, second: Way): boolean {
  const isClear = ({ move }: Stride): boolean => Math.max(Math.abs(move.x), Math.abs(move.y)) > 0.78 * length(move);
  const [one = [], other = []] = [first, second].map((way) =>
    strides.filter((stride) => isClear(stride) && wayOf(stride.move) === way),
  );
  const common = [...groupsOf(one, ({ look }) => look.picture)].map(([picture, all]) =>
    Math.min(
      all.length / one.length,
      share(other, ({ look }) => look.picture === picture),
    ),
  );
  return one.length > 0 && other.length > 0 && sum(common) < 0.4;
}

export const facesItsWay = check({
  name: 'faces-its-way',
  help: 'A sprite turns, or changes costume, to match the way it moves. With `by-costume`, it has a costume for each way.',
  example: '{ of: player }',
  settings: ({ sprite }) => ({ of: sprite, 'by-costume': flag }),
  run(game, { of, 'by-costume': byCostume }) {
    const players = need(game, of);
    const { strides, trial } = stridesOf(game, players);
    const sprite = players.name;
    const evidence = trial && seen(trial);
    const headings = strides.map(({ move }) => headingOf(move));
    if (!headings.some((heading) => angleBetween(heading, headings[0] ?? 0) > TOLERANCE)) {
      return unreached(['direction'], say('still', { sprite }), evidence);
    }
    const differ = (first: Way, second: Way): boolean => costumesDiffer(strides, first, second);
    if (byCostume) {
      const hasAll = (differ('left', 'right') || flips(strides)) && differ('up', 'down') && differ('up', 'right');
      return holdsIf(hasAll, say(hasAll ? 'pictures' : 'no-pictures', { sprite }), evidence);
    }
    const hasBothSides = (['left', 'right'] as const).every((way) => strides.some(({ move }) => wayOf(move) === way));
    const dresses = differ('left', 'right') || (!hasBothSides && differ('up', 'down'));
    const how = turns(strides) || flips(strides) ? 'turns' : dresses ? 'dresses' : undefined;
    return holdsIf(how !== undefined, how ? say('faces', { sprite, how }) : say('same', { sprite }), evidence);
  },
});
