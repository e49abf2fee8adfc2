import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import {
  IN_THE_END,
  isSetOutright,
  leftoverAfter,
  meetingWith,
  SOON,
  type Game,
  type Outcome,
} from '../experiments/index.ts';
import { distinct, mapSome, reading, rounded, type Heard } from '../observations/index.ts';
import { need } from '../roles/index.ts';
import { seconds, type Gauge } from '../trial/index.ts';
import { anyOf, fails, holds, holdsIf, lacks, seen, type Finding } from '../verdicts/finding.ts';
import type { Evidence } from '../verdicts/verdict.ts';
import { flag } from './check.ts';
import { expectation, type Occasion } from './expectation.ts';

const BY =
  '{by, plural, =0 {{way, select, up {go up} other {go down}}} other {{way, select, up {go up} other {go down}} by {by, number}}}';

const say = defineMessages('effects', {
  went: '{sprite} went away.',
  stayed: '{sprite} stayed on the stage.',
  'only-hidden': '{sprite} was hidden, but not deleted.',
  'only-moved': '{sprite} was moved somewhere else, but not deleted.',
  'too-soon': '{sprite} was deleted while its sound was still playing.',
  changed: '{variable} went from {before, number} to {after, number}.',
  'wrong-change': `{variable} went from {before, number} to {after, number}; it should ${BY}.`,
  unchanged: `{variable} stayed at {before, number}; it should ${BY}.`,
  'not-added': '{variable} was set to {after, number}, so it will not go any further the next time.',
  heard: 'I heard the sound "{sound}".',
  'cut-off': 'The sound "{sound}" was stopped as soon as it began, so nobody hears it.',
  'stop-all-cuts':
    'The sound "{sound}" was started just before "stop all", which stops sounds too, so nobody hears it.',
  silent: 'The sound "{sound}" was played, but it is empty or its volume is 0.',
  'only-sound': 'I heard only the sound "{sound}".',
  'no-sound': 'No sound played for that.',
  'same-sound': 'It played "{sound}", the same sound as for a touch. It should be another one.',
  stopped: 'Then play stopped.',
  'goes-on':
    '{what, select, clock {The clock kept counting} player {I could still play on} other {Things kept moving}} after that.',
  ignored: 'The game took no notice.',
  'not-all': 'The game did not stop all its scripts.',
});

export function seenAfter({ outcome, frames }: Occasion, frame: number = outcome.at + 2): Evidence {
  return seen(outcome.trial, frame, outcome.events(Math.min(frames, SOON)));
}

/** Long enough for a sound to be played to its end first. */
export const LEAVING = seconds(5);

export const vanishes = expectation({
  name: 'vanishes',
  help: 'What was touched, clicked or dropped leaves its place. With `deleted`, a clone must be deleted; with `after-sound`, not before its sound has finished.',
  example: '{ deleted: true, after-sound: true }',
  settings: () => ({ deleted: flag, 'after-sound': flag }),
  judge(_game, occasion, { deleted, 'after-sound': afterSound }) {
    const { outcome } = occasion;
    const sprite = outcome.subject?.sprite.name ?? '';
    const departure = outcome.departure(LEAVING);
    const deletion = outcome.trial
      .eventsBetween(outcome.from, outcome.at + LEAVING)
      .find(({ kind, actor }) => kind === 'clone-deleted' && actor.serial === outcome.subject?.serial);
    if (!departure && !(deleted && deletion))
      return lacks(['visibility'], say('stayed', { sprite }), seenAfter(occasion, outcome.at + seconds(1)));
    const evidence = seenAfter(occasion, departure?.frame);
    // A sprite that is no clone cannot be deleted. That is the fault of another item.
    if (deleted && !deletion && outcome.subject?.isClone)
      return fails(say(departure?.how === 'moved' ? 'only-moved' : 'only-hidden', { sprite }), evidence);
    const gone = deletion?.frame ?? Infinity;
    const sounds = afterSound ? outcome.sounds().filter(({ event }) => event.frame <= gone + 2) : [];
    const isEarly = sounds.length > 0 && sounds.every(({ end, lost }) => end > gone + 2 || lost);
    return isEarly ? fails(say('too-soon', { sprite }), evidence) : holds(say('went', { sprite }), evidence);
  },
});

interface Amount {
  readonly by: number | 'up' | 'down';
  readonly 'or-varied': boolean;
}

/** A count that goes on rising for as long as the touch lasts shows within this time. */
const COUNTING = seconds(3);

function changeIn(game: Game, occasion: Occasion, gauge: Gauge, { by, 'or-varied': orVaried }: Amount): Finding {
  const { outcome, all } = occasion;
  const frames = Math.min(Math.max(occasion.frames, COUNTING), LEAVING);
  const own = outcome.changes(frames).filter((change) => change.gauge === gauge);
  const moved = rounded(outcome.changeOf(gauge, frames));
  const before = reading(outcome.trial.at((own[0]?.event.frame ?? outcome.at) - 1), gauge) || 0;
  const way = (typeof by === 'number' ? by > 0 : by === 'up') ? 'up' : 'down';
  const facts = {
    variable: gauge.name,
    before,
    after: rounded(before + moved),
    way,
    by: typeof by === 'number' ? Math.abs(by) : 0,
  };
  const evidence = seen(
    outcome.trial,
    (own.at(-1)?.event.frame ?? outcome.at) + 1,
    own.length > 0 ? own.map(({ event }) => event) : outcome.events(SOON),
  );
  if (moved === 0) return lacks(['variable'], say('unchanged', facts), evidence);
  const isVaried =
    orVaried &&
    own.length === 1 &&
    distinct(all.map((each) => each.changeOf(gauge, frames)).filter((each) => each > 0)).length > 1;
  const goers = new Set(own.map(({ event }) => event.by));
  const isEach = goers.size === own.length && own.every((change) => change.by === by && change.event.by?.isClone);
  const isRight =
    Math.sign(moved) === (way === 'up' ? 1 : -1) && (typeof by !== 'number' || moved === by || isVaried || isEach);
  if (!isRight) return fails(say('wrong-change', facts), evidence);
  const isSet = own.every((change) => isSetOutright(game, change));
  return holdsIf(!isSet, say(isSet ? 'not-added' : 'changed', facts), evidence);
}

export const changes = expectation({
  name: 'changes',
  help: 'A variable changes `by` exactly so much in all, or just goes `up` or `down`. With `or-varied`, other amounts will do if things differ in worth.',
  example: '{ variable: score, by: 1 }',
  settings: ({ variable }) => ({ variable, by: z.union([z.number(), z.enum(['up', 'down'])]), 'or-varied': flag }),
  judge(game, occasion, { variable, ...amount }) {
    return anyOf(mapSome(need(game, variable), (gauge) => changeIn(game, occasion, gauge, amount)));
  },
});

function whyUnheard({ trial }: Outcome, { lost, end }: Heard): 'silent' | 'stop-all-cuts' | 'cut-off' {
  if (lost === 'silent') return lost;
  return trial.eventsBetween(end - 1, end).some(({ kind }) => kind === 'stop-all') ? 'stop-all-cuts' : 'cut-off';
}

export const sound = expectation({
  name: 'sound',
  help: 'A sound really gets to play, which would not have otherwise. With `unlike`, it is not the one for touching that role. `at-least` asks for several different ones.',
  example: '{ unlike: fruit }',
  settings: ({ sprite }) => ({ unlike: sprite.optional(), 'at-least': z.number().default(1) }),
  judge(game, occasion, { unlike, 'at-least': least }) {
    const { outcome } = occasion;
    const sounds = outcome.sounds(Math.max(occasion.frames, COUNTING));
    const heard = sounds.filter(({ lost }) => !lost);
    const others = unlike?.find(game)?.kinds.flatMap((kind) => meetingWith(game, kind)?.sounds() ?? []) ?? [];
    const own = heard.find(({ identity }) => !others.some((other) => other.identity === identity));
    if (own && distinct(heard, ({ identity }) => identity).length < least)
      return lacks(['sound'], say('only-sound', { sound: own.name }), seenAfter(occasion));
    const example = own ?? heard[0] ?? sounds.at(-1);
    if (!example) return lacks(['sound'], say('no-sound'), seenAfter(occasion));
    const evidence = seen(outcome.trial, example.event.frame + 1, [example.event]);
    return holdsIf(
      !!own,
      say(own ? 'heard' : heard[0] ? 'same-sound' : whyUnheard(outcome, example), { sound: example.name }),
      evidence,
    );
  },
});

export const stops = expectation({
  name: 'stops',
  help: 'Play stops: by `stop all`, or because the player can do nothing more. With `clock`, the clock must stand too; with `all`, every script must stop.',
  example: '{ all: true }',
  settings: () => ({ all: flag, clock: flag }),
  judge(game, { outcome }, { all, clock }) {
    const stop = outcome.stopAll(IN_THE_END);
    const events = outcome.events(IN_THE_END).filter(({ kind }) => kind === 'stop-all' || kind === 'stop-others');
    const evidence = seen(
      outcome.trial,
      stop ?? outcome.at + seconds(6),
      events.length > 0 ? events : outcome.events(SOON),
    );
    if (all && stop === undefined && !outcome.trial.runtime.isIdle) return lacks(['stop'], say('not-all'), evidence);
    if (stop === undefined && outcome.events(IN_THE_END).length === 0 && outcome.twin)
      return lacks(['stop'], say('ignored'), evidence);
    const what = leftoverAfter(game, outcome, clock);
    return what ? lacks(['stop'], say('goes-on', { what }), evidence) : holds(say('stopped'), evidence);
  },
});
