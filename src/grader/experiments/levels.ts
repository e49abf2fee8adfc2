import { distance, distinct, tracksIn, travelOf } from '../observations/index.ts';
import { lookAt, seconds, type Look, type Trial } from '../trial/index.ts';
import { meet, type Meeting } from './contact.ts';
import { effectsOf } from './encounters.ts';
import { remembered, type Game } from './game.ts';
import type { Kind, Wanted } from './kinds.ts';
import { sustained } from './lifelines.ts';
import { make } from './moves.ts';
import { wayOn } from './way-on.ts';
import { IN_THE_END, type Outcome } from './outcome.ts';
import { actorOf } from './responses.ts';
import { steeringOf } from './steering.ts';
import { mainSurvey } from './survey.ts';
import { collect } from './touching-many.ts';

/** Things that come one by one get this long for one of each kind to have come. */
const GATHERING = seconds(30);
/** A game gets this long to cheer and set up its next level. */
const BETWEEN_LEVELS = seconds(10);
/** A level has begun when things move, if they do within this time of the first one's start. */
const FIRST_MOMENTS = seconds(4);

/** What a level is played with: things to pick up, and then a place to go to. */
export interface Errand {
  readonly things: { readonly kinds: readonly Kind[]; readonly has: Wanted };
  readonly isGoal: Wanted;
}

/** Picks up all that is there, and what else comes until one of each kind has been had, or for `atLeast` frames. */
function gather(game: Game, trial: Trial, { kinds, has }: Errand['things'], atLeast = 0): Trial {
  const from = trial.frame;
  const taken: Look[] = [];
  const isFresh = (look: Look): boolean =>
    has(look) && !taken.some(({ serial }) => serial === look.serial) && kinds.some((kind) => kind.has(look));
  const isDone = (): boolean => trial.frame >= from + atLeast && kinds.every((kind) => taken.some(kind.has));
  do {
    const { outcomes } = collect(game, trial, isFresh, false);
    if (outcomes.length === 0) break;
    taken.push(...outcomes.flatMap(({ subject }) => subject ?? []));
  } while (!isDone() && trial.frame < from + Math.max(GATHERING, atLeast));
  return trial.wait(seconds(0.5));
}

/** The first level, with everything picked up. */
export const stocked = remembered((game, things: Errand['things'], run: number): Trial =>
  gather(game, sustained(game, run), things),
);

/** Whether what followed a touch is the end of a round: a stop, news, a count, a new scene, or a return to the start. */
export function endsRound(game: Game, outcome: Outcome): boolean {
  const { stops, news, raises, movesPlayer } = effectsOf(game, outcome);
  const hasNewScene = outcome
    .signs(seconds(3))
    .some(({ sign }) => sign.kind === 'picture' && sign.look.sprite.kind === 'stage');
  return (
    stops ||
    news !== undefined ||
    raises.length > 0 ||
    movesPlayer ||
    hasNewScene ||
    outcome.stopAll(IN_THE_END) !== undefined
  );
}

export function standing(trial: Trial, wanted: Wanted): Look[] {
  const isStill = (look: Look): boolean => distance(look, lookAt(trial.at(trial.frame - 8), look.serial) ?? look) < 8;
  return trial.now.looks.filter((look) => wanted(look) && isStill(look));
}

/** Takes the player to the goal with what it has. If that is not enough, it gathers for longer and tries again. */
export function arrive(game: Game, start: Trial, { things, isGoal }: Errand, persists = true): Meeting | undefined {
  const tryFrom = (trial: Trial): Meeting | undefined => {
    const [goal] = trial.now.looks.filter(isGoal);
    return goal && meet(game, trial, goal.serial);
  };
  const first = tryFrom(start);
  if (!persists || (first && endsRound(game, first))) return first;
  const second = tryFrom(gather(game, start.fork(), things, GATHERING));
  return second && endsRound(game, second) ? second : first;
}

function isUnderWay(game: Game, trial: Trial, since: number, { things }: Errand): boolean {
  const player = steeringOf(game)?.player;
  const isBack = (look: Look): boolean =>
    things.kinds.some((kind) => kind.has(look)) &&
    distance(look, lookAt(trial.at(since), look.serial) ?? { x: 1000, y: 0 }) > 1;
  const { trial: first, from } = mainSurvey(game);
  const beginsStill = tracksIn(first, from, from + FIRST_MOMENTS, () => true).every((track) => travelOf(track) === 0);
  const hasThings = trial.now.looks.some(isBack);
  return !!player && !!actorOf(trial, player) && hasThings && (beginsStill || hasMovedLately(trial, 1));
}

/** Some sprites hop only now and then, so one move in the last `frames` is enough. */
function hasMovedLately(trial: Trial, frames: number): boolean {
  return tracksIn(trial, trial.frame - frames, trial.frame, () => true).some((track) => travelOf(track) > 0);
}

/** Goes on from the end of a round until the next one is being played. */
function onwards(game: Game, arrival: Meeting, errand: Errand): Trial | undefined {
  const trial = arrival.trial.rewoundTo(arrival.at + 2);
  trial.do({ shield: steeringOf(game)?.party ?? null, except: [] });
  const goal = arrival.subject;
  // A player who cannot be moved had the goal brought to it.
  if (goal && trial.hasPut(goal.serial)) trial.do({ put: goal.serial, at: [goal.x, goal.y] });
  const hasBegun = (): boolean => isUnderWay(game, trial, arrival.from, errand);
  if (trial.until(hasBegun, BETWEEN_LEVELS)) return trial.wait(seconds(0.5));
  const [move] = hasMovedLately(trial, seconds(1)) ? [] : (wayOn(game, trial, 1)?.moves ?? []);
  if (move) make(trial, move);
  const hasCounted = effectsOf(game, arrival).raises.length > 0;
  return (move && trial.until(hasBegun, BETWEEN_LEVELS)) || (hasCounted && hasMovedLately(trial, seconds(1)))
    ? trial.wait(seconds(0.5))
    : undefined;
}

export interface Level {
  /** At the beginning of the level. It is shared, so play on in a fork. */
  readonly trial: Trial;
  /** How the level before it was finished. */
  readonly arrival?: Meeting;
}

/** The player's arrival at the goal of a level, with everything picked up. */
export const arrivalOn = remembered((game, errand: Errand, level: number, run: number): Meeting | undefined => {
  const start = level === 1 ? undefined : levelOf(game, errand, level, run)?.trial.fork();
  const ready = level === 1 ? stocked(game, errand.things, run) : start && gather(game, start, errand.things);
  return ready && arrive(game, ready, errand);
});

export const levelOf = remembered((game, errand: Errand, level: number, run: number): Level | undefined => {
  if (level === 1) return { trial: sustained(game, run) };
  const arrival = arrivalOn(game, errand, level - 1, run);
  const trial = arrival && endsRound(game, arrival) ? onwards(game, arrival, errand) : undefined;
  return trial && { trial, arrival };
});

/** The first levels, as far as they can be reached. */
export function levelsOf(game: Game, errand: Errand | undefined, run: number, most = 3): Trial[] {
  const trials = errand ? [] : [sustained(game, run)];
  for (let level = 1; errand && level <= most; level++) {
    const trial = levelOf(game, errand, level, run)?.trial;
    if (!trial) break;
    trials.push(trial);
  }
  return distinct(trials);
}
