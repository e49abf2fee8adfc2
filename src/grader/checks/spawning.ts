import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import type { Actor } from '../../runtime/index.ts';
import {
  actorOf,
  begin,
  bringPlayer,
  mainSurvey,
  openedAt,
  surveyOf,
  sustained,
  type Game,
  type Steering,
  type Survey,
} from '../experiments/index.ts';
import {
  best,
  distance,
  distinct,
  groupsOf,
  heightOf,
  median,
  pairs,
  spread,
  tracksIn,
  travelOf,
  type Track,
} from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { oneOrMore } from '../rubric/settings.ts';
import { inSeconds, seconds, type Look, type Point, type Trial } from '../trial/index.ts';
import { fails, holds, holdsIf, seen, unreached } from '../verdicts/finding.ts';
import { check, flag } from './check.ts';
import { FIRST_STEP } from './effects.ts';
import { needSteering } from './steering.ts';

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
  'random-start': 'I started the game {runs, number} times, and {sprite} began somewhere else each time.',
  'fixed-start': 'I started the game {runs, number} times, and {sprite} began in the same place each time.',
  'on-each-other': 'Several of {sprite} began in one and the same place.',
  safe: 'I stood wherever {sprite} was about to appear, and it never appeared on top of {player}.',
  unsafe: 'I stood at x = {x, number}, y = {y, number}, and {sprite} appeared right on top of {player}.',
});

/** Something whose upper side is above this is at the top. */
const TOP = 130;
const GAP_TOLERANCE = 0.25;
const SHORT_SURVEY = seconds(10);
const RUNS = [1, 2, 3];
/** Places this close count as one. */
const SAME_PLACE = 6;

function wasPut({ trial, start, first }: Track): boolean {
  return trial.steps.some((step) => step.frame === start && 'put' in step && step.put === first.serial);
}

/** Each time that the game itself brought one of some sprites onto the stage. */
export function appearancesIn({ trial, from, to }: Survey, { has }: Players): Track[] {
  // Those that were there before play began are taken from their first frame, once they have been placed.
  const began = openedAt({ trial, from });
  return tracksIn(trial, began, to, has)
    .filter(({ looks, start }) => looks.length >= 3 && start + looks.length > from + 2)
    .filter((track) => !wasPut(track));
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
    return fails(say(spread(gaps.slice(1)) > GAP_TOLERANCE * every ? 'uneven' : 'wrong-gap', facts), evidence);
  },
});

export const appearsAt = check({
  name: 'appears-at',
  help: 'Each time that one of a role appears, it is at the `top`, or at the given `y`. With `first`, only its first appearance counts.',
  example: '{ of: fruit, y: top }',
  settings: ({ sprite }) => ({ of: sprite, y: z.union([z.number(), z.literal('top')]), first: flag }),
  run(game, { of, y: expected, first: onlyFirst }) {
    const players = need(game, of);
    const [sprite, survey] = [players.name, mainSurvey(game)];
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
    const [{ trial, from }, runs] = [surveys[0] as Survey, RUNS.length];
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
        looks.length > 1 && placesAmong(looks, ['x', 'y']) <= looks.length / 2;
      if (apart && [first, ...others].every(isHeaped))
        return fails(say('on-each-other', { sprite: players.name }), evidence);
    }
    return holds(say('random-start', { sprite: groups.map(({ players }) => players.name).join(', '), runs }), evidence);
  },
});

/** One that appears this near the player's middle is on top of it. */
const ON_TOP = 22;
const AMBUSHES = 8;
const GAMES_BEGUN = 24;
/** The player takes its stand this long before something is due. */
const LYING_IN_WAIT = seconds(1.5);

/** Watches a run in which the player can be touched, and takes each newcomer away once it has appeared. */
function watchArrivals(
  trial: Trial,
  { player }: Steering,
  { sprites }: Players,
  frames: number,
): { arrivals: (Point & { frame: number })[]; isUnsafe: boolean } {
  const members = (): Actor[] => sprites.flatMap(({ id }) => trial.runtime.cast.families.get(id)?.members ?? []);
  const arrivals: (Point & { frame: number })[] = [];
  const known = new Set<number>();
  for (const end = trial.frame + frames; trial.frame < end;) {
    const before = members();
    for (const { serial, isClone, visible } of before)
      if (visible && known.add(serial) && isClone) trial.do({ remove: serial });
    const made = trial
      .wait(1)
      .eventsBetween(trial.frame - 1)
      .flatMap((event) => (event.kind === 'clone-made' ? event.clone : []));
    const standing = actorOf(trial, player) ?? trial.runtime.cast.families.get(player.id)?.original;
    for (const actor of distinct([...before, ...made])) {
      if (!actor.visible || known.has(actor.serial) || !sprites.includes(actor.family.target)) continue;
      arrivals.push({ x: actor.x, y: actor.y, frame: trial.frame });
      if (standing && distance(actor, standing) < ON_TOP) return { arrivals, isUnsafe: true };
    }
    if (trial.runtime.isIdle) break;
  }
  return { arrivals, isUnsafe: false };
}

function unshielded(trial: Trial): Trial {
  trial.do({ shield: null, except: [] });
  return trial;
}

/** Chance is the same wherever the player stands, so it can stand just where a newcomer is due. */
function ambush(game: Game, steering: Steering, players: Players): Trial | undefined {
  const scouted = unshielded(sustained(game));
  const from = scouted.frame;
  const { arrivals, isUnsafe } = watchArrivals(scouted, steering, players, seconds(18));
  if (isUnsafe) return scouted;
  const due = distinct(
    arrivals.filter(({ frame }) => frame > from + 5),
    ({ x, y }) => `${Math.round(x / 60)} ${Math.round(y / 60)}`,
  );
  for (const { frame, ...place } of due.slice(-AMBUSHES)) {
    const trial = scouted.rewoundTo(Math.max(from, frame - LYING_IN_WAIT));
    trial.do({ shield: steering.party, except: [] });
    bringPlayer(game, trial, steering, place);
    if (watchArrivals(unshielded(trial), steering, players, Math.max(frame + 3 - trial.frame, seconds(4))).isUnsafe)
      return trial;
  }
  // Those that only come at the start are met by starting many games.
  for (let run = 1; run <= (due.length < 2 ? GAMES_BEGUN : 0); run++) {
    const trial = begin(game, run, { shield: [] });
    const start = trial.rewoundTo(Math.max(1, trial.frame - steering.delay));
    if (watchArrivals(start, steering, players, steering.delay + seconds(2)).isUnsafe) return start;
  }
  return undefined;
}

export const appearsSafely = check({
  name: 'appears-safely',
  help: 'None of a role appears on top of the player, wherever the player stands.',
  example: '{ of: zombie }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const [players, steering] = [need(game, of), needSteering(game)];
    const facts = { sprite: players.name, player: steering.player.name };
    const track = best(appearancesIn(mainSurvey(game), players).slice(0, 3), ({ start }) => start);
    if (!track) return unreached(['position'], say('unseen', facts));
    const trial = ambush(game, steering, players);
    if (!trial) return holds(say('safe', facts), seen(track.trial, track.start));
    const { x = 0, y = 0 } = trial.runtime.cast.families.get(steering.player.id)?.original ?? {};
    return fails(say('unsafe', { ...facts, x: Math.round(x), y: Math.round(y) }), seen(trial));
  },
});
