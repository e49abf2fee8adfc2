import type * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import {
  arrivalOn,
  begin,
  endsRound,
  HOMING,
  levelOf,
  levelsOf,
  meet,
  pursuitAt,
  remembered,
  runDown,
  Outcome,
  leftoverAfter,
  SOON,
  steeringOf,
  surveyFrom,
  sustained,
  type Errand,
  type Game,
  type Survey,
} from '../experiments/index.ts';
import {
  changesIn,
  changesOf,
  distinct,
  headingOf,
  holdsNumber,
  length,
  mayBeSign,
  median,
  paintedIn,
  movesOf,
  reading,
  showingsIn,
  shownGauges,
  spread,
  sum,
  tracksIn,
  travelOf,
  widthOf,
  type Track,
} from '../observations/index.ts';
import { LARGEST_THING, need, type Players, type SpriteRole } from '../roles/index.ts';
import { inSeconds, lookAt, seconds, type Look, type Trial } from '../trial/index.ts';
import { fails, holds, holdsIf, lacks, seen, sentences, unreached, unsure } from '../verdicts/finding.ts';
import { check, type Vocabulary } from './check.ts';
import { speedOf } from './extras.ts';

const say = defineMessages('levels', {
  'empty-handed': 'I took the player to {goal} before picking anything up.',
  laden: 'I picked everything up and took the player to {goal}.',
  'round-ends': 'The round ended.',
  'round-goes-on': 'The round went on.',
  'no-goal': 'I could not get the player to {goal}.',
  'no-next': 'I finished the round, and no new level began.',
  numbered: 'I finished the round. A new level began, and the stage showed "{text}".',
  unnumbered: 'I finished the round and a new level began, but nothing on the stage showed that it is level 2.',
  'unread-number':
    'I finished the round and a new level began. A picture changed that I cannot read: does it show the level?',
  'one-level': 'I could not get to a second level.',
  faster: '{sprite} moved {speeds} steps a frame on the first {count, number} levels.',
  'not-faster': '{sprite} moved {speeds} steps a frame on the first {count, number} levels. It should be more on each.',
  roams: 'On level {level, number}, {sprite} went about in all directions, and differently in each game.',
  'one-axis': 'On every level that I played, {sprite} kept to a line.',
  'same-ways': '{sprite} went in the same directions in every game that I started.',
  hunter: 'After {seconds, number} s on level {level, number}, {sprite} turned up and came after the player.',
  'always-there': '{sprite} comes after the player, but it is there all the time. It should turn up now and then.',
  'no-hunter': 'I waited for a minute, and nothing turned up that comes after the player.',
  'no-wear': 'I left everything lying for a long time, and {variable} did not change.',
  'wears-out': 'I left everything lying. {variable} went from {before, number} to {after, number}, and the game ended.',
  'never-ends':
    'I left everything lying. {variable} went from {before, number} to {after, number}, and the game went on.',
});

export const errandSettings = ({
  sprite,
}: Vocabulary): { collect: z.ZodType<SpriteRole>; goal: z.ZodType<SpriteRole> } => ({
  collect: sprite,
  goal: sprite,
});

const NOTHING = { kinds: [], has: () => false };

const errandFrom = remembered((_game, things: Players | undefined, goal: Players): Errand => ({
  things: things ?? NOTHING,
  isGoal: goal.has,
}));

/** Undefined if the game has no goal, and so only one level. */
export function errandOf(game: Game, roles: { collect: SpriteRole; goal: SpriteRole }): Errand | undefined {
  const goal = roles.goal.find(game);
  return goal && errandFrom(game, roles.collect.find(game), goal);
}

export const goalWaits = check({
  name: 'goal-waits',
  help: 'Reaching the goal with nothing picked up does not end the round.',
  example: '{ goal: home }',
  settings: ({ sprite }) => ({ goal: sprite }),
  run(game, { goal: role }) {
    const { has, name: goal } = need(game, role);
    const trial = sustained(game).wait(seconds(1));
    const [look] = trial.now.looks.filter(has);
    const meeting = look && meet(game, trial, look.serial);
    // A goal that only shows once something is picked up waits too.
    const isOver = !!meeting?.isFelt && endsRound(game, meeting);
    const message = sentences(say('empty-handed', { goal }), say(isOver ? 'round-ends' : 'round-goes-on'));
    return holdsIf(!isOver, message, meeting ? seen(meeting.trial, meeting.at + 5, meeting.events(SOON)) : seen(trial));
  },
});

export const goalEndsRound = check({
  name: 'goal-ends-round',
  help: 'Reaching the goal with everything picked up ends the round.',
  example: '{ collect: garbage, goal: home }',
  settings: errandSettings,
  run(game, roles) {
    const [goal, errand] = [need(game, roles.goal).name, errandOf(game, roles)];
    const arrival = errand && arrivalOn(game, errand, 1, 0);
    if (!arrival) return unreached(['touch'], say('no-goal', { goal }));
    const evidence = seen(arrival.trial, arrival.at + 5, arrival.events(SOON));
    if (arrival.isFelt && endsRound(game, arrival))
      return holds(sentences(say('laden', { goal }), say('round-ends')), evidence);
    return lacks([], sentences(say('laden', { goal }), say('round-goes-on')), evidence);
  },
});

/** A variable that jumps this high at the end of the first round is a score. */
const FEW_LEVELS = 5;

export const nextLevel = check({
  name: 'next-level',
  help: 'After the round a new level begins, and its number is shown.',
  example: '{ collect: garbage, goal: home }',
  settings: errandSettings,
  run(game, roles) {
    need(game, roles.goal);
    const errand = errandOf(game, roles);
    const [level, reached] = [errand && levelOf(game, errand, 2, 0), errand && arrivalOn(game, errand, 1, 0)];
    if (!level?.arrival) return lacks([], say('no-next'), reached && seen(reached.trial, reached.at + seconds(3)));
    const { from } = level.arrival;
    const trial = level.trial.fork().wait(seconds(3));
    const counted = changesIn(trial, trial.eventsBetween(from)).map(({ gauge }) => gauge);
    const stepped = counted.filter(
      (gauge) =>
        reading(trial.at(from), gauge) <= 1 &&
        reading(trial.now, gauge) > reading(trial.at(from), gauge) &&
        reading(trial.now, gauge) < FEW_LEVELS,
    );
    const shown = stepped.find((gauge) => shownGauges(game.lab, trial.now).includes(gauge));
    if (shown) return holds(say('numbered', { text: `${shown.name} ${trial.now.values[shown.index]}` }), seen(trial));
    const earlier = new Set(showingsIn(trial, 0, from).map(({ sign }) => sign.key));
    const news = showingsIn(trial, from, trial.frame).filter(
      ({ sign, lasts }) => !earlier.has(sign.key) && lasts >= seconds(0.3) && sign.kind !== 'variable',
    );
    const written = news.find(({ sign }) => holdsNumber(sign.text, 2));
    if (written)
      return holds(say('numbered', { text: written.sign.text.slice(0, 40) }), seen(trial, written.start + 3));
    const pictures = news.filter(
      ({ sign }) => sign.kind === 'picture' && sign.text === '' && sign.look.sprite !== steeringOf(game)?.player,
    );
    for (const { sign, start } of pictures.slice(0, 3)) {
      const line = paintedIn(game.lab, sign).find((words) => holdsNumber(words, 2));
      if (line) return holds(say('numbered', { text: line.slice(0, 40) }), seen(trial, start + 3));
    }
    const isNextCostume = (look: Look): boolean =>
      widthOf(look) < LARGEST_THING && lookAt(trial.at(from), look.serial)?.costume === look.costume - 1;
    const mayBeNumber = pictures.some(
      ({ sign, lasts }) => 'look' in sign && (lasts === Infinity ? isNextCostume(sign.look) : mayBeSign(sign)),
    );
    return mayBeNumber ? unsure(say('unread-number'), seen(trial)) : fails(say('unnumbered'), seen(trial));
  },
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
    const [players, errand] = [need(game, of), errandOf(game, roles)];
    const levels = levelsOf(game, errand, 0);
    if (levels.length < 2) return unreached(['position'], say('one-level'));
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
    const [players, errand] = [need(game, of), errandOf(game, roles)];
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
    const [errand, party] = [errandOf(game, roles), steeringOf(game)?.party ?? []];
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
    return levelsOf(game, errand, 0).length > 1
      ? fails(say('no-hunter'), seen(begin(game).wait(seconds(2))))
      : lacks(['direction', 'visibility'], say('no-hunter'));
  },
});

export const wearsOut = check({
  name: 'wears-out',
  help: 'While the player does nothing, a variable runs down (or up), and in the end the game is over.',
  example: '{ variable: health }',
  settings: ({ variable }) => ({ variable }),
  run(game, { variable }) {
    const [gauge] = need(game, variable);
    const start = begin(game).wait(seconds(0.5));
    const { trial, from, zero, end } = runDown(start, gauge, seconds(420));
    const at = zero ?? end ?? trial.frame;
    const facts = { variable: gauge.name, before: reading(trial.at(from), gauge), after: reading(trial.at(at), gauge) };
    const changes = changesOf(trial, gauge, from, at);
    const evidence = seen(
      trial,
      at + seconds(1),
      changes.slice(0, 1).map(({ event }) => event),
    );
    if (changes.length === 0) return fails(say('no-wear', facts), seen(trial, from + seconds(5)));
    const outcome = new Outcome({ trial, from: at - 2, at, deed: say('wears-out', facts) });
    const isOver = (zero ?? end) !== undefined && leftoverAfter(game, outcome, false) === undefined;
    return holdsIf(isOver, say(isOver ? 'wears-out' : 'never-ends', facts), evidence);
  },
});
