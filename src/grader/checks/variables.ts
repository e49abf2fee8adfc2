import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import {
  begin,
  clockOf,
  countdownOf,
  isCounting,
  isSetOutright,
  openedAt,
  meetingWith,
  rateOf,
  ticksOf,
  type Game,
} from '../experiments/index.ts';
import { changesOf, distinct, mapSome, reading, rounded, tracksIn, travelOf } from '../observations/index.ts';
import { need } from '../roles/index.ts';
import { seconds, type Gauge, type Trial } from '../trial/index.ts';
import { anyOf, fails, holds, holdsIf, seen } from '../verdicts/finding.ts';
import { check, flag } from './check.ts';
import { playedAgain } from './restarting.ts';
import { showsVariable } from './showing.ts';

const say = defineMessages('variables', {
  starts: '{variable} is {value, number} when the game starts.',
  'starts-wrong': '{variable} is {value, number} when the game starts. It should be {expected, number}.',
  'starts-always': '{variable} is {value, number} when the game starts, also in a second game.',
  'not-reset':
    'I played a game and clicked the green flag again. {variable} was {value, number}; it should be {expected, number}.',
  counts: '{variable} starts at {value, number} and goes down by 1 every second.',
  'counts-up': '{variable} counts up. It should count down.',
  'wrong-rate': '{variable} goes down by {rate, number} in a second. It should go down by 1.',
  'big-steps': '{variable} goes down by {step, number} at a time. It should go down by 1 every second.',
  'starts-empty': '{variable} starts at {value, number}, so there is no time to play.',
  'stops-early': '{variable} stops at {value, number}. It should go down to 0.',
  varied: 'Some things add {least, number} to {variable}, and some {most, number}.',
  same: 'Everything adds the same to {variable}.',
});

/** A game may count 3, 2, 1 for this long before anything moves. */
const LONGEST_INTRODUCTION = seconds(6);

/** The value that a variable was given for play, before the game has begun to count it. */
function startingValue(game: Game, trial: Trial, gauge: Gauge): number {
  const began = openedAt({ trial, from: trial.frame });
  trial.wait(seconds(0.4));
  const isUnderWay = (): boolean =>
    trial.events.some(({ kind }) => kind === 'clone-made') ||
    tracksIn(trial, trial.frame - 2, trial.frame, () => true).some((track) => travelOf(track) > 0);
  if (gauge !== clockOf(game)) trial.until(isUnderWay, LONGEST_INTRODUCTION);
  const own = changesOf(trial, gauge, began - 1);
  const counts = own
    .slice(own.findLastIndex((change) => isSetOutright(game, change)) + 1)
    .filter((change) => isCounting(game, change));
  // A clock, or a score that something already on its way has changed, began with what it had before.
  const isEarly = counts.every(({ event }) => event.frame <= began + seconds(0.6));
  const inPlay = gauge === clockOf(game) || isEarly ? counts[0] : undefined;
  return (inPlay?.before ?? Math.round(reading(trial.now, gauge))) || 0;
}

export const startsAt = check({
  name: 'starts-at',
  help: 'A variable has this value when play begins. With `always`, also in a second game, after one in which the role `after` was touched.',
  example: '{ variable: count, value: 0, always: true, after: item }',
  settings: ({ variable, sprite }) => ({ variable, value: z.number(), always: flag, after: sprite.optional() }),
  run(game, { variable, value: expected, always, after }) {
    const [gauge] = need(game, variable);
    const trial = begin(game, 0, { asSaved: true });
    const facts = { variable: gauge.name, expected, value: startingValue(game, trial, gauge) };
    const settings = trial.events.filter((event) => event.kind === 'variable' && event.cell.id === gauge.id);
    if (facts.value !== expected) return fails(say('starts-wrong', facts), seen(trial, trial.frame, settings));
    if (!always) return holds(say('starts', facts), seen(trial, trial.frame, settings));
    const restarts = [true, false].map((toTheEnd) => playedAgain(game, after?.find(game), toTheEnd).fork());
    const results = restarts.map((each) => ({ again: each, value: startingValue(game, each, gauge) }));
    const { again, value } = results.find((result) => result.value !== expected) ?? (results[0] as (typeof results)[0]);
    return holdsIf(
      value === expected,
      say(value === expected ? 'starts-always' : 'not-reset', { ...facts, value }),
      seen(again),
    );
  },
});

/** A wait of a second in a loop takes a frame longer, and a loop may do a little besides. */
const RATE_TOLERANCE = 0.13;

export const countsDown = check({
  name: 'counts-down',
  help: 'A variable starts at some number, or at `from`, and falls by 1 a second to 0.',
  example: '{ variable: time, from: 30 }',
  settings: ({ variable }) => ({ variable, from: z.number().optional() }),
  run(game, { variable, from: expected }) {
    const [gauge] = need(game, variable);
    const { trial, from, zero, end } = countdownOf(game);
    const changes = changesOf(trial, gauge, 0, zero);
    const ticks = ticksOf(changes);
    const rate = rounded(-rateOf(ticks));
    const first = ticks[0];
    const value = Math.round(first?.before ?? 0) + 0;
    // A loop without a wait ticks too often for the ticks to be passed as arguments.
    const step = ticks.reduce((largest, { by }) => Math.max(largest, Math.abs(by)), 0);
    const facts = { variable: gauge.name, rate: Math.round(rate * 10) / 10, value, step, expected: expected ?? 0 };
    const evidence = seen(
      trial,
      from + seconds(3),
      ticks.slice(0, 1).map(({ event }) => event),
    );
    if (rate < 0) return fails(say('counts-up', facts), evidence);
    if (Math.abs(rate - 1) > RATE_TOLERANCE) return fails(say('wrong-rate', facts), evidence);
    if (step > 1.5) return fails(say('big-steps', facts), evidence);
    if (value <= 0) return fails(say('starts-empty', facts), evidence);
    if (expected !== undefined && value !== expected) return fails(say('starts-wrong', facts), evidence);
    const last = reading(trial.now, gauge);
    const isStuck =
      zero === undefined &&
      end === undefined &&
      last > 1 &&
      last === reading(trial.at(trial.frame - seconds(5)), gauge);
    return isStuck
      ? fails(say('stops-early', { ...facts, value: last }), evidence)
      : holds(say('counts', facts), evidence);
  },
});

export const differInWorth = check({
  name: 'differ-in-worth',
  help: 'Touching different members of a role adds different amounts to a variable. With `shown`, that variable is on the stage, and worths of more than 1 are enough.',
  example: '{ of: item, variable: count }',
  settings: ({ sprite, variable }) => ({ of: sprite, variable, shown: flag }),
  run(game, { of, variable, shown }) {
    const meetings = need(game, of).kinds.flatMap((kind) => meetingWith(game, kind) ?? []);
    const findings = mapSome(need(game, variable), (gauge) => {
      const single = meetings.filter(
        (meeting) => meeting.changes().filter((change) => change.gauge === gauge).length === 1,
      );
      const worths = distinct(single.map((meeting) => meeting.changeOf(gauge))).filter((worth) => worth > 0);
      const isSo = shown
        ? worths.some((worth) => worth > 1) && showsVariable(game, gauge).verdict === 'pass'
        : worths.length > 1;
      const facts = { variable: gauge.name, least: Math.min(...worths), most: Math.max(...worths) };
      return holdsIf(
        isSo,
        say(isSo ? 'varied' : 'same', facts),
        meetings[0] && seen(meetings[0].trial, meetings[0].at + 2),
      );
    });
    return anyOf(findings);
  },
});
