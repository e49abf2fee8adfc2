import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import { mainSurvey, openedAt, surveyOf, type Survey } from '../experiments/index.ts';
import { distinct, groupsOf, heightOf, median, pairs, spread, tracksIn, type Track } from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { inSeconds, seconds, type Point } from '../trial/index.ts';
import { fails, failsAlone, holds, holdsIf, seen, unreached } from '../verdicts/finding.ts';
import { check, flag } from './check.ts';
import { FIRST_STEP } from './returning.ts';

const say = defineMessages('spawning', {
  'no-clones':
    'I watched for {seconds, number} s, and {count, plural, =0 {no clone} one {only one clone} other {only # clones}} of {sprite} came.',
  'clones-every': 'A clone of {sprite} was made every {gap, number} s.',
  'wrong-gap': 'A clone of {sprite} was made every {gap, number} s. It should be every {every, number} s.',
  uneven:
    'The time between two clones of {sprite} went from {least, number} to {most, number} s. It should always be {every, number} s.',
  'not-at-top': '{sprite} appeared at y = {y, number}, which is not at the top.',
  'wrong-height': '{sprite} appeared at y = {y, number}. It should be y = {expected, number}.',
  'at-height': '{sprite} always appeared at the right height.',
  unseen: 'I never saw {sprite} appear on the stage.',
  random: 'I watched {sprite} appear {count, number} times, in many different places.',
  'same-place':
    'I watched {sprite} appear {count, number} times, {places, plural, one {always in the same place} other {in only # places}}.',
  'place-by-kind': 'Each kind of {sprite} always appeared in the same place.',
  'same-each-game': '{sprite} appeared in the same places in every game that I started.',
});

/** Something whose upper side is above this is at the top. */
const TOP = 130;
const GAP_TOLERANCE = 0.25;
const SHORT_SURVEY = seconds(10);
export const RUNS = [1, 2, 3];
/** Places this close count as one. */
const SAME_PLACE = 6;

/** Each time that the game itself brought one of some sprites onto the stage. */
export function appearancesIn({ trial, from, to }: Survey, { has }: Players): Track[] {
  // Those that were there before play began are taken from their first frame, once they have been placed.
  const began = openedAt({ trial, from });
  return tracksIn(trial, began, to, has)
    .filter(({ looks, start }) => looks.length >= 3 && start + looks.length > from + 2)
    .filter(({ first, start }) => !trial.hasPut(first.serial, start, start));
}

export const makesClones = check({
  name: 'makes-clones',
  help: 'A clone is made `every` so many seconds.',
  example: '{ of: fruit, every: 1 }',
  settings: ({ sprite }) => ({ of: sprite, every: z.number().positive() }),
  run(game, { of, every }) {
    const { sprites, name: sprite } = need(game, of);
    const { trial, from, to } = mainSurvey(game);
    const made = trial
      .eventsBetween(0, to)
      .filter((event) => event.kind === 'clone-made' && sprites.includes(event.clone.family.target));
    const evidence = seen(trial, (made[2] ?? made[0])?.frame ?? from + seconds(3), made.slice(0, 1));
    if (made.length < 3)
      return fails(say('no-clones', { sprite, count: made.length, seconds: inSeconds(to - from) }), evidence);
    // Later ones may come faster, as a bonus.
    const gaps = pairs(made.slice(0, 9)).map(([a, b]) => inSeconds(b.frame - a.frame));
    const facts = { sprite, every, gap: median(gaps), least: Math.min(...gaps), most: Math.max(...gaps) };
    const isRight = (gap: number): boolean => Math.abs(gap - every) <= GAP_TOLERANCE * every;
    if (gaps.slice(1).every(isRight)) return holds(say('clones-every', facts), evidence);
    return failsAlone(say(spread(gaps.slice(1)) > GAP_TOLERANCE * every ? 'uneven' : 'wrong-gap', facts), evidence);
  },
});

export const appearsAt = check({
  name: 'appears-at',
  help: 'Each time that one of a role appears, it is at the `top`, or at the given `y`. With `first`, only its first appearance counts.',
  example: '{ of: fruit, y: top }',
  settings: ({ sprite }) => ({ of: sprite, y: z.union([z.number(), z.literal('top')]), first: flag }),
  run(game, { of, y: expected, first: onlyFirst }) {
    const players = need(game, of);
    const sprite = players.name;
    const survey = mainSurvey(game);
    const all = appearancesIn(survey, players);
    const moving = all.filter(({ first, last }) => first.y !== last.y);
    const tracks = (moving.length > 0 ? moving : all).slice(0, onlyFirst ? 1 : Infinity);
    if (!tracks[0]) return unreached(['position'], say('unseen', { sprite }));
    const wrong = tracks.find(({ first }) =>
      expected === 'top'
        ? first.y + Math.min(heightOf(first) / 2, 60) < TOP
        : Math.abs(first.y - expected) > FIRST_STEP,
    );
    if (!wrong) return holds(say('at-height', { sprite }), seen(survey.trial, tracks[0].start + 3));
    const facts = { sprite, y: Math.round(wrong.first.y), expected };
    return fails(say(expected === 'top' ? 'not-at-top' : 'wrong-height', facts), seen(survey.trial, wrong.start));
  },
});

function placesAmong(looks: readonly Point[], axes: readonly ('x' | 'y')[]): number {
  const found: Point[] = [];
  for (const look of looks) {
    if (!found.some((place) => axes.every((axis) => Math.abs(place[axis] - look[axis]) <= SAME_PLACE)))
      found.push(look);
  }
  return found.length;
}

export const appearsAtRandom = check({
  name: 'appears-at-random',
  help: 'Each time that one of a role appears, it is in a new random place, or at a random `x` or `y`.',
  example: '{ of: fruit, along: x }',
  settings: ({ sprite }) => ({ of: sprite, along: z.enum(['x', 'y']).optional() }),
  run(game, { of, along }) {
    const players = need(game, of);
    const axes = along ? [along] : (['x', 'y'] as const);
    const runs = [mainSurvey(game), ...RUNS.map((run) => surveyOf(game, run, SHORT_SURVEY))].map((survey) =>
      appearancesIn(survey, players),
    );
    const [tracks = [], sprite] = [runs[0], players.name];
    const all = runs.flat();
    if (!all[0]) return unreached(['position'], say('unseen', { sprite }));
    const example = tracks[3] ?? all[0];
    const evidence = seen(example.trial, example.start + 3);
    for (const [{ name }, own] of groupsOf(all, ({ first }) => first.sprite)) {
      const inOneGame = own.filter(({ trial }) => trial === own[0].trial).map(({ first }) => first);
      const looks = inOneGame.length >= 6 ? inOneGame : own.map(({ first }) => first);
      const places = placesAmong(looks, axes);
      if (places < Math.min(3, looks.length - 1))
        return fails(say('same-place', { sprite: name, count: looks.length, places }), evidence);
    }
    const byCostume = [
      ...groupsOf(
        all.map(({ first }) => first),
        ({ picture }) => picture,
      ).values(),
    ].filter((looks) => looks.length >= 4);
    if (byCostume.length > 1 && byCostume.every((looks) => placesAmong(looks, axes) === 1))
      return fails(say('place-by-kind', { sprite }), evidence);
    const shortest = Math.min(...runs.map((run) => run.length).filter((count) => count > 0));
    const openings = runs.map((run) =>
      run
        .slice(0, shortest)
        .map(({ first }) => axes.map((axis) => Math.round(first[axis])))
        .join(),
    );
    const isVaried = distinct(openings).length > 1;
    return holdsIf(isVaried, say(isVaried ? 'random' : 'same-each-game', { sprite, count: all.length }), evidence);
  },
});
