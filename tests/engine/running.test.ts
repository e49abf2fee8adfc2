import { expect, test } from 'vitest';
import { load, run, type RunOptions } from '../../src/engine/index.ts';
import { media } from '../support/media.ts';
import { projectOf } from '../support/projects.ts';

const runOf = async (source: string, options?: RunOptions) => run(await load(projectOf(source), { media }), options);
const COUNTING = 'when flag clicked\nforever\nchange [n v] by (1)\nchange x by (0)\nend';

test('a run lasts 300 frames unless told otherwise', async () => {
  expect(await runOf(COUNTING)).toMatchObject({ frames: 300, ended: 'frames', variables: { n: 300 } });
});

test('until compares as the = block does, and lifts the limit of frames', async () => {
  expect(await runOf(COUNTING, { until: { name: 'n', value: '400.0' } })).toMatchObject({
    frames: 400,
    ended: 'until',
  });
});

test('a run ends when nothing can start, but waits for recorded keys', async () => {
  const source = 'when [a v] key pressed\nsay [Go!]';
  expect(await runOf(source)).toMatchObject({ frames: 1, ended: 'idle' });
  expect(await runOf(source, { inputs: [{ frame: 12, key: 'a', down: true }] })).toMatchObject({
    frames: 12,
    ended: 'idle',
    said: [{ frame: 12, sprite: 'Sprite1', text: 'Go!' }],
  });
});

test('inputs of one frame keep their order', async () => {
  const inputs = [
    { frame: 5, key: 'a', down: true },
    { frame: 5, key: 'a', down: false },
    { frame: 2, key: 'a', down: true },
  ];
  const source = 'when flag clicked\nforever\nif <key (a v) pressed?> then\nchange x by (1)\nend\nend';
  expect((await runOf(source, { frames: 10, inputs })).sprites).toMatchObject([{ x: 3 }]);
});

test('a variable that the file uses but does not declare is made for all sprites', async () => {
  const project = projectOf({
    Writer: 'when flag clicked\nset [lost v] to (7)',
    Reader: 'when flag clicked\nwait (0) seconds\nsay (lost)\nchange [lost v] by (0)',
  });
  const runtime = await load({ ...project, stage: { ...project.stage, variables: [] } }, { media });
  expect(run(runtime)).toMatchObject({ variables: { lost: 7 }, said: [{ text: '7' }] });
});
