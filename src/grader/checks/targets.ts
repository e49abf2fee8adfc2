import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import { clickOnce, mainSurvey, remembered, SOON, type Game, type Kind, type Outcome } from '../experiments/index.ts';
import {
  displayedOnlyIn,
  distance,
  distinct,
  gapsBetween,
  groupsOf,
  haveOneOutline,
  holdsNumber,
  mapSome,
  median,
  reading,
  shapeOf,
  SHAPES,
  shownGauges,
  sum,
  tracksIn,
  type Shape,
  type Sign,
} from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { clickOn, inSeconds, lookAt, seconds, type Gauge, type Look } from '../trial/index.ts';
import { anyOf, fails, holds, holdsIf, seen, sentences, unreached, type Finding } from '../verdicts/finding.ts';
import type { Evidence } from '../verdicts/verdict.ts';
import { check } from './check.ts';

const SHAPE = '{shape, select, round {the round one} long {the long one} other {the one with corners}}';

const say = defineMessages('targets', {
  kinds: 'I saw {count, plural, one {only one kind} other {# kinds}} of {sprite} appear.',
  'few-kinds':
    'I saw {count, plural, one {only one kind} other {only # kinds}} of {sprite} appear. There should be {least, number}.',
  steady: 'A new one came every {gap, number} s.',
  unsteady:
    'The time from one {sprite} to the next went from {least, number} to {most, number} s. It should always be the same.',
  scarce: '{sprite} does not keep on appearing by itself.',
  unclicked: '{sprite} never stayed on the stage long enough for me to click on it.',
  'wrong-worth': `I clicked ${SHAPE} once, and {variable} changed by {worth, number}. It should go up by {expected, number}.`,
  'wrong-worths': 'I clicked each kind, and {variable} changed by {worths}. It should be {expected}.',
  twice: 'I clicked on the same {sprite} twice, and it scored both times.',
  worths: 'I clicked each kind, and {variable} went up by {worths}, once for each.',
  follows: 'The stage then showed {variable} as {value, number}.',
  lags: '{variable} became {value, number}, but the stage did not show that.',
});

function lookOfKind({ tracks: [{ looks, last }] }: Kind): Look {
  return looks[looks.length >> 1] ?? last;
}

/** Kinds that differ only in colour are one. */
function outlinesOf({ kinds }: Players): Kind[] {
  const pictures = kinds.map((kind) => lookOfKind(kind).picture);
  return kinds.filter(
    (kind) => pictures.find((other) => haveOneOutline(other, lookOfKind(kind).picture)) === lookOfKind(kind).picture,
  );
}

export const kindsAppear = check({
  name: 'kinds-appear',
  help: 'At least so many kinds of a role, which differ in more than colour, really appear.',
  example: '{ of: object, at-least: 3 }',
  settings: ({ sprite }) => ({ of: sprite, 'at-least': z.number() }),
  run(game, { of, 'at-least': least }) {
    const players = need(game, of);
    const kinds = outlinesOf(players);
    const count = kinds.length;
    const track = kinds.at(-1)?.tracks[0];
    return holdsIf(
      count >= least,
      say(count >= least ? 'kinds' : 'few-kinds', { sprite: players.name, count, least }),
      track && seen(track.trial, track.start + 8),
    );
  },
});

export const appearsSteadily = check({
  name: 'appears-steadily',
  help: 'The members of a role appear by themselves at set intervals.',
  example: '{ of: object }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const { has, name: sprite } = need(game, of);
    const { trial, from, to } = mainSurvey(game);
    const tracks = tracksIn(trial, from, to, has).filter(({ looks }) => looks.length >= 2);
    const gaps = gapsBetween(tracks);
    const evidence = seen(trial, from + seconds(3));
    if (gaps.length === 0 || sum(gaps) < seconds(1.5)) return fails(say('scarce', { sprite }), evidence);
    // One that appears again close to where it was is easily missed, which doubles a gap.
    const isSteady = (each: readonly number[]): boolean =>
      each.filter((gap) => Math.abs(gap - median(each)) <= Math.max(2, 0.15 * median(each))).length >=
      0.7 * each.length;
    const bySprite = [...groupsOf(tracks, ({ first }) => first.sprite).values()].map(gapsBetween);
    const facts = {
      sprite,
      gap: inSeconds(median(gaps)),
      least: inSeconds(Math.min(...gaps)),
      most: inSeconds(Math.max(...gaps)),
    };
    const isSo = isSteady(gaps) || bySprite.every((own) => own.length >= 2 && isSteady(own));
    return holdsIf(isSo, say(isSo ? 'steady' : 'unsteady', facts), evidence);
  },
});

/** Others that are nearer than this might take the click too. */
const ALONE = 85;
const SAMPLES = 2;
const MOST_KINDS = 9;

/** Single clicks on a few of each kind, each when it has popped up and stands alone. */
const clicksOn = remembered((_game, { kinds, has }: Players): Outcome[] =>
  kinds.slice(0, MOST_KINDS).flatMap(({ tracks }) => {
    const chances = tracks.flatMap(({ trial, start, looks }) => {
      const look = looks[Math.min(8, looks.length >> 2)];
      const frame = start + Math.min(8, looks.length >> 2);
      const isAlone = [frame, frame + 5].every(
        (each) =>
          !trial
            .at(each)
            .looks.some(
              (other) => has(other) && other.serial !== look?.serial && !!look && distance(other, look) < ALONE,
            ),
      );
      return look && looks.length > 6 ? { trial, frame, look, isAlone } : [];
    });
    const alone = chances.filter(({ isAlone }) => isAlone);
    return (alone.length > 0 ? alone.slice(0, SAMPLES) : chances.slice(0, 1)).map(({ trial, frame, look }) =>
      clickOnce(trial.rewoundTo(frame), look),
    );
  }),
);

/** A second click, as quick as a person's, on one that is still there. */
function scoresTwice({ trial: first, at, subject }: Outcome, gauge: Gauge): boolean {
  const trial = first.waitFor(at + 3).rewoundTo(at + 3);
  const look = subject && lookAt(trial.now, subject.serial);
  if (!look || distance(look, subject) > 10 || look.costume !== subject.costume) return false;
  return (
    clickOn(trial, look.serial) &&
    reading(trial.wait(seconds(1)).now, gauge) > reading(first.waitFor(trial.frame).at(trial.frame), gauge)
  );
}

function judgeWorths(game: Game, players: Players, gauge: Gauge, expected: Partial<Record<Shape, number>>): Finding {
  const clicks = clicksOn(game, players).flatMap((outcome) =>
    outcome.subject
      ? {
          outcome,
          shape: shapeOf(outcome.subject.picture),
          picture: outcome.subject.picture,
          worth: outcome.changeOf(gauge),
        }
      : [],
  );
  const evidenceOf = (outcome: Outcome): Evidence => seen(outcome.trial, outcome.at + 2, outcome.events(SOON));
  const variable = gauge.name;
  const example = clicks[0]?.outcome;
  if (!example) return unreached(['mouse'], say('unclicked', { sprite: players.name }));
  // The kinds are told apart by their outlines, unless the student's own pictures have other shapes.
  const isByShape =
    distinct(clicks.map(({ shape }) => shape)).length === outlinesOf(players).length && outlinesOf(players).length > 1;
  const wrong = isByShape ? clicks.find(({ shape, worth }) => worth !== expected[shape]) : undefined;
  if (wrong) {
    const message = say('wrong-worth', {
      variable,
      shape: wrong.shape,
      worth: wrong.worth,
      expected: expected[wrong.shape] ?? 0,
    });
    return fails(message, evidenceOf(wrong.outcome));
  }
  const worths = distinct(clicks.map(({ worth }) => worth))
    .toSorted((a, b) => a - b)
    .join(', ');
  const wanted = Object.values(expected)
    .toSorted((a, b) => a - b)
    .join(', ');
  const isFixed = [...groupsOf(clicks, ({ picture }) => picture).values()].every(
    (all) => distinct(all, ({ worth }) => worth).length === 1,
  );
  const facts = { variable, worths, expected: wanted };
  if (worths !== wanted || !isFixed) return unreached(['variable'], say('wrong-worths', facts), evidenceOf(example));
  const twice = clicks.find(({ outcome }) => scoresTwice(outcome, gauge))?.outcome;
  return twice
    ? fails(say('twice', { sprite: twice.subject?.sprite.name ?? '' }), evidenceOf(twice))
    : holds(say('worths', facts), evidenceOf(example));
}

export const worthByShape = check({
  name: 'worth-by-shape',
  help: 'One click on a member of a role adds, once, what its outline is worth: `round`, `long` or `cornered`. Where the pictures have other shapes, each kind must have one of these worths.',
  example: '{ of: object, variable: score, worth: { cornered: 1, round: 2, long: 3 } }',
  settings: ({ sprite, variable }) => ({ of: sprite, variable, worth: z.partialRecord(z.enum(SHAPES), z.number()) }),
  run(game, { of, variable, worth }) {
    const players = need(game, of);
    return anyOf(mapSome(need(game, variable), (gauge) => judgeWorths(game, players, gauge, worth)));
  },
});

/** Whether the stage shows what an outcome did to a variable: in its monitor, in words, or by a sprite that changes. */
function showsChange(game: Game, outcome: Outcome, gauge: Gauge): Finding {
  const { trial, twin } = outcome;
  const frames = [seconds(1.2), seconds(2.4)].map((later) => outcome.watch(later));
  const facts = { variable: gauge.name, value: reading(trial.at(frames[0] ?? 0), gauge) };
  const isMeter = (sign: Sign, frame: number): boolean =>
    sign.kind === 'picture' &&
    sign.look.sprite !== outcome.subject?.sprite &&
    !!twin &&
    lookAt(twin.at(frame), sign.look.serial)?.sprite === sign.look.sprite &&
    lookAt(twin.at(frame), sign.look.serial)?.costume !== sign.look.costume;
  const showsAt = (frame: number): boolean =>
    shownGauges(game.lab, trial.at(frame)).includes(gauge) ||
    [...displayedOnlyIn(trial, twin ?? trial, frame).values()].some(
      (sign) => holdsNumber(sign.text, facts.value) || isMeter(sign, frame),
    );
  const isShown = frames.every(showsAt);
  return holdsIf(isShown, sentences(outcome.deed, say(isShown ? 'follows' : 'lags', facts)), seen(trial, frames[0]));
}

export const clickShows = check({
  name: 'click-shows',
  help: 'After a click on a member of a role, the stage shows the new value of a variable.',
  example: '{ of: object, variable: score }',
  settings: ({ sprite, variable }) => ({ of: sprite, variable }),
  run(game, { of, variable }) {
    const players = need(game, of);
    const [gauge] = need(game, variable);
    const clicks = clicksOn(game, players)
      .filter((outcome) => outcome.changeOf(gauge) !== 0)
      .toSorted((a, b) => a.from - b.from);
    return clicks[0]
      ? showsChange(game, clicks[0], gauge)
      : unreached(['variable'], say('unclicked', { sprite: players.name }));
  },
});
