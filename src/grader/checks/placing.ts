import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import { begin, lookOf, openedAt, surveyOf, type Survey } from '../experiments/index.ts';
import { distance, distinct, groupsOf, spread, tracksIn, travelOf } from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { oneOrMore } from '../rubric/settings.ts';
import { seconds, type Look } from '../trial/index.ts';
import { fails, holds, holdsIf, seen } from '../verdicts/finding.ts';
import { check, flag } from './check.ts';
import { FIRST_STEP } from './returning.ts';
import { RUNS, appearancesIn } from './spawning.ts';

const say = defineMessages('placing', {
  'random-start': 'I started the game {runs, number} times, and {sprite} began somewhere else each time.',
  'fixed-start': 'I started the game {runs, number} times, and {sprite} began in the same place each time.',
  'on-each-other': 'Several of {sprite} began in one and the same place.',
  place: '{sprite} starts at x = {x, number}, y = {y, number}.',
  'wrong-place':
    '{sprite} starts at x = {x, number}, y = {y, number}. It should be x = {wantedX, number}, y = {wantedY, number}.',
  unseen: 'I never saw {sprite} on the stage.',
});

/** Something that keeps this near its place is not going anywhere. */
const WOBBLE = 15;
/** Sprites get this long to find their places. */
const SETTLING = seconds(0.5);

/** Whether a sprite or clone ever leaves its place, by steps or by jumps, once play is under way. */
export function isRestless({ trial, from, to }: Survey, serial: number, axis?: 'x' | 'y'): boolean {
  const looks = tracksIn(trial, from + SETTLING, to, (look) => look.serial === serial).flatMap((track) =>
    track.looks.slice(3),
  );
  return (axis ? [axis] : (['x', 'y'] as const)).some((each) => spread(looks.map((look) => look[each])) > WOBBLE);
}

/** Where each began. One that was already on its way behind the start screen began at the flag. */
function startingLooks(survey: Survey, players: Players, onlyStill: boolean): Look[] {
  const { trial, from } = survey;
  const early = tracksIn(trial, 1, openedAt(survey) - 1, players.has).filter(
    (track) => !track.isOver && travelOf(track) > WOBBLE,
  );
  const tracks = appearancesIn(survey, players).filter(
    ({ start, looks }) => start + looks.length > from + SETTLING || start > from,
  );
  const firsts = distinct(tracks, ({ first }) => first.serial).filter(
    ({ first }) => !onlyStill || !isRestless(survey, first.serial),
  );
  return firsts.map(({ first, last, looks }) => {
    const before = early.find((track) => track.last.serial === first.serial && distance(track.last, first) < WOBBLE);
    return onlyStill ? last : (before?.first ?? looks[1] ?? first);
  });
}

export const startsAtRandom = check({
  name: 'starts-at-random',
  help: 'Every sprite and clone of the roles begins each game in another place. Of the roles under `still`, only those that stay put are looked at. With `apart`, no two begin in one place.',
  example: '{ of: item, still: danger }',
  settings: ({ sprite }) => ({ of: oneOrMore(sprite), still: oneOrMore(sprite).default([]), apart: flag }),
  run(game, { of, still, apart }) {
    const surveys = RUNS.map((run) => surveyOf(game, run, seconds(5)));
    const groups = [
      ...of.map((role) => ({ players: need(game, role), onlyStill: false })),
      ...still.flatMap((role) => [role.find(game) ?? []].flat().map((players) => ({ players, onlyStill: true }))),
    ];
    const { trial, from } = surveys[0] as Survey;
    const runs = RUNS.length;
    const evidence = seen(trial, from + seconds(1));
    for (const { players, onlyStill } of groups) {
      const [first = [], ...others] = surveys.map((survey) => startingLooks(survey, players, onlyStill));
      const isFixed = (look: Look): boolean =>
        others.every((looks) =>
          looks.some((other) => other.sprite === look.sprite && distance(other, look) < (onlyStill ? 1 : FIRST_STEP)),
        );
      // Of a sprite with its clones, one may stand where it was left, and on a grid some places recur.
      const fixed = [...groupsOf(first, ({ sprite }) => sprite)].find(
        ([, looks]) => looks.filter(isFixed).length > looks.length / 2,
      );
      if (fixed) return fails(say('fixed-start', { sprite: fixed[0].name, runs }), evidence);
      const isHeaped = (looks: readonly Look[]): boolean =>
        looks.length > 1 &&
        looks.some(
          (look) => looks.filter((other) => distance(look, other) <= WOBBLE).length > Math.max(1, looks.length / 2),
        );
      if (apart && [first, ...others].every(isHeaped))
        return fails(say('on-each-other', { sprite: players.name }), evidence);
    }
    return holds(say('random-start', { sprite: groups.map(({ players }) => players.name).join(', '), runs }), evidence);
  },
});

export const startsAtPlace = check({
  name: 'starts-at-place',
  help: 'A sprite is at this place when play begins.',
  example: '{ of: bowl, x: 0, y: -145 }',
  settings: ({ sprite }) => ({ of: sprite, x: z.number(), y: z.number() }),
  run(game, { of, x: wantedX, y: wantedY }) {
    const { sprites, name: sprite } = need(game, of);
    const trial = begin(game);
    const look = lookOf(trial, sprites[0]);
    if (!look) return fails(say('unseen', { sprite }), seen(trial));
    const facts = { sprite, x: Math.round(look.x), y: Math.round(look.y), wantedX, wantedY };
    const isThere = facts.x === wantedX && facts.y === wantedY;
    return holdsIf(isThere, say(isThere ? 'place' : 'wrong-place', facts), seen(trial));
  },
});
