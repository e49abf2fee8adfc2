import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import { opaqueBox, STAGE_HEIGHT } from '../../runtime/index.ts';
import { actorOf, begin, mainSurvey, meetingWith, openedAt, type Game } from '../experiments/index.ts';
import {
  heightOf,
  isAbout,
  isFall,
  median,
  movesOf,
  rounded,
  spread,
  tracksIn,
  widthOf,
  type Track,
} from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { inSeconds, seconds } from '../trial/index.ts';
import { fails, holds, holdsIf, seen, unreached, type Finding } from '../verdicts/finding.ts';
import { check, flag } from './check.ts';
import { appearancesIn } from './spawning.ts';
import { needSteering } from './steering.ts';

const say = defineMessages('falling', {
  'no-fall': 'I watched {sprite}, and it did not fall.',
  unseen: 'I never saw {sprite} on the stage.',
  pace: '{sprite} takes {seconds, number} s to fall down the stage.',
  'too-fast': '{sprite} falls down the stage in {seconds, number} s, which is too fast to catch.',
  'too-slow': '{sprite} takes {seconds, number} s to fall down the stage, which is too slow for a game.',
  'stops-high': '{sprite} never got lower than y = {y, number}.',
  step: '{sprite} falls by {moved, number} in each step.',
  'wrong-step': '{sprite} falls by {moved, number} in each step. It should be {step, number}.',
  straight: '{sprite} falls straight down.',
  crooked: '{sprite} goes sideways as it falls.',
  'no-catcher': '{player} cannot be seen while the game is on.',
  'catches-all': '{player} is {width, number} wide, so it catches nearly everything without being moved.',
  'too-small': '{player} is too small to see well.',
  'too-high': '{player} stands so high up that there is no time to catch anything.',
  fair: '{player} is {width, number} wide and stands at y = {y, number}: it can catch things, but has to be moved to do so.',
  waits: '{sprite} stayed hidden for {seconds, number} s before it fell.',
  'no-wait':
    '{sprite} stayed {how, select, hidden {hidden} other {still}} for {seconds, number} s before it fell. It should be {expected, number} s.',
  waited: '{sprite} waited {seconds, number} s before it fell.',
});

/** A fall that ends in the lowest quarter of the stage has reached the bottom, or the catcher's height. */
const BOTTOM = -STAGE_HEIGHT / 4;
/** Later ones may be faster, as a bonus. */
const EARLY_FALLS = 5;

function fallsOf(game: Game, players: Players): Track[] | Finding {
  const survey = mainSurvey(game);
  const tracks = tracksIn(survey.trial, survey.from, survey.to + 1, players.has);
  const falls = tracks.filter(isFall);
  if (falls.length > 0) return falls;
  if (!tracks[0]) return unreached(['position'], say('unseen', { sprite: players.name }));
  return fails(say('no-fall', { sprite: players.name }), seen(survey.trial, tracks[0].start + seconds(2)));
}

interface Falling {
  readonly sprite: string;
  readonly tracks: readonly Track[];
  readonly early: readonly Track[];
  readonly evidence: ReturnType<typeof seen>;
}

function fallsByStep({ sprite, early, evidence }: Falling, step: number): Finding {
  const moved = rounded(median(early.flatMap((track) => movesOf(track).flatMap(({ y }) => (y < 0 ? -y : [])))));
  return holdsIf(moved === step, say(moved === step ? 'step' : 'wrong-step', { sprite, moved, step }), evidence);
}

function fallsStraight({ sprite, early, evidence }: Falling): Finding {
  const isStraight = early.every(({ looks }) => spread(looks.slice(1).map(({ x }) => x)) < 2);
  return holdsIf(isStraight, say(isStraight ? 'straight' : 'crooked', { sprite }), evidence);
}

function framesToCross(track: Track): number {
  // One that lies at the bottom may go on twitching there.
  const low = track.last.y + (track.first.y - track.last.y) / 5;
  const down = track.looks.findIndex(({ y }) => y <= low);
  const frames = down - movesOf(track).findIndex(({ y }) => y < 0);
  return (frames * STAGE_HEIGHT) / (track.first.y - (track.looks[down]?.y ?? low));
}

function fallsWithin({ sprite, tracks, early, evidence }: Falling, [least, most]: [number, number]): Finding {
  const time = inSeconds(median(early.map(framesToCross)));
  if (time < least || time > most)
    return fails(say(time < least ? 'too-fast' : 'too-slow', { sprite, seconds: time }), evidence);
  const y = Math.round(Math.min(...tracks.map(({ last }) => last.y - heightOf(last) / 2)));
  return y > BOTTOM
    ? fails(say('stops-high', { sprite, y }), evidence)
    : holds(say('pace', { sprite, seconds: time }), evidence);
}

export const falls = check({
  name: 'falls',
  help: 'The members of a role fall down the stage: within some `seconds` (the least and the most), by exactly `step` at a time, or `straight` down.',
  example: '{ of: fruit, seconds: [0.6, 15] }',
  settings: ({ sprite }) => ({
    of: sprite,
    seconds: z.tuple([z.number(), z.number()]).optional(),
    step: z.number().positive().optional(),
    straight: flag,
  }),
  run(game, { of, seconds: range, step, straight }) {
    const players = need(game, of);
    const tracks = fallsOf(game, players);
    if ('verdict' in tracks) return tracks;
    const first = tracks[0] as Track;
    const evidence = seen(first.trial, first.start + (first.looks.length >> 1));
    const falling = { sprite: players.name, tracks, early: tracks.slice(0, EARLY_FALLS), evidence };
    const findings = [
      ...(step === undefined ? [] : [fallsByStep(falling, step)]),
      ...(straight ? [fallsStraight(falling)] : []),
      ...(range ? [fallsWithin(falling, range)] : []),
    ];
    return findings.find(({ verdict }) => verdict !== 'pass') ?? findings[0] ?? fallsWithin(falling, [0, Infinity]);
  },
});

/** A catcher wider than this share of the ground that things fall on hardly needs moving. */
const WIDEST_SHARE = 0.75;
const GROUND_WIDTH = 440;
const NARROWEST = 12;
const HIGHEST = 70;

export const catchesFairly = check({
  name: 'catches-fairly',
  help: 'The player is seen, and is sized and placed so that catching things is possible but not automatic.',
  example: '{ what: fruit }',
  settings: ({ sprite }) => ({ what: sprite }),
  run(game, { what }) {
    const steering = needSteering(game);
    const trial = begin(game).wait(seconds(1));
    const actor = actorOf(trial, steering.player);
    const player = steering.player.name;
    const evidence = seen(trial);
    if (!actor || actor.effects.ghost >= 100) return fails(say('no-catcher', { player }), evidence);
    const box = opaqueBox(actor);
    const facts = { player, width: Math.round(box.right - box.left), y: Math.round(actor.y) };
    const fallers = steering.isSideways ? what.find(game) : need(game, what);
    const fallerWidth = median(fallers?.kinds.map(({ tracks }) => widthOf(tracks[0].first)) ?? []);
    if (facts.width + Math.min(fallerWidth, 60) > WIDEST_SHARE * GROUND_WIDTH + 60)
      return fails(say('catches-all', facts), evidence);
    if (facts.width < NARROWEST) return fails(say('too-small', facts), evidence);
    const isHigh = steering.isSideways && (box.top + box.bottom) / 2 > HIGHEST;
    const meeting = fallers?.kinds[0] && meetingWith(game, fallers.kinds[0]);
    return isHigh
      ? fails(say('too-high', facts), evidence)
      : holds(say('fair', facts), meeting ? seen(meeting.trial, meeting.from) : evidence);
  },
});

export const waitsAtStart = check({
  name: 'waits-at-start',
  help: 'A falling sprite waits some `seconds` before its first fall, out of sight if `hidden`.',
  example: '{ of: banana, seconds: 1, hidden: true }',
  settings: ({ sprite }) => ({ of: sprite, seconds: z.number().positive(), hidden: flag }),
  run(game, { of, seconds: expected, hidden }) {
    const players = need(game, of);
    const tracks = fallsOf(game, players);
    if ('verdict' in tracks) return tracks;
    const survey = mainSurvey(game);
    const all = appearancesIn(survey, players);
    const fall = all.find(isFall) ?? (tracks[0] as Track);
    const began = openedAt(survey) - 1;
    const falling = fall.start + movesOf(fall).findIndex(({ y }) => y < 0);
    const unseen = survey.trial.moments.slice(began + 1, falling + 1).filter(({ looks }) => !looks.some(players.has));
    const facts = {
      sprite: players.name,
      expected,
      how: hidden ? 'hidden' : 'still',
      seconds: inSeconds(hidden ? unseen.length : falling - began),
    };
    const isRight = isAbout(facts.seconds, expected);
    return holdsIf(
      isRight,
      say(isRight ? (hidden ? 'waits' : 'waited') : 'no-wait', facts),
      seen(survey.trial, began + seconds(expected / 2)),
    );
  },
});
