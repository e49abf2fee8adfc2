import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openingOf, steeringOf } from '../../src/grader/experiments/index.ts';
import { clock, counter, danger, falling, pickup, spawned } from '../../src/grader/roles/index.ts';
import { Lab } from '../../src/grader/trial/index.ts';
import { targetsOf } from '../../src/project/index.ts';
import { graded, rubricOf } from '../support/labelled-games.ts';
import { media } from '../support/media.ts';
import { namesIn, SHARED, sharedProject } from './files.ts';

const open = (path: string) => sharedProject(`corpus/${path}`);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function correlation(xs: number[], ys: number[]) {
  const covariance = (as: number[], bs: number[]) =>
    mean(as.map((a, index) => (a - mean(as)) * (bs[index]! - mean(bs))));
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}

test("a real class gets points that follow its teacher's", async () => {
  const rubric = rubricOf('fruit-catching');
  const rows = readFileSync(`${SHARED}/corpus/graded/fruit-catching/grades.tsv`, 'utf8').trim().split('\n').slice(1);
  const marks = [];
  for (const [file, theirs] of rows.map((row) => row.split('\t'))) {
    const { points } = await graded(open(`graded/fruit-catching/${file}`), rubric);
    marks.push({ file: file!, theirs: Number(theirs), ours: points });
  }
  const figures = (some: typeof marks) => ({
    r: correlation(
      some.map(({ theirs }) => theirs),
      some.map(({ ours }) => ours),
    ),
    error: mean(some.map(({ theirs, ours }) => Math.abs(theirs - ours))),
  });
  // The corpus's notes say that this file does not fit its marks.
  const fitting = figures(marks.filter(({ file }) => !file.includes('s05')));
  console.log('Without s05', fitting, 'and with it', figures(marks));
  expect(fitting.r).toBeGreaterThanOrEqual(0.93);
  expect(fitting.error).toBeLessThanOrEqual(3);
  expect((await graded(open('graded/fruit-catching/reference.sb3'), rubric)).points).toBe(32);
});

const gamesIn = (folder: string) => namesIn(`corpus/games/${folder}`).map((name) => `${folder}/${name}`);

test.each(gamesIn('catch'))(
  '%s can be graded as Fruit Bowl, which finds its bowl and its falling fruit',
  async (file) => {
    const { verdicts } = await graded(open(`games/${file}`), rubricOf('fruit-bowl'));
    const passed = verdicts.filter(({ verdict }) => verdict === 'pass').map(({ id }) => id);
    expect(passed).toEqual(expect.arrayContaining(['bowl', 'fall-speed']));
  },
);

/** From the corpus's notes. */
const OPENED_BY = { click: ['catch-05', 'collect-06', 'shooter-04'], key: ['collect-04', 'maze-01', 'maze-02'] };
const WITHOUT_SCORE = ['catch-05', 'maze-04', 'maze-05', 'maze-06', 'shooter-02', 'shooter-04'];
const SCORE_NAME = /^(score|Score|得分|Points|Fruits Eaten|TimesClicked|Score Counter|分数|النتيجة)$/;

/** The score of each kind of game, as the nearest rubric looks for it. */
const SCORES = {
  catch: counter('score', [falling('fruit')], 'touch'),
  collect: counter('score', [pickup('item', [clock('time')])], 'touch'),
  maze: counter('score', [pickup('garbage', [])], 'touch'),
  shooter: counter('score', [danger('zombie', { moving: false })], 'click'),
  click: counter('score', [spawned('object')], 'click'),
};

test.each(Object.keys(SCORES).flatMap(gamesIn))('%s is got into, and its player and score are found', async (file) => {
  const project = open(`games/${file}`);
  await media.prepare(project);
  const game = { lab: new Lab(project, media), seed: 1, readWords: undefined, others: [], starter: undefined };
  for (const { costumes } of targetsOf(project)) {
    for (const costume of costumes) game.lab.paintedWords.set(media.picture(costume), []);
  }
  const [kind, isAmong] = [file.split('/')[0], (names: string[]) => names.some((name) => file.includes(name))];
  const expected = Object.entries(OPENED_BY).flatMap(([way, names]) => (isAmong(names) ? way : []));
  expect(openingOf(game).map((move) => ('key' in move ? 'key' : 'click'))).toEqual(expected);
  // A game of clicking has no player, and one cannon stands still.
  if (kind !== 'click') expect(steeringOf(game)?.by).toMatch(isAmong(['shooter-03']) ? 'nothing' : /keys|mouse/);
  if (!isAmong(WITHOUT_SCORE)) expect(SCORES[kind].find(game)?.[0].name).toMatch(SCORE_NAME);
});
