import { defineMessages } from '../../messages/index.ts';
import {
  arrivalsIn,
  askingsIn,
  clockOf,
  remembered,
  roundWith,
  settingsOf,
  usualRound,
  type Choice,
  type Game,
  type Round,
  type Setting,
} from '../experiments/index.ts';
import { best, distinct, reading } from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { inSeconds, seconds } from '../trial/index.ts';
import { fails, holds, lacks, seen } from '../verdicts/finding.ts';
import type { Evidence } from '../verdicts/verdict.ts';
import { check } from './check.ts';

const say = defineMessages('duration', {
  'nowhere-to-type': 'I found nowhere to put in a number of seconds.',
  lengths:
    'I put in {first} and then {second}, and the rounds lasted {firstLength, number} and {secondLength, number} s.',
  'wrong-length': 'I put in {typed}, and the round {length, plural, =-1 {never ended} other {lasted # s}}.',
  refused: 'I tried 0 and a negative number, and each was refused or gave a short round.',
  'cannot-go-low': 'The length of the round cannot be set below 1.',
});

const TYPED = [7, 12] as const;

export function seenInRound({ trial, from }: Round): Evidence {
  return seen(trial, Math.min(trial.frame, from + seconds(4)));
}

function lengthOf({ from, end }: Round): number {
  return end === undefined ? -1 : inSeconds(end - from);
}

/** The most that the clock shows early in a round. */
function clockStartIn(game: Game, { trial, from }: Round): number {
  const clock = clockOf(game);
  return clock
    ? Math.round(
        Math.max(...trial.moments.slice(from + 3, from + seconds(1)).map((moment) => reading(moment, clock) || 0)),
      )
    : NaN;
}

interface Timing {
  readonly setting: Setting;
  readonly rounds: readonly { readonly typed: number; readonly choice: Choice; readonly round: Round }[];
  readonly works: boolean;
}

function timingOf(game: Game, { has }: Players, setting: Setting): Timing {
  const [least = 0, most = Infinity] = setting.range ?? [];
  const numbers = least <= TYPED[0] && most >= TYPED[1] ? TYPED : [Math.max(least, 2), Math.min(most, 60)];
  const choices =
    setting.typed && !(setting.form === 'listed' && !setting.range)
      ? numbers.map((number) => setting.typed?.(String(number)) as Choice)
      : setting.choices.slice(0, 3);
  const rounds = choices.map((choice) => {
    const round = roundWith(game, has, [choice]);
    return {
      choice,
      round,
      typed: setting.form === 'clicked' ? clockStartIn(game, round) : Number.parseFloat(choice.label),
    };
  });
  const [first, second] = distinct(rounds, ({ typed }) => typed).toSorted((a, b) => a.typed - b.typed);
  if (!first || !second) return { setting, rounds, works: false };
  // A count of 3, 2, 1 before each round adds the same to both. A clock that runs at the wrong pace is another fault.
  const more = second.typed - first.typed;
  const extra = lengthOf(second.round) - lengthOf(first.round);
  const isTimed =
    Math.abs(extra - more) <= 0.6 + 0.1 * more && Math.abs(lengthOf(first.round) - first.typed - 1.5) <= 3;
  const isClocked = [first, second].every(({ typed, round }) => Math.abs(clockStartIn(game, round) - typed) <= 1);
  const isEndless = first.round.end === undefined && second.round.end === undefined;
  return { setting, rounds: [first, second], works: isTimed || (isClocked && (extra > 0.3 * more || isEndless)) };
}

/** The setting that decides how long a round lasts, or else the one that seems meant to. */
export const durationOf = remembered((game, players: Players): Timing | undefined => {
  const isForTyping = ({ form, typed }: Setting): number => (typed ? (form === 'open' ? 2 : 1) : 0);
  const settings = settingsOf(game, players.sprites)
    .filter(({ form }) => form !== 'checkbox')
    .toSorted((a, b) => isForTyping(b) - isForTyping(a));
  const timings: Timing[] = [];
  for (const setting of settings) {
    if (!timings.at(-1)?.works) timings.push(timingOf(game, players, setting));
  }
  return timings.find(({ works }) => works) ?? timings.find(({ setting }) => isForTyping(setting) === 2);
});

export const setsDuration = check({
  name: 'sets-duration',
  help: 'A number that the player puts in (a field, a question, a slider or buttons) sets how many seconds a round of a role lasts.',
  example: '{ of: object }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const timing = durationOf(game, need(game, of));
    const [first, second] = timing?.rounds ?? [];
    if (!first) return fails(say('nowhere-to-type'));
    if (!timing?.works || !second) {
      const wrong = best(timing?.rounds ?? [], ({ typed, round }) => Math.abs(lengthOf(round) - typed)) ?? first;
      return fails(
        say('wrong-length', { typed: wrong.choice.label, length: Math.round(lengthOf(wrong.round)) }),
        seenInRound(wrong.round),
      );
    }
    const facts = {
      first: first.typed,
      second: second.typed,
      firstLength: lengthOf(first.round),
      secondLength: lengthOf(second.round),
    };
    return holds(say('lengths', facts), seen(first.round.trial, first.round.end));
  },
});

/** A round of 1 second, by a clock that runs twice too fast, is still longer than this. */
const AT_ONCE = 0.4;
const MOST_PRESSES = 12;

export const refusesNoTime = check({
  name: 'refuses-no-time',
  help: 'A round length of 0 or less gives a short round, or is refused.',
  example: '{ of: object }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const players = need(game, of);
    const timing = durationOf(game, players);
    if (!timing) return lacks([], say('nowhere-to-type'));
    const { typed, range, choices } = timing.setting;
    if (range && range[0] >= 1) return holds(say('cannot-go-low'));
    const lowering = choices.filter(({ act }) => act).slice(0, MOST_PRESSES);
    const lows = typed
      ? ['0', '-5'].map(typed)
      : lowering
          .map((choice): Choice => ({
            ...choice,
            label: '0',
            act: (trial) => Array.from({ length: MOST_PRESSES }).forEach(() => choice.act?.(trial)),
          }))
          .slice(-1);
    const rounds = lows.map((choice) => ({
      choice,
      round: roundWith(game, players.has, [choice], { most: seconds(45) }),
    }));
    const isAskedAgain = ({ trial }: Round): boolean =>
      askingsIn(trial).length >
      askingsIn(usualRound(game, players.has).trial).length + (lows[0]?.act && lows[0].answers ? 1 : 0);
    const wrong = rounds.find(({ round }) => {
      if (isAskedAgain(round)) return false;
      const hasBegun = arrivalsIn(round, players.has).length > 0;
      return round.end === undefined ? hasBegun && !(clockStartIn(game, round) > 1) : lengthOf(round) < AT_ONCE;
    });
    if (wrong)
      return fails(
        say('wrong-length', { typed: wrong.choice.label, length: Math.round(lengthOf(wrong.round)) }),
        seenInRound(wrong.round),
      );
    const isIgnored =
      !timing.works &&
      rounds.every(
        ({ round }) =>
          !isAskedAgain(round) && Math.abs(lengthOf(round) - lengthOf(timing.rounds[0]?.round ?? round)) < 1,
      );
    const facts = { typed: '0', length: Math.round(lengthOf(rounds[0]?.round ?? usualRound(game, players.has))) };
    return isIgnored
      ? lacks([], say('wrong-length', facts))
      : holds(say('refused'), rounds[0] && seenInRound(rounds[0].round));
  },
});
