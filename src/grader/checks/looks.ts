import * as z from 'zod';
import type { Pixels } from '../../media/index.ts';
import { defineMessages } from '../../messages/index.ts';
import { paintStage, STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';
import { begin, flagged, mainSurvey, meetingWith, surveyOf, type Survey } from '../experiments/index.ts';
import { isStarterArt } from '../fingerprint/index.ts';
import { best, distinct, groupsOf, heightOf, median, sum, tracksIn, widthOf } from '../observations/index.ts';
import { need } from '../roles/index.ts';
import { seconds, type Look } from '../trial/index.ts';
import { fails, holds, holdsIf, seen, unreached } from '../verdicts/finding.ts';
import { check } from './check.ts';

const say = defineMessages('looks', {
  backdrop: 'While the game is on, the stage shows "{name}".',
  blank: 'While the game is on, the stage is plain white.',
  dark: 'The screen is {share, number, percent} dark, with light things on it.',
  light: 'Only {share, number, percent} of the screen is dark.',
  'all-dark': 'The screen is dark, with nothing light on it.',
  costumes: '{sprite} has {count, plural, one {# costume} other {# costumes}}.',
  'few-costumes':
    '{sprite} has {count, plural, one {# costume} other {# costumes}}. It should have at least {least, number}.',
  cycles: 'I watched for {seconds, number} s, and {sprite} wore all {count, number} of its costumes again and again.',
  'never-worn': 'I watched for {seconds, number} s, and never saw {sprite} in the costume "{costume}".',
  'worn-once': '{sprite} went through its costumes only once.',
  'one-costume': '{sprite} has only one costume, so it has none to change to.',
  unseen: 'I never saw {sprite} on the stage.',
  size: '{sprite} has size {size, number}%.',
  'wrong-size': '{sprite} has size {size, number}%. It should be {expected, number}%.',
  'starter-left': 'The sprite {sprite} still has the picture that a new project comes with.',
  'starter-gone': 'No sprite has the picture that a new project comes with.',
});

/** The share of the pixels whose brightness on white paper, from 0 to 255, passes a test. */
function shareOf({ data }: Pixels, test: (brightness: number) => boolean): number {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const grey = 0.3 * (data[at] ?? 0) + 0.59 * (data[at + 1] ?? 0) + 0.11 * (data[at + 2] ?? 0);
    if (test(grey + 255 - (data[at + 3] ?? 0))) count++;
  }
  return count / (data.length / 4);
}

function fillsStage(look: Look): boolean {
  return look.isSeen && widthOf(look) >= 0.9 * STAGE_WIDTH && heightOf(look) >= 0.9 * STAGE_HEIGHT;
}

export const hasBackdrop = check({
  name: 'has-backdrop',
  help: 'The stage shows a picture during play.',
  run(game) {
    const { trial, from, to } = mainSurvey(game);
    const moments = trial.moments.slice(from, Math.max(from, to) + 1);
    const [, usual] = best(
      groupsOf(moments, ({ stage }) => stage.costume),
      ([, all]) => all.length,
    ) ?? [0, [trial.at(from)]];
    const { stage, looks, frame } = usual[usual.length >> 1] ?? trial.at(from);
    const isPainted = ({ picture }: Look): boolean =>
      picture.width * picture.height * shareOf(picture.pixels(0.25), (brightness) => brightness < 248) >
      0.01 * STAGE_WIDTH * STAGE_HEIGHT;
    const painted = [stage, ...looks.filter(fillsStage)].find(isPainted);
    const name = painted?.sprite.costumes[painted.costume]?.name ?? '';
    return holdsIf(!!painted, painted ? say('backdrop', { name }) : say('blank'), seen(trial, frame));
  },
});

const DARK = 75;
const LIGHT = 110;

export const darkScreen = check({
  name: 'dark-screen',
  help: 'During play the stage is mostly dark, with something light on it.',
  run(game) {
    const trial = begin(game).wait(seconds(2));
    const screens = [trial, flagged(game, game.seed).wait(seconds(1))].map(({ runtime }) => paintStage(runtime));
    const share = shareOf(screens[0] as Pixels, (brightness) => brightness < DARK);
    const hasLight = screens.some((screen) => shareOf(screen, (brightness) => brightness > LIGHT) > 0.001);
    const key = share < 0.6 ? 'light' : hasLight ? 'dark' : 'all-dark';
    return holdsIf(key === 'dark', say(key, { share }), seen(trial));
  },
});

export const hasCostumes = check({
  name: 'has-costumes',
  help: 'A sprite has at least so many different costumes.',
  example: '{ of: fruit, at-least: 3 }',
  settings: ({ sprite }) => ({ of: sprite, 'at-least': z.number() }),
  run(game, { of, 'at-least': least }) {
    const { sprites, kinds } = need(game, of);
    const countOf = ({ costumes }: (typeof sprites)[0]): number => distinct(costumes, ({ asset }) => asset.id).length;
    const richest = best(sprites, countOf) ?? sprites[0];
    const count = countOf(richest);
    const track = kinds.at(-1)?.tracks[0];
    const message = say(count >= least ? 'costumes' : 'few-costumes', { sprite: richest.name, count, least });
    return holdsIf(count >= least, message, track && seen(track.trial, track.start + 10));
  },
});

export const cyclesCostumes = check({
  name: 'cycles-costumes',
  help: 'A sprite goes through all its costumes, again and again: from clone to clone, or as it moves.',
  example: '{ of: fruit }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const { sprites, kinds } = need(game, of);
    const target = best(sprites, ({ costumes }) => costumes.length) ?? sprites[0];
    const sprite = target.name;
    const count = target.costumes.length;
    if (count < 2) return unreached(['costume'], say('one-costume', { sprite }));
    const wornIn = ({ trial, from, to }: Survey): number[] =>
      tracksIn(trial, from, to, (look) => look.sprite === target).flatMap(({ looks }) =>
        looks.filter((look, index) => look.costume !== looks[index - 1]?.costume).map(({ costume }) => costume),
      );
    // Costumes that are picked at random need longer to come up twice.
    const isTwice = (worn: readonly number[]): boolean =>
      target.costumes.every((_, index) => worn.indexOf(index) < worn.lastIndexOf(index));
    const surveys = isTwice(wornIn(mainSurvey(game)))
      ? [mainSurvey(game)]
      : [mainSurvey(game), surveyOf(game, 1, seconds(90))];
    const worn = surveys.flatMap(wornIn);
    const { trial, from } = mainSurvey(game);
    if (worn.length === 0) return unreached(['costume'], say('unseen', { sprite }));
    const onTouch = kinds.flatMap((kind) => meetingWith(game, kind)?.signs(seconds(1)) ?? []);
    const isForTouch = (index: number): boolean =>
      onTouch.some(({ sign }) => sign.kind === 'picture' && sign.look.sprite === target && sign.look.costume === index);
    const unworn = target.costumes.find((_, index) => !worn.includes(index) && !isForTouch(index));
    const facts = {
      sprite,
      count,
      seconds: Math.round(sum(surveys.map((survey) => survey.to - survey.from)) / seconds(1)),
    };
    const evidence = seen(trial, from + seconds(4));
    if (unworn) return fails(say('never-worn', { ...facts, costume: unworn.name }), evidence);
    const late = wornIn({ ...(surveys.at(-1) ?? mainSurvey(game)), from: from + seconds(count + 3) });
    const goesOn = late.length === 0 || distinct(late).length > 1;
    return holdsIf(goesOn, say(goesOn ? 'cycles' : 'worn-once', facts), evidence);
  },
});

export const hasSize = check({
  name: 'has-size',
  help: 'A sprite has this size during play.',
  example: '{ of: apple, size: 50 }',
  settings: ({ sprite }) => ({ of: sprite, size: z.number() }),
  run(game, { of, size: expected }) {
    const { sprites, name: sprite } = need(game, of);
    const { trial, from, to } = mainSurvey(game);
    const looks = tracksIn(trial, from, Math.max(from, to), (look) => sprites.includes(look.sprite)).flatMap(
      (track) => track.looks,
    );
    const original = begin(game).wait(seconds(1)).runtime.cast.families.get(sprites[0].id)?.original;
    const size = Math.round(looks.length > 0 ? median(looks.map((look) => look.size)) : (original?.size ?? 0));
    return holdsIf(
      size === expected,
      say(size === expected ? 'size' : 'wrong-size', { sprite, size, expected }),
      seen(trial, from + seconds(1.5)),
    );
  },
});

export const noStarterSprite = check({
  name: 'no-starter-sprite',
  help: "No sprite has the artwork of Scratch's cat or of our mascot, whatever it is called.",
  run(game) {
    const left = game.lab.project.sprites.find(({ costumes }) => costumes.some(isStarterArt));
    const evidence = seen(begin(game));
    return left ? fails(say('starter-left', { sprite: left.name }), evidence) : holds(say('starter-gone'), evidence);
  },
});
