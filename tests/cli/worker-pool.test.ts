import { expect, test } from 'vitest';
import { gradeEach } from '../../src/classroom/index.ts';
import { startMarker } from '../../src/cli/grading/marker.ts';
import { render } from '../../src/messages/index.ts';

const source = `import { parentPort, threadId } from 'node:worker_threads';
parentPort.on('message', async (job) => {
  if (job === 'bad') throw new Error('broken');
  for (const hoard = []; job === 'greedy'; ) hoard.push(new Array(100000).fill(0));
  while (job === 'endless');
  parentPort.postMessage({ job, threadId });
});`;
const echo = new URL(`data:text/javascript,${encodeURIComponent(source)}`);

async function run(jobs, settings, afterEach = () => {}) {
  const outcomes = {};
  const pool = { size: 1, start: () => startMarker(echo, { maxOldGenerationSizeMb: 32 }), ...settings };
  await gradeEach(jobs, pool, String, (job, outcome) => {
    outcomes[job] = outcome.problem ? render(outcome.problem) : outcome.threadId;
    afterEach();
  });
  return outcomes;
}

test('jobs are shared among no more workers than asked for', async () => {
  const outcomes = await run(['a', 'b', 'c', 'd', 'e', 'f'], { size: 2 });
  expect(Object.keys(outcomes)).toHaveLength(6);
  expect(new Set(Object.values(outcomes)).size).toBe(2);
});

test('a job that fails or eats all memory fails alone', async () => {
  expect(await run(['a', 'bad', 'greedy', 'b'])).toEqual({
    a: expect.any(Number),
    bad: expect.stringContaining('broken'),
    greedy: expect.stringMatching(/^This game used up all the memory/),
    b: expect.any(Number),
  });
});

test('a job that hangs is given up, and the next gets a fresh worker', async () => {
  const markers = [startMarker(echo), { grade: async () => ({ threadId: 7 }), end() {} }];
  expect(await run(['endless', 'b'], { mostSeconds: 0.2, start: () => markers.shift() })).toEqual({
    endless: expect.stringContaining('given up'),
    b: 7,
  });
});

test('cancelling ends the work in hand, and blames nobody', async () => {
  const life = new AbortController();
  const outcomes = await run(['endless', 'a', 'b'], { size: 2, cancel: life.signal }, () => life.abort());
  expect(Object.keys(outcomes)).toEqual(['a']);
});
