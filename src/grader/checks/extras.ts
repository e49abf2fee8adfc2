import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import {
  countdownOf,
  effectsOf,
  finalTouch,
  kindsIn,
  meet,
  meetingWith,
  remembered,
  chanceAt,
  surveyOf,
  type Game,
  type Kind,
  type Meeting,
} from '../experiments/index.ts';
import {
  best,
  distance,
  distinct,
  length,
  median,
  movesOf,
  pairs,
  sum,
  reading,
  tracksIn,
  type Track,
} from '../observations/index.ts';
import { gainIn, isThing, need, type Players } from '../roles/index.ts';
import { seconds, type Look, type Trial } from '../trial/index.ts';
import { fails, holds, holdsIf, seen } from '../verdicts/finding.ts';
import { check, notFound } from './check.ts';
import { wholeCollection } from './occasions.ts';

const say = defineMessages('extras', {
  survives: 'The player survived a touch of {sprite}, and more touches ended the game.',
  'one-hit': 'One touch of {sprite} decides the game, so there are no hit points.',
  raises: 'I made the player touch {sprite}, and {variable} went up.',
  'nothing-raises': 'Nothing that I made the player touch raised {variable}.',
  gifts: '{count, number} kinds of helpful thing turned up, in random places.',
  'few-gifts':
    '{count, plural, =0 {No helpful thing} one {Only one kind of helpful thing} other {Only # kinds of helpful thing}} turned up at random.',
  faster: '{sprite} moved at {early, number} at first, and at {late, number} later on.',
  stronger: 'Later in the game, a new kind of {sprite} turned up.',
  'no-harder': '{sprite} stayed the same all through the game.',
  more: 'After I had picked everything up, the game went on with {late, number} dangers in place of {early, number}.',
  'no-more': 'Picking things up never brought more dangers.',
});

export const hasHitPoints = check({
  name: 'has-hit-points',
  help: 'One touch of a role does not end the game, but several do.',
  example: '{ against: danger }',
  settings: ({ sprite }) => ({ against: sprite }),
  run(game, { against }) {
    const { kinds, has, name: sprite } = need(game, against);
    const meetings = kinds.slice(0, 3).flatMap((kind) => meetingWith(game, kind) ?? []);
    const survived = meetings.find((meeting) => {
      const last = finalTouch(game, meeting, has);
      return last !== meeting && (effectsOf(game, last).stops || effectsOf(game, last).news === 'game-over');
    });
    const example = survived ?? meetings[0];
    return holdsIf(
      !!survived,
      say(survived ? 'survives' : 'one-hit', { sprite }),
      example && seen(example.trial, example.at + 5),
    );
  },
});

/** Things that turn up now and then may miss any one game. */
const RUNS = [0, 1, 2];
const WATCHING = seconds(30);

/** The kinds of thing that go when the player touches them and do it no harm, with each run's first meeting. */
const giftsOf = remembered(
  (game, dangers: Players | undefined, harm: Meeting | undefined): { kind: Kind; meeting: Meeting }[] => {
    const isNew = (look: Look): boolean => !dangers?.has(look);
    const kinds = RUNS.flatMap((run) => kindsIn(surveyOf(game, run, WATCHING), isNew)).filter(isThing);
    const guise = ({ tracks }: Kind): string => `${tracks[0].first.sprite.id} ${tracks[0].last.costume}`;
    return distinct(kinds, guise).flatMap((kind) => {
      const chance = chanceAt(kind, 0);
      const start = chance?.track.trial.rewoundTo(chance.frame);
      // Nothing can be made up to a player who has lost nothing.
      for (const gauge of harm ? effectsOf(game, harm).lowers : []) {
        const hit = harm?.changes().find((change) => change.gauge === gauge)?.by ?? 0;
        start?.do({ set: gauge.id, of: gauge.owner, to: reading(start.now, gauge) + hit });
      }
      const meeting = start && chance && meet(game, start, chance.track.first.serial);
      return meeting?.isFelt && meeting.departure() && effectsOf(game, meeting).news !== 'game-over'
        ? { kind, meeting }
        : [];
    });
  },
);

function giftsBeside(game: Game, dangers: Players | undefined): ReturnType<typeof giftsOf> {
  return giftsOf(game, dangers, dangers?.kinds[0] && meetingWith(game, dangers.kinds[0]));
}

export const somethingRaises = check({
  name: 'something-raises',
  help: 'Something that the player can pick up raises a variable, such as the time or the health. `besides` names the dangers.',
  example: '{ variable: time, besides: danger }',
  settings: ({ variable, sprite }) => ({ variable, besides: sprite.optional() }),
  run(game, { variable, besides }) {
    const gauges = need(game, variable);
    const gift = giftsBeside(game, besides?.find(game)).find(({ meeting }) =>
      gauges.some((gauge) => gainIn(meeting, gauge) > 0),
    );
    if (!gift) return notFound(game, say('nothing-raises', { variable: gauges[0].name }));
    const { trial, at, subject } = gift.meeting;
    return holds(
      say('raises', { variable: gauges[0].name, sprite: subject?.sprite.name ?? '' }),
      seen(trial, at + 2, gift.meeting.events(10)),
    );
  },
});

export const randomGifts = check({
  name: 'random-gifts',
  help: 'Things of several kinds, which the player can pick up without harm, turn up in random places.',
  example: '{ besides: zombie, kinds: 2 }',
  settings: ({ sprite }) => ({ besides: sprite.optional(), kinds: z.number().default(2) }),
  run(game, { besides, kinds }) {
    const isRandom = ({ has }: Kind): boolean => {
      const firsts = RUNS.map((run) => surveyOf(game, run, WATCHING)).flatMap(({ trial, from, to }) =>
        tracksIn(trial, from, to, has),
      );
      return firsts.length === 1 || firsts.some(({ first }) => distance(first, firsts[0]?.first ?? first) > 20);
    };
    const gifts = giftsBeside(game, besides?.find(game)).filter(({ kind }) => isRandom(kind));
    const [count, example] = [gifts.length, gifts[0]?.meeting];
    return holdsIf(
      count >= kinds,
      say(count >= kinds ? 'gifts' : 'few-gifts', { count }),
      example && seen(example.trial, example.from),
    );
  },
});

/** In steps a frame: the usual step, or for one that hops and waits, the step shared over the usual wait. */
function paceOf(track: Track): number {
  const steps = movesOf(track).map(length);
  const frames = steps.flatMap((step, frame) => (step > 0 ? frame : []));
  return median(steps.filter((step) => step > 0)) / (median(pairs(frames).map(([a, b]) => b - a)) || 1);
}

export function speedOf(tracks: readonly Track[]): number {
  const speeds = tracks.map(paceOf).filter((speed) => speed > 0);
  return sum(speeds) / (speeds.length || 1);
}

export const getsHarder = check({
  name: 'gets-harder',
  help: 'As time passes, or as the variable `with` rises, the members of a role get faster or a new kind of them appears.',
  example: '{ of: zombie, with: kills }',
  settings: ({ sprite, variable }) => ({ of: sprite, with: variable.optional() }),
  run(game, { of, with: variable }) {
    const { sprites, name: sprite } = need(game, of);
    const { trial: natural, from, zero, end } = countdownOf(game);
    const to = Math.min(zero ?? Infinity, end ?? Infinity, from + seconds(60)) - 2;
    const [gauge] = variable?.find(game) ?? [];
    const runs = [natural];
    if (gauge) {
      const trial = natural.rewoundTo(from + seconds(2));
      for (let count = 1; trial.frame < to; count++)
        trial.wait(Math.max(5, (to - from) >> 5)).do({ set: gauge.id, of: gauge.owner, to: count });
      runs.push(trial);
    }
    const third = Math.floor((to - from) / 3);
    const between = (trial: Trial, start: number, stop: number): Track[] =>
      tracksIn(trial, start, stop, (look) => sprites.includes(look.sprite));
    for (const trial of runs) {
      const [before, after] = [between(trial, from, from + third), between(trial, to - third, to)];
      const [early = 0, late = 0] = [before, after].map((tracks) => Math.round(10 * speedOf(tracks)) / 10);
      const fastest = speedOf([best(before, (track) => speedOf([track]))].flatMap((track) => track ?? []));
      if (early > 0 && late > 1.1 * early && late > fastest)
        return holds(say('faster', { sprite, early, late }), seen(trial, to - 30));
      const known = new Set(before.map(({ first }) => `${first.sprite.id} ${Math.round(first.size / 20)}`));
      const newcomer = after.find(({ first }) => !known.has(`${first.sprite.id} ${Math.round(first.size / 20)}`));
      if (newcomer && before.length > 2) return holds(say('stronger', { sprite }), seen(trial, newcomer.start + 10));
    }
    return fails(say('no-harder', { sprite }), seen(natural, to));
  },
});

export const moreAfterCollecting = check({
  name: 'more-after-collecting',
  help: 'When everything in the role `after` has been picked up, the game goes on with more things to avoid.',
  example: '{ after: item }',
  settings: ({ sprite }) => ({ after: sprite }),
  run(game, { after }) {
    const things = need(game, after);
    const { outcomes } = wholeCollection(game, things);
    const counts = outcomes.map(
      ({ trial, from }) =>
        trial.at(from).looks.filter((look) => look.isSeen && !things.sprites.includes(look.sprite)).length - 1,
    );
    const firstLot = outcomes[0]?.trial.at(outcomes[0].from).looks.filter(things.has).length ?? 0;
    const [early, late, last] = [
      Math.max(...counts.slice(0, firstLot)),
      Math.max(...counts.slice(firstLot)),
      outcomes.at(-1),
    ];
    return holdsIf(
      late > early,
      late > early ? say('more', { early, late }) : say('no-more'),
      last && seen(last.trial, last.from),
    );
  },
});
