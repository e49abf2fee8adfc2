import { defineMessages } from '../../messages/index.ts';
import {
  begin,
  collect,
  leaveAlone,
  lookOf,
  mainSurvey,
  make,
  openingOf,
  remembered,
  SETTING_UP,
  steeringOf,
  touch,
  workingKeys,
} from '../experiments/index.ts';
import { distance, isFall, length, median, movesOf, reading, spread, tracksIn } from '../observations/index.ts';
import { isMoving, type Players } from '../roles/index.ts';
import { oneOrMore } from '../rubric/settings.ts';
import { holdFor, lookAt, point, pressFlag, seconds, type Look, type Moment, type Trial } from '../trial/index.ts';
import { fails, holds, seen, unreached, type Finding } from '../verdicts/finding.ts';
import { check } from './check.ts';

const AGAIN = 'I played a game and clicked the green flag again.';

const say = defineMessages('restarting', {
  resets: `${AGAIN} Everything was back as it was the first time.`,
  variable: `${AGAIN} {variable} was {value, number}, not {expected, number} as the first time.`,
  moved: `${AGAIN} {sprite} was still where the last game had left it.`,
  'still-there': `${AGAIN} {sprite} was still on the stage from the last game.`,
  'still-gone': `${AGAIN} {sprite} was missing from the stage.`,
  changed: `${AGAIN} {sprite} still looked as the last game had left it.`,
  sluggish: `${AGAIN} {sprite} did not come and move as it did the first time.`,
  'no-game': 'There was no game to play a second time.',
});

/** A game in which the player touched some things, moved, and perhaps waited for the end; then the flag, and the way in again. */
export const playedAgain = remembered((game, things: Players | undefined, toTheEnd: boolean): Trial => {
  const steering = steeringOf(game);
  const trial = begin(game);
  if (things?.kinds.some(({ tracks }) => tracks.some(isFall))) {
    for (let count = 0; count < 3; count++) {
      trial.until(() => trial.now.looks.some((look) => things.has(look) && look.y > 0), seconds(4));
      const next = trial.now.looks.find((look) => things.has(look) && look.y > 0);
      if (next) touch(game, trial, next.serial);
    }
  } else if (things) {
    const some = trial.wait(seconds(1)).now.looks.filter(things.has).slice(0, 2);
    collect(game, trial, (look) => some.some(({ serial }) => serial === look.serial), false);
  }
  const start = steering && lookOf(begin(game), steering.player);
  for (const { key } of steering ? workingKeys(game, steering) : []) {
    const look = steering && lookOf(trial, steering.player);
    if (look && start && distance(look, start) < 40) holdFor(trial, key, seconds(0.5));
  }
  trial.do({ shield: steering?.party ?? null, except: [] });
  leaveAlone(trial, toTheEnd ? seconds(40) : 0).wait(seconds(1));
  point(trial, { x: 0, y: 0 });
  pressFlag(trial);
  for (const move of openingOf(game)) make(trial, move);
  return trial.wait(steering?.delay ?? SETTING_UP);
});

function looksAlike(a: Look, b: Look): boolean {
  return a.costume === b.costume && Math.abs(a.size - b.size) < 1 && a.effects.ghost === b.effects.ghost;
}

/** How a sprite differs from the first game at some moment, where two first games agree on it. */
function spriteDifference(
  firsts: readonly Trial[],
  again: Trial,
  later: number,
  things: Players | undefined,
): Finding | undefined {
  const [one, two, second] = [...firsts, again].map((trial) => trial.at(trial.frame - later)) as [
    Moment,
    Moment,
    Moment,
  ];
  const evidence = seen(again, second.frame);
  if (one.stage.costume === two.stage.costume && one.stage.costume !== second.stage.costume) {
    return fails(say('changed', { sprite: one.stage.sprite.name }), evidence);
  }
  for (const { serial, sprite } of [...one.looks, ...second.looks].filter(
    (look) => !look.isClone && !things?.has(look),
  )) {
    const [a, b, look] = [one, two, second].map((moment) => lookAt(moment, serial));
    const before = lookAt((firsts[0] as Trial).at(one.frame - 12), serial);
    const isSteady =
      !!a &&
      !!b &&
      !!before &&
      looksAlike(a, b) &&
      distance(a, b) < 1 &&
      (firsts[0] as Trial).moments
        .slice(-seconds(2))
        .every((moment) => lookAt(moment, serial) === before || !lookAt(moment, serial));
    const facts = { sprite: sprite.name };
    if (!a && !b && look?.isSeen) return fails(say('still-there', facts), evidence);
    if (a && b && !look) return fails(say('still-gone', facts), evidence);
    if (isSteady && look && distance(a, look) > 5) return fails(say('moved', facts), evidence);
    if (isSteady && look && !looksAlike(a, look)) return fails(say('changed', facts), evidence);
  }
  return undefined;
}

const WATCHING = seconds(5);

/** How many things come in the first seconds, and how fast they move. */
function trafficIn(trial: Trial, things: Players): { count: number; speed: number } {
  const tracks = tracksIn(trial, trial.frame - WATCHING, trial.frame, things.has);
  return { count: tracks.length, speed: median(tracks.flatMap((track) => movesOf(track).map(length))) };
}

export const resets = check({
  name: 'resets',
  help: 'After a game in which the role `after` was touched, the green flag puts the `variables`, the sprites and the pace back as they were the first time.',
  example: '{ variables: score, after: fruit }',
  settings: ({ sprite, variable }) => ({ variables: oneOrMore(variable).default([]), after: sprite.optional() }),
  run(game, { variables, after }) {
    const things = after?.find(game);
    const isPlayed =
      mainSurvey(game).trial.events.some(({ kind }) => kind === 'clone-made') || !!things?.kinds.some(isMoving);
    if (after ? !things || !isPlayed : !steeringOf(game)) return unreached(['variable'], say('no-game'));
    const firsts = [begin(game), begin(game, 1), begin(game, 2)];
    const again = playedAgain(game, things, true).fork();
    const [first] = firsts.map((trial) => trial.wait(seconds(0.3))) as [Trial];
    again.wait(seconds(0.3));
    for (const [gauge] of variables.flatMap((role) => [role.find(game)].filter((gauges) => gauges !== undefined))) {
      const [expected = 0, value = 0] = [first, again].map((trial) => reading(trial.now, gauge));
      if (value !== expected) return fails(say('variable', { variable: gauge.name, value, expected }), seen(again));
    }
    for (const trial of [...firsts, again]) trial.wait(WATCHING - seconds(0.3));
    const [early, late] = [WATCHING - seconds(1), WATCHING - seconds(2.5)].map((later) =>
      spriteDifference(firsts.slice(0, 2), again, later, things),
    );
    if (early && late) return early;
    const [pace, ...usual] = things ? [again, ...firsts].map((trial) => trafficIn(trial, things)) : [];
    const isOdd = (measure: 'count' | 'speed', slack: number): boolean => {
      const values = usual.map((each) => each[measure]);
      const margin = slack + 2 * spread(values);
      return (
        !!pace &&
        (pace[measure] < 0.85 * Math.min(...values) - margin || pace[measure] > 1.15 * Math.max(...values) + margin)
      );
    };
    if (things && (isOdd('count', 1) || isOdd('speed', 0)))
      return fails(say('sluggish', { sprite: things.name }), seen(again));
    return holds(say('resets'), seen(again, again.frame - WATCHING + seconds(1)));
  },
});
