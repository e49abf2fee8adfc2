import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import {
  arrivalsIn,
  remembered,
  roundWith,
  settingsOf,
  usualRound,
  type Choice,
  type Round,
  type Setting,
} from '../experiments/index.ts';
import {
  best,
  colourOf,
  distinct,
  gapsBetween,
  groupsOf,
  meansNo,
  median,
  pairs,
  rankOfPace,
  speaksOfSpeed,
  spread,
  sum,
  type Track,
} from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { seconds, type Look } from '../trial/index.ts';
import { fails, holds, unreached, type Finding } from '../verdicts/finding.ts';
import { check } from './check.ts';
import { durationOf, seenInRound } from './duration.ts';

const say = defineMessages('choices', {
  'no-rate': 'I tried every setting, and {sprite} always came at the same pace.',
  'few-rates': '{setting} gives only {count, number} different paces. It should give {expected, number}.',
  unordered: '{setting} gives one every {gaps} s. Each step should be quicker than the one before.',
  rates: '{setting} gives one every {gaps} s.',
  'always-turned': 'I tried every setting, and {sprite} always came at varied rotations.',
  'never-turned': 'I tried every setting, and {sprite} never came at varied rotations.',
  backwards: '{sprite} comes at varied rotations when {setting} is not ticked, and not when it is.',
  turned: '{sprite} came at varied rotations with {setting} on, and always the same way up with it off.',
  'no-colour': 'I tried every setting, and none changed the colour of {sprite}.',
  'few-colours': '{setting} gives only {count, number} different colours for its {choices, number} choices.',
  colours: '{setting} gave {sprite} {count, number} different colours.',
  unseen: 'I never saw {sprite} appear.',
});

const WATCHING = seconds(24);

interface Tasting {
  readonly setting: Setting;
  readonly results: readonly { readonly choice: Choice; readonly round: Round; readonly tracks: readonly Track[] }[];
}

/** A round for each choice of each setting but the duration, which is made long. */
const tastingsOf = remembered((game, players: Players): Tasting[] => {
  const timing = durationOf(game, players);
  const long = timing?.works ? (timing.setting.typed?.('30') ?? timing.rounds.at(-1)?.choice) : undefined;
  const others = settingsOf(game, players.sprites).filter((setting) => !(timing?.works && setting === timing.setting));
  return others.map((setting) => ({
    setting,
    results: setting.choices.map((choice) => {
      const round = roundWith(game, players.has, long ? [long, choice] : [choice], { most: WATCHING });
      return { choice, round, tracks: arrivalsIn(round, players.has) };
    }),
  }));
});

/** The frames from one arrival to the next: the usual number if they come steadily, or else the average. */
function gapOf(tracks: readonly Track[]): number {
  const bySprite = [...groupsOf(tracks, ({ first }) => first.sprite).values()].map(gapsBetween);
  const keepOwnTime = bySprite.length > 1 && bySprite.every((own) => own.length >= 2 && spread(own) <= 1);
  if (keepOwnTime) return 1 / sum(bySprite.map((own) => 1 / median(own)));
  const gaps = gapsBetween(tracks);
  const least = Math.min(...gaps);
  // One that comes again just where it was cannot be seen to, which doubles a gap.
  const isSteady = least > 3 && gaps.every((gap) => Math.abs(gap / least - Math.round(gap / least)) <= 0.1 + 1 / least);
  return isSteady ? median(gaps.map((gap) => gap / Math.round(gap / least))) : sum(gaps) / gaps.length;
}

function judgePaces({ setting, results }: Tasting, expected: number): Finding & { readonly count: number } {
  const paced = results
    .filter(({ tracks }) => tracks.length >= 2)
    .map((result) => ({ ...result, gap: gapOf(result.tracks), rank: rankOfPace(result.choice.label) }));
  const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= Math.max(0.5, 0.04 * a);
  const different = paced.filter(({ gap }, index) => !paced.slice(0, index).some((other) => isSame(gap, other.gap)));
  const ranked = distinct(
    paced.filter(({ rank }) => rank !== undefined),
    ({ rank }) => rank,
  ).toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const isRanked = ranked.length >= 4;
  const ordered = isRanked ? ranked : setting.form === 'listed' ? paced : different.toSorted((a, b) => b.gap - a.gap);
  const facts = {
    setting: setting.name,
    count: different.length,
    expected,
    gaps: ordered.map(({ gap }) => (gap / seconds(1)).toFixed(2).replace(/\.?0+$/, '')).join(', '),
  };
  const evidence = paced.at(-1) && seenInRound((paced.at(-1) as (typeof paced)[0]).round);
  if (different.length < expected) return { ...fails(say('few-rates', facts), evidence), count: different.length };
  const quickens = pairs(ordered).every(([a, b]) => b.gap <= a.gap);
  const slows = pairs(ordered).every(([a, b]) => b.gap >= a.gap) && !isRanked && !speaksOfSpeed(setting.name);
  return {
    ...(quickens || slows ? holds(say('rates', facts), evidence) : fails(say('unordered', facts), evidence)),
    count: different.length,
  };
}

export const setsPace = check({
  name: 'sets-pace',
  help: 'One setting picks among so many paces at which a role appears, each quicker than the one before.',
  example: '{ of: object, paces: 5 }',
  settings: ({ sprite }) => ({ of: sprite, paces: z.number().default(2) }),
  run(game, { of, paces }) {
    const players = need(game, of);
    const findings = tastingsOf(game, players).map((tasting) => judgePaces(tasting, paces));
    const found = best(findings, ({ count, verdict }) => count + (verdict === 'pass' ? 100 : 0));
    return found && found.count > 1
      ? found
      : fails(say('no-rate', { sprite: players.name }), seenInRound(usualRound(game, players.has)));
  },
});

/** How one looks once it has popped up. */
function settled({ looks, last }: Track): Look {
  return looks[4] ?? last;
}

function isTurnedAbout(tracks: readonly Track[]): boolean {
  const turnOf = ({ rotationStyle, direction }: Look): number =>
    rotationStyle === 'all around' ? Math.round(direction / 3) : 0;
  const kinds = [...groupsOf(tracks.map(settled), ({ picture }) => picture).values()];
  return (
    kinds.some((looks) => distinct(looks.map(turnOf)).length > 1) &&
    distinct(tracks.map(settled).map(turnOf)).length > 2
  );
}

export const setsRotation = check({
  name: 'sets-rotation',
  help: 'The members of a role appear at varied rotations when a setting is on, and not when it is off.',
  example: '{ of: object }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const players = need(game, of);
    const sprite = players.name;
    const usual = usualRound(game, players.has);
    for (const { setting, results } of tastingsOf(game, players)) {
      const telling = results.filter(({ tracks }) => tracks.length >= 5);
      const [on, off] = [true, false].map((wanted) => telling.find(({ tracks }) => isTurnedAbout(tracks) === wanted));
      if (!on || !off) continue;
      const facts = { sprite, setting: setting.name };
      const isBackwards =
        meansNo(String(on.choice.value ?? on.choice.label)) && !meansNo(String(off.choice.value ?? off.choice.label));
      return isBackwards
        ? fails(say('backwards', facts), seenInRound(on.round))
        : holds(say('turned', facts), seenInRound(on.round));
    }
    const tracks = arrivalsIn(usual, players.has);
    if (tracks.length === 0) return unreached(['direction'], say('unseen', { sprite }));
    return fails(say(isTurnedAbout(tracks) ? 'always-turned' : 'never-turned', { sprite }), seenInRound(usual));
  },
});

/** Two average colours this near, over red, green and blue together, look the same. */
const SAME_COLOUR = 12;
const SEVERAL = 3;

/** Whether most colours of one round came in another too. Chance is the same in each, so random colours do. */
function isMostlyIn(palette: readonly number[][], other: readonly number[][]): boolean {
  const isNear = (a: number[], b: number[]): boolean =>
    sum(a.map((value, channel) => Math.abs(value - (b[channel] ?? 0)))) < SAME_COLOUR;
  return palette.filter((colour) => other.some((its) => isNear(colour, its))).length > 0.6 * palette.length;
}

export const setsColour = check({
  name: 'sets-colour',
  help: 'One setting picks among several colours for the members of a role that appear afterwards.',
  example: '{ of: object }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const players = need(game, of);
    const counted = tastingsOf(game, players).map(({ setting, results }) => {
      const palettes = results
        .filter(({ tracks }) => tracks.length >= 3)
        .map(({ tracks }) => tracks.slice(0, 12).map(settled).map(colourOf));
      const count = palettes.filter(
        (palette, index) =>
          !palettes.slice(0, index).some((other) => isMostlyIn(palette, other) || isMostlyIn(other, palette)),
      ).length;
      return { setting, results, count };
    });
    const found = best(counted, ({ count }) => count);
    if (!found || found.count < 2)
      return fails(say('no-colour', { sprite: players.name }), seenInRound(usualRound(game, players.has)));
    const { setting, results, count } = found;
    const facts = { sprite: players.name, setting: setting.name, count, choices: results.length };
    const needed =
      setting.form === 'listed' && !setting.range ? Math.max(results.length, 2) : Math.min(SEVERAL, results.length);
    const evidence = results[1] && seenInRound(results[1].round);
    return count >= needed ? holds(say('colours', facts), evidence) : fails(say('few-colours', facts), evidence);
  },
});
