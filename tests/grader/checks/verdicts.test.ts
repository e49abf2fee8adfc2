import { expect, test } from 'vitest';
import { loadAgain } from '../../../src/engine/index.ts';
import { fingerprintOf, grade, perform } from '../../../src/grader/index.ts';
import { encodePng } from '../../../src/media/index.ts';
import { render } from '../../../src/messages/index.ts';
import { blocksIn, createAsset, targetsOf } from '../../../src/project/index.ts';
import { readFolder } from '../../support/folders.ts';
import { graded, rubricOf } from '../../support/labelled-games.ts';
import { media } from '../../support/media.ts';
import { verdictOf } from '../../support/one-check.ts';
import { projectOf } from '../../support/projects.ts';

const BENCH = 'tests/grader/bench';
const verdictIn = ({ verdicts }, id) => verdicts.find((each) => each.id === id);

const addsTwo = () =>
  readFolder(`${BENCH}/fruit-bowl/obstkorb`, { 'Obst.blocks': [['[Punkte v] by (1)', '[Punkte v] by (2)']] });

test('a verdict says what was done and what happened, and points at the block', async () => {
  const project = addsTwo();
  const { message, evidence } = verdictIn(await graded(project, rubricOf('fruit-bowl')), 'catch');
  expect(render(message)).toBe('I put Korb under Obst. Punkte went from 10 to 12; it should go up by 1.');
  const [{ targetId, blockId }] = evidence.blocks;
  const { scripts } = targetsOf(project).find(({ id }) => id === targetId)!;
  const block = blocksIn(scripts.flatMap(({ blocks }) => blocks)).find(({ id }) => id === blockId);
  expect(block?.opcode).toBe('data_changevariableby');
});

test('the replay of a verdict shows what its sentence says, also in the mode that the editor runs', async () => {
  const project = addsTwo();
  const { frame, replay } = verdictIn(await graded(project, rubricOf('fruit-bowl')), 'catch').evidence;
  const runtime = loadAgain(project, { media, seed: replay.seed, mode: 'live' });
  while (runtime.clock.frame < frame) {
    for (const step of replay.steps) if (step.frame === runtime.clock.frame + 1) perform(runtime, step);
    runtime.step();
  }
  expect([...runtime.stage.variables.values()].find(({ name }) => name === 'Punkte')?.value).toBe(12);
});

test('the same file gets the same report every time, and it is plain data', async () => {
  const [first, second] = [
    await graded(addsTwo(), rubricOf('fruit-bowl')),
    await graded(addsTwo(), rubricOf('fruit-bowl')),
  ];
  expect(structuredClone(first)).toEqual(second);
});

test('what cannot be reached because another item failed is left for a person, naming that item', async () => {
  const project = readFolder(`${BENCH}/fruit-bowl/orchard`, { 'Fruit.blocks': [['\nshow', '']] });
  const report = await graded(project, rubricOf('fruit-bowl'));
  const { verdict, points, pending, message } = verdictIn(report, 'catch');
  expect([verdictIn(report, 'hidden-original').verdict, verdict, points, pending]).toEqual(['fail', 'review', 0, 1]);
  expect(render(message)).toContain('The fruit sprite itself is hidden');
});

test('a game saved after it was lost is charged for its start, and is still tried', async () => {
  const project = readFolder(`${BENCH}/fruit-bowl/orchard`, { 'Stage.blocks': [['set [score v] to (10)\n', '']] });
  const stage = {
    ...project.stage,
    variables: project.stage.variables.map((each) => ({ ...each, value: each.name === 'score' ? 0 : each.value })),
  };
  const report = await graded({ ...project, stage }, rubricOf('fruit-bowl'));
  expect(['start-score', 'catch', 'miss', 'lose'].map((id) => verdictIn(report, id).verdict)).toEqual([
    'fail',
    'pass',
    'pass',
    'pass',
  ]);
});

test('a copy of the sample is for a person to judge, and never fails', async () => {
  const project = readFolder('samples/fruit-bowl/solution');
  const report = await grade(project, rubricOf('fruit-bowl'), { media, others: [fingerprintOf(project)] });
  expect(verdictIn(report, 'own-work').verdict).toBe('review');
});

test('messages that are painted into backdrops are read, and without a reader are left for a person', async () => {
  const project = readFolder(`${BENCH}/item-collection/tiefsee`);
  await media.prepare(project);
  const costumes = project.stage.costumes.map((costume) => {
    const asset = createAsset(encodePng(media.picture(costume).pixels(1)), 'png');
    return { name: costume.name, asset, resolution: 1 };
  });
  const painted = { ...project, stage: { ...project.stage, costumes } };
  const [read, unread] = [
    await graded(painted, rubricOf('item-collection')),
    await grade(painted, rubricOf('item-collection'), { media }),
  ];
  expect([read.points, verdictIn(read, 'win-message').verdict]).toEqual([10, 'pass']);
  expect([unread.points, unread.pending, verdictIn(unread, 'danger-game-over').verdict]).toEqual([8, 2, 'review']);
});

test('a time that is only said, and kept in no variable, counts as a clock', async () => {
  const countsDown = (project) => verdictOf('counts-down: { variable: time }', project, { time: { is: 'clock' } });
  const saying = (rate) => projectOf(`when flag clicked\nforever\nsay (round ((20) - ((timer) * (${rate}))))\nend`);
  expect(await countsDown(saying(1))).toMatch(/^pass/);
  expect(await countsDown(saying(2))).toMatch(/^fail/);
});

test('a game too busy to be tried is left for a person, and grading still ends', async () => {
  const project = projectOf(
    'when flag clicked\nspin\n\ndefine spin :: run without screen refresh\nforever\nchange [n v] by (1)\nend',
  );
  const report = await graded(project, rubricOf('fruit-bowl'));
  expect(verdictIn(report, 'catch').verdict).toBe('review');
  expect(render(verdictIn(report, 'catch').message)).toContain('so busy');
});

test('an item with parts gives the points of those that hold', async () => {
  const rubric = rubricOf('fruit-catching');
  expect((await graded(readFolder('samples/fruit-catching/solution'), rubric)).points).toBe(32);
  const project = readFolder('samples/fruit-catching/solution', { 'Apple.blocks': [['by (5)', 'by (4)']] });
  const { verdict, points, parts } = verdictIn(await graded(project, rubric), 'c1');
  expect([verdict, points, parts.map((part) => part.verdict)]).toEqual(['fail', 1, ['fail', 'pass']]);
});

test('a clock that is counted down without a wait fails for its pace', async () => {
  const project = projectOf('when flag clicked\nset [time v] to (30)\nforever\nchange [time v] by (-1)\nend');
  const verdict = await verdictOf('counts-down: { variable: time }', project, { time: { is: 'clock' } });
  expect(verdict).toMatch(/^fail: time goes down by [\d,.]+ in a second/);
});

test('a variable that goes the wrong way is told which way it should go', async () => {
  const project = readFolder(`${BENCH}/fruit-bowl/obstkorb`);
  const roles = { fruit: { is: 'falling' }, score: { is: 'counter', of: 'fruit' } };
  const check = 'on-contact: { with: fruit, expect: { changes: { variable: score, by: down } } }';
  expect(await verdictOf(check, project, roles)).toContain('Punkte went from 10 to 11; it should go down.');
});
