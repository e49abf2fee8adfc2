import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import {
  begin,
  clearAway,
  clickOnNothing,
  collect,
  countdownOf,
  dropOf,
  effectsOf,
  finalTouch,
  IN_THE_END,
  isCounting,
  keepsTime,
  letFall,
  lifelineName,
  meetingWith,
  Outcome,
  remembered,
  SOON,
  sustained,
  timeUp,
  type Collection,
  type Game,
} from '../experiments/index.ts';
import { distinct, isSmallTalk, reading } from '../observations/index.ts';
import { hitsOn, need, type Players } from '../roles/index.ts';
import { seconds, setTo, type Gauge, type Trial } from '../trial/index.ts';
import { fails, seen, sentences, unreached } from '../verdicts/finding.ts';
import { flag } from './check.ts';
import { occasion } from './occasion.ts';

const say = defineMessages('occasions', {
  'no-touch': 'I could not get the player and {sprite} to touch.',
  'no-click': '{sprite} never stayed on the stage long enough for me to click on it.',
  'no-fall': 'I never saw {sprite} fall.',
  'no-time-up': 'I waited for minutes, and the time never ran out.',
  'nothing-happens': 'Nothing happened.',
  'took-all': 'I picked up {count, plural, one {the only one} other {all #}}.',
  early: 'The game ended after I had picked up {count, number}, with {left, number} still on the stage.',
  'let-sink': 'I let {variable} go down to {value, number}.',
  'set-to': 'I set {variable} to {value, number}.',
});

export const onContact = occasion({
  name: 'on-contact',
  help: 'The player touches each kind of thing in a role. With `to-the-end`, again and again until the game ends, as with hit points. With `any`, one kind that does it is enough.',
  example: '{ with: item, expect: [vanishes, changes: { variable: count, by: 1 }] }',
  settings: ({ sprite }) => ({ with: sprite, 'to-the-end': flag, any: flag }),
  bring(game, { with: role, 'to-the-end': toTheEnd, any }) {
    const { kinds, has, name } = need(game, role);
    const meetings = kinds.flatMap((kind) => meetingWith(game, kind) ?? []);
    const outcomes = toTheEnd ? meetings.map((meeting) => finalTouch(game, meeting, has)) : meetings;
    return {
      outcomes,
      frames: toTheEnd ? IN_THE_END : SOON,
      isAnyEnough: any,
      obstacle: say('no-touch', { sprite: name }),
    };
  },
});

const COLLECTING_RUNS = 4;

/** Something may lie on a harmful colour, from which nothing can shield the player. Then another game is tried. */
export const wholeCollection = remembered((game, { has }: Players): Collection => {
  for (let run = 0; ; run++) {
    const collection = collect(game, sustained(game, run), has, true);
    const events = collection.outcomes.at(-1)?.events(SOON) ?? [];
    const isMishap = events.some(({ cause }) => cause?.kind === 'touch' && cause.with === 'colour');
    if (collection.left === 0 || !isMishap || run + 1 === COLLECTING_RUNS) return collection;
  }
});

export const onCollectingAll = occasion({
  name: 'on-collecting-all',
  help: 'The player picks up everything in a role, through every level. With `not-before`, the game must not end while some are left.',
  example: '{ of: item, not-before: true, expect: [message: { meaning: win }] }',
  settings: ({ sprite }) => ({ of: sprite, 'not-before': flag }),
  bring(game, { of, 'not-before': notBefore }) {
    const players = need(game, of);
    const { outcomes, left } = wholeCollection(game, players);
    const last = outcomes.at(-1);
    const count = outcomes.length;
    const obstacle = say('no-touch', { sprite: players.name });
    if (!last) return { outcomes: [], frames: 0, obstacle };
    // Things that come back are never all gone, so there the last one is whichever wins.
    const comeBack =
      distinct(outcomes, ({ subject }) => subject?.serial).length < count ||
      players.kinds.some(({ tracks }) =>
        tracks.some(({ isNew, start }) => isNew && start > tracks[0].start + seconds(8)),
      );
    if (notBefore && left > 0 && !comeBack)
      return fails(say('early', { count, left }), seen(last.trial, last.at + seconds(1), last.events(SOON)));
    const meetings = players.kinds.flatMap((kind) => meetingWith(game, kind) ?? []);
    const usual = meetings.flatMap((meeting) =>
      effectsOf(game, meeting).news || effectsOf(game, meeting).stops ? [] : meeting.events(SOON),
    );
    const outcome = new Outcome({
      trial: last.trial,
      from: last.from,
      at: last.at,
      usual,
      deed: say('took-all', { count }),
    });
    return { outcomes: [outcome], frames: IN_THE_END, obstacle };
  },
});

export const onTimeUp = occasion({
  name: 'on-time-up',
  help: 'The player keeps out of trouble until the clock is at 0, or (unless `by-the-clock`) the game ends by itself.',
  example: '{ expect: [message: { meaning: win }, stops] }',
  settings: () => ({ 'by-the-clock': flag }),
  bring(game, { 'by-the-clock': byTheClock }) {
    const outcome = timeUp(game);
    if (!outcome || (byTheClock && countdownOf(game).zero === undefined)) {
      const evidence = seen(countdownOf(game).trial, seconds(5));
      return keepsTime(game) ? unreached([], say('no-time-up'), evidence) : fails(say('no-time-up'), evidence);
    }
    if (
      outcome.events(IN_THE_END).every(({ kind }) => kind === 'variable') &&
      outcome.signs(IN_THE_END).every(({ sign }) => sign.kind === 'variable' && isSmallTalk(sign.text))
    ) {
      return unreached(
        [],
        sentences(outcome.deed, say('nothing-happens')),
        seen(outcome.trial, outcome.at + seconds(1)),
      );
    }
    return { outcomes: [outcome], frames: IN_THE_END, obstacle: say('no-time-up') };
  },
});

export const onLanding = occasion({
  name: 'on-landing',
  help: 'Each kind of thing in a role falls to the bottom, past the player.',
  example: '{ of: fruit, expect: [changes: { variable: score, by: -2 }] }',
  settings: ({ sprite }) => ({ of: sprite, any: flag }),
  bring(game, { of, any }) {
    const { kinds, name } = need(game, of);
    const outcomes = kinds.flatMap((kind) => dropOf(game, kind) ?? []);
    return { outcomes, frames: seconds(4), isAnyEnough: any, obstacle: say('no-fall', { sprite: name }) };
  },
});

export const onClick = occasion({
  name: 'on-click',
  help: 'Each kind of thing in the role `on` is clicked, or shot at, until it goes; what also follows a click beside it does not count. Without `on`, an empty spot is clicked.',
  example: '{ on: zombie, expect: [sound] }',
  settings: ({ sprite }) => ({ on: sprite.optional(), any: flag }),
  bring(game, { on, any }) {
    if (!on) {
      const outcomes = [seconds(0.5), seconds(4)].map((wait) => clickOnNothing(sustained(game).wait(wait)));
      return { outcomes, frames: SOON, isAnyEnough: true, obstacle: say('no-click', { sprite: '' }) };
    }
    const players = need(game, on);
    return {
      outcomes: hitsOn(game, players),
      frames: SOON,
      isAnyEnough: any,
      obstacle: say('no-click', { sprite: players.name }),
    };
  },
});

/** A score that is worked out from counts of what has landed can only be lowered through those. */
function countLandings(game: Game, trial: Trial, drop: Outcome, score: Gauge, landings: number): void {
  const counts = drop.changes().filter((change) => isCounting(game, change) && !change.gauge.isList);
  if (counts.some(({ gauge }) => gauge === score)) return;
  for (const { gauge, by } of counts) {
    trial.do(setTo(gauge, reading(trial.now, gauge) + landings * by));
  }
}

/** Brings a variable to a value by letting one thing land, or else by setting it. Nothing more lands after that. */
function sinkTo(game: Game, gauge: Gauge, value: number, fallers: Players | undefined): Outcome {
  const [kind] = fallers?.kinds ?? [];
  const drop = kind && dropOf(game, kind);
  const cost = -(drop?.changeOf(gauge) ?? 0);
  const trial = drop && cost > 0 ? drop.trial.rewoundTo(drop.from) : begin(game).wait(seconds(1.2));
  const facts = { variable: gauge.name, value };
  trial.orders.delete(lifelineName(gauge));
  if (drop?.subject && cost > 0) {
    countLandings(game, trial, drop, gauge, (reading(trial.now, gauge) - value) / cost - 1);
    trial.do(setTo(gauge, value + cost), say('set-to', { ...facts, value: value + cost }));
    letFall(trial, drop.subject.serial);
    trial.until(() => reading(trial.now, gauge) <= value, seconds(4));
  } else {
    if (fallers) clearAway(trial, fallers.has);
    trial.do(setTo(gauge, value), say('set-to', facts));
  }
  const deed = say(cost > 0 ? 'let-sink' : 'set-to', facts);
  return new Outcome({
    trial,
    from: cost > 0 && drop ? drop.from : trial.frame,
    at: trial.frame,
    usual: drop?.events(SOON),
    deed,
  });
}

export const onSinking = occasion({
  name: 'on-sinking',
  help: 'A variable goes just `below` a value, and in another run further below it, as something in the role `by` lands.',
  example: '{ variable: score, below: 1, by: fruit, expect: [sound, stops] }',
  settings: ({ sprite, variable }) => ({ variable, below: z.number(), by: sprite.optional() }),
  bring(game, { variable, below, by }) {
    const [gauge] = need(game, variable);
    const outcomes = [below - 1, below - 2].map((value) => sinkTo(game, gauge, value, by?.find(game)));
    return { outcomes, frames: IN_THE_END, obstacle: variable.absence };
  },
});
