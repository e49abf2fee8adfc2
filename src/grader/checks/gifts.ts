import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import {
  chanceAt,
  effectsOf,
  kindsIn,
  meet,
  meetingWith,
  remembered,
  surveyOf,
  type Game,
  type Kind,
  type Meeting,
} from '../experiments/index.ts';
import { distance, distinct, reading, tracksIn } from '../observations/index.ts';
import { gainIn, isThing, need, type Players } from '../roles/index.ts';
import { seconds, setTo, type Look } from '../trial/index.ts';
import { holds, holdsIf, seen } from '../verdicts/finding.ts';
import { check, notFound } from './check.ts';

const say = defineMessages('gifts', {
  raises: 'I made the player touch {sprite}, and {variable} went up.',
  'nothing-raises': 'Nothing that I made the player touch raised {variable}.',
  gifts: '{count, number} kinds of helpful thing turned up, in random places.',
  'few-gifts':
    '{count, plural, =0 {No helpful thing} one {Only one kind of helpful thing} other {Only # kinds of helpful thing}} turned up at random.',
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
        start?.do(setTo(gauge, reading(start.now, gauge) + hit));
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
    const count = gifts.length;
    const example = gifts[0]?.meeting;
    return holdsIf(
      count >= kinds,
      say(count >= kinds ? 'gifts' : 'few-gifts', { count }),
      example && seen(example.trial, example.from),
    );
  },
});
