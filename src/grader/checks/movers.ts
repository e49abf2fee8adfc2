import { defineMessages } from '../../messages/index.ts';
import {
  begin,
  HOMING,
  levelsOf,
  pursuitAt,
  remembered,
  steeringOf,
  surveyFrom,
  type Game,
  type Survey,
} from '../experiments/index.ts';
import {
  distinct,
  headingOf,
  length,
  median,
  movesOf,
  spread,
  speedOf,
  sum,
  tracksIn,
  travelOf,
  type Track,
} from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { inSeconds, seconds, type Trial } from '../trial/index.ts';
import { fails, holds, holdsIf, lacks, seen } from '../verdicts/finding.ts';
import { check, notFound } from './check.ts';
import { errandSettings, errandOf, noSecondLevel } from './levels.ts';

const say = defineMessages('movers', {
  faster: '{sprite} moved {speeds} steps a frame on the first {count, number} levels.',
  'not-faster': '{sprite} moved {speeds} steps a frame on the first {count, number} levels. It should be more on each.',
  roams: 'On level {level, number}, {sprite} went about in all directions, and differently in each game.',
  'one-axis': 'On every level that I played, {sprite} kept to a line.',
  'same-ways': '{sprite} went in the same directions in every game that I started.',
  hunter: 'After {seconds, number} s on level {level, number}, {sprite} turned up and came after the player.',
  'always-there': '{sprite} comes after the player, but it is there all the time. It should turn up now and then.',
  'no-hunter': 'I waited for a minute, and nothing turned up that comes after the player.',
});

const WATCHING = seconds(8);

const watched = remembered((_game, level: Trial, frames: number): Survey => surveyFrom(level.fork(), frames));

function tracksOn(game: Game, level: Trial, { has }: Players): Track[] {
  const { trial, from, to } = watched(game, level, WATCHING);
  return tracksIn(trial, from, to, has).filter((track) => travelOf(track) > 10);
}

export const fasterEachLevel = check({
  name: 'faster-each-level',
  help: 'The members of a role move faster on each of the first three levels.',
  example: '{ of: rat, collect: garbage, goal: home }',
  settings: (vocabulary) => ({ of: vocabulary.sprite, ...errandSettings(vocabulary) }),
  run(game, { of, ...roles }) {
    const players = need(game, of);
    const errand = errandOf(game, roles);
    const levels = levelsOf(game, errand, 0);
    if (levels.length < 2) return noSecondLevel(errand);
    const speedsOn = (level: Trial): number[] => tracksOn(game, level, players).map((track) => speedOf([track]));
    // Where each has a speed of its own by chance, several games are averaged.
    const isUneven = levels.some((level) => spread(speedsOn(level)) > 0.1 * median(speedsOn(level)));
    const runs = isUneven ? [0, 1, 2].map((run) => levelsOf(game, errand, run)) : [levels];
    const speeds = levels.map((_, index) => {
      const all = runs.flatMap((run) => (run[index] ? speedsOn(run[index]) : []));
      return sum(all) / (all.length || 1);
    });
    const [first = 0, second = 0, third = Infinity] = speeds;
    const margin = isUneven ? 1.07 : 1.01;
    const isFaster = second > margin * first && third > (isUneven ? 1 : margin) * second;
    const facts = {
      sprite: players.name,
      count: speeds.length,
      speeds: speeds.map((speed) => speed.toFixed(1)).join(', '),
    };
    const { trial, from } = watched(game, levels[1] as Trial, WATCHING);
    return holdsIf(isFaster, say(isFaster ? 'faster' : 'not-faster', facts), seen(trial, from + seconds(2)));
  },
});

/** The directions that something went in, one after another, to the nearest few degrees. */
function coursesOf(track: Track): number[] {
  const headings = movesOf(track)
    .filter((move) => length(move) > 0.3)
    .map((move) => 3 * Math.round(headingOf(move) / 3) + 0);
  const held = headings.filter((heading, index) => heading === headings[index + 1]);
  return (held.length > 0 ? held : headings).filter((heading, index, all) => heading !== all[index - 1]);
}

function goesEverywhere({ looks }: Track): boolean {
  return spread(looks.map(({ x }) => x)) > 15 && spread(looks.map(({ y }) => y)) > 15;
}

export const roams = check({
  name: 'roams',
  help: 'On one of the first three levels, the members of a role move on both axes, in directions that differ from game to game.',
  example: '{ of: rat, collect: garbage, goal: home }',
  settings: (vocabulary) => ({ of: vocabulary.sprite, ...errandSettings(vocabulary) }),
  run(game, { of, ...roles }) {
    const players = need(game, of);
    const errand = errandOf(game, roles);
    const sprite = players.name;
    let hasRoamed = false;
    for (let level = 1; level <= 3; level++) {
      const levelIn = (run: number): Trial | undefined => levelsOf(game, errand, run, level)[level - 1];
      const first = levelIn(0);
      if (!first) break;
      const tracks = tracksOn(game, first, players);
      if (tracks.filter(goesEverywhere).length < Math.max(1, tracks.length / 3)) continue;
      hasRoamed = true;
      const runs = [0, 1, 2]
        .flatMap((run) => levelIn(run) ?? [])
        .map((trial) => tracksOn(game, trial, players).filter(goesEverywhere).map(coursesOf));
      // A bounce only mirrors a direction, so what is left when that is folded away must come from chance.
      const folded = runs.map((courses) =>
        distinct(courses.flat().map((heading) => Math.abs(Math.abs(heading) - 90))).toSorted((a, b) => a - b),
      );
      const isSquare = folded.every((angles) => String(angles) === '0,90');
      const isRandom =
        distinct(folded, String).length > 1 ||
        (isSquare && distinct(runs, String).length > 1) ||
        (level === 1 &&
          distinct(runs, (courses) => String(courses.map(([heading]) => heading))).length > 1 &&
          distinct(runs.flat(2)).length > 2);
      const { trial, from } = watched(game, first, WATCHING);
      if (isRandom) return holds(say('roams', { sprite, level }), seen(trial, from + seconds(3)));
    }
    const { trial, from } = watched(game, levelsOf(game, errand, 0, 1)[0] as Trial, WATCHING);
    const evidence = seen(trial, from + seconds(3));
    if (hasRoamed) return fails(say('same-ways', { sprite }), evidence);
    return levelsOf(game, errand, 0).length > 1
      ? fails(say('one-axis', { sprite }), evidence)
      : lacks(['direction'], say('one-axis', { sprite }), evidence);
  },
});

const MOST_PURSUITS = 7;

export const hunterComes = check({
  name: 'hunter-comes',
  help: 'On one of the first three levels, something turns up from time to time that homes in on the player.',
  example: '{ collect: garbage, goal: home }',
  settings: errandSettings,
  run(game, roles) {
    const errand = errandOf(game, roles);
    const party = steeringOf(game)?.party ?? [];
    let ever: Track | undefined;
    for (let level = 1; level <= 3; level++) {
      const start = levelsOf(game, errand, 0, level)[level - 1];
      if (!start) break;
      const { trial, from, to } = watched(game, start, seconds(level === 1 ? 60 : 30));
      const movers = tracksIn(trial, from, to, ({ serial }) => !party.includes(serial)).filter(
        (track) => travelOf(track) > 5 && track.looks.length > 15,
      );
      const frameOf = ({ start: first }: Track): number => 10 * Math.ceil((first + 2) / 10);
      const frames = distinct(movers.map(frameOf)).slice(0, MOST_PURSUITS);
      const hunter = movers.find(
        (track) =>
          frames.includes(frameOf(track)) &&
          (pursuitAt(game, trial, frameOf(track))?.homing.get(track.first.serial) ?? 0) >= HOMING,
      );
      const isAlways = hunter && level === 1 && hunter.start < from + seconds(0.7) && !hunter.isOver;
      if (hunter && !isAlways) {
        const facts = { sprite: hunter.first.sprite.name, level, seconds: Math.round(inSeconds(hunter.start - from)) };
        return holds(say('hunter', facts), seen(trial, hunter.start + seconds(1)));
      }
      ever ??= hunter;
      if (ever) break;
    }
    if (ever)
      return fails(say('always-there', { sprite: ever.first.sprite.name }), seen(ever.trial, ever.start + seconds(2)));
    const finding = notFound(game, say('no-hunter'), seen(begin(game).wait(seconds(2))));
    const mayComeLater = finding.verdict === 'fail' && levelsOf(game, errand, 0).length === 1;
    return mayComeLater ? lacks(['direction', 'visibility'], finding.message, finding.evidence) : finding;
  },
});
