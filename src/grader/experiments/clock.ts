import { defineMessages } from '../../messages/index.ts';
import type { TraceEvent } from '../../runtime/index.ts';
import {
  best,
  changesIn,
  changesOf,
  endIn,
  groupsOf,
  lastStir,
  median,
  reading,
  shownGauges,
  sum,
  type Change,
} from '../observations/index.ts';
import { inSeconds, seconds, type Gauge, type Trial } from '../trial/index.ts';
import { remembered, type Game } from './game.ts';
import { leaveAlone, sustained } from './lifelines.ts';
import { Outcome } from './outcome.ts';
import { steeringOf } from './steering.ts';
import { mainSurvey } from './survey.ts';

const say = defineMessages('clock', {
  'ran-out': 'I kept out of trouble until {clock} ran out.',
  waited: 'I kept out of trouble for {seconds, number} seconds.',
});

/** No class plays a longer round than this. */
const LONGEST_ROUND = seconds(200);
const FEWEST_TICKS = 2;
/** What ends a game may come this much before the clock shows 0, if the clock is rounded. */
const EARLY = seconds(1.1);

/** How much a variable moves in a second, going by its steady ticks. */
export function rateOf(ticks: readonly Change[]): number {
  const frames = (ticks.at(-1)?.event.frame ?? 0) - (ticks[0]?.event.frame ?? 0);
  const later = ticks.filter(({ event }) => event.frame > (ticks[0]?.event.frame ?? 0));
  return frames === 0 ? 0 : (sum(later.map(({ by }) => by)) * seconds(1)) / frames;
}

/** The changes of a variable that go its usual way, without the jumps that set it up. */
export function ticksOf(changes: readonly Change[]): Change[] {
  const way = Math.sign(sum(changes.map(({ by }) => Math.sign(by))));
  const usual = changes.filter(({ by }) => Math.sign(by) === way);
  const small = median(usual.map(({ by }) => Math.abs(by)));
  return usual.filter(({ by }) => Math.abs(by) <= 2.5 * small);
}

/** Whether a clone has just set it off, as a fruit does that lands once a second. */
function isClonesDoing({ by, cause, frame }: TraceEvent): boolean {
  return by?.isClone === true || [cause, cause?.parent].some((link) => link?.actor?.isClone && frame - link.frame < 3);
}

/** The variable that changes steadily by itself, at best by 1 a second, downwards and in sight. */
export const clockOf = remembered((game): Gauge | undefined => {
  const { trial, from, to } = mainSurvey(game);
  const changes = changesIn(trial, trial.eventsBetween(from, to + 2)).filter(({ gauge }) => !gauge.isList);
  const said = game.lab.voices.flatMap((voice) => changesOf(trial, voice, from, to + 2));
  const shown = shownGauges(game.lab, trial.at((from + to) >> 1));
  const candidates = [...groupsOf([...changes, ...said], ({ gauge }) => gauge)].flatMap(([gauge, all]) => {
    const ticks = ticksOf(all);
    const isByItself = ticks.filter(({ event }) => isClonesDoing(event)).length < ticks.length / 2;
    if (ticks.length < FEWEST_TICKS || ticks.length < 0.6 * all.length || !isByItself) return [];
    const rate = rateOf(ticks);
    const isBySecond = Math.abs(Math.abs(rate) - 1) < 0.15;
    const isByOnes = ticks.every(({ by }) => Math.abs(by) === 1);
    const worth = (isBySecond ? 4 : 0) + (rate < 0 ? 3 : 0) + (shown.includes(gauge) ? 2.5 : 0) + (isByOnes ? 1 : 0);
    // "3, 2, 1, go" is no clock, and a variable that is said is the better one to go by.
    return gauge.isSpeech ? (ticks.length > 3 ? { gauge, worth: worth - 0.5 } : []) : { gauge, worth };
  });
  const found = best(candidates, ({ worth }) => worth);
  return found && found.worth >= 3.5 ? found.gauge : undefined;
});

/** The clock, unless it counts upwards: then it may as well be a score for lasting long. */
export function timeLeftIn(game: Game): Gauge | undefined {
  const clock = clockOf(game);
  const { trial, from, to } = mainSurvey(game);
  return clock && rateOf(ticksOf(changesOf(trial, clock, from, to + 2))) < 0 ? clock : undefined;
}

export interface Countdown {
  readonly trial: Trial;
  readonly from: number;
  /** The frame in which the clock came to 0 or below, if it did. */
  readonly zero: number | undefined;
  /** The frame in which the game ended by itself, if it did. */
  readonly end: number | undefined;
}

/** The first frame, from one on, in which a clock came to 0 or below. */
export function zeroIn(trial: Trial, clock: Gauge | undefined, from: number): number | undefined {
  const isOut = (frame: number): boolean => !!clock && reading(trial.at(frame), clock) <= 0;
  return trial.moments.slice(from).find(({ frame }) => isOut(frame) && !isOut(frame - 1))?.frame;
}

/** Lets a run go on until its clock has run out, or it has ended anyway. */
export function runDown(trial: Trial, clock: Gauge | undefined, most: number = LONGEST_ROUND): Countdown {
  const from = trial.frame;
  let zero: number | undefined;
  let end: number | undefined;
  while (zero === undefined && end === undefined && trial.frame < from + most) {
    const before = trial.frame;
    leaveAlone(trial, seconds(5));
    zero = zeroIn(trial, clock, before + 1);
    end = endIn(trial, Math.max(from, before - seconds(10)));
  }
  return { trial, from, zero, end };
}

export const countdownOf = remembered((game): Countdown => {
  const clock = clockOf(game);
  return runDown(sustained(game, 0, clock), clock);
});

/** What follows when the time is up. */
export const timeUp = remembered((game): Outcome | undefined => {
  const { trial, from, zero, end } = countdownOf(game);
  const at = zero ?? end;
  const clock = clockOf(game);
  // Without a clock, only a game that could be played can come to its end.
  if (
    at === undefined ||
    (!clock && (steeringOf(game)?.by ?? 'nothing') === 'nothing' && lastStir(trial, from, at) === from)
  )
    return undefined;
  const deed = clock && zero ? say('ran-out', { clock: clock.name }) : say('waited', { seconds: inSeconds(at - from) });
  return new Outcome({ trial, from: Math.max(from, at - EARLY), at, deed });
});
