import { expect, test } from 'vitest';
import { inPool } from '../../src/cli/grading/pool.ts';

const source = `import { parentPort, threadId } from 'node:worker_threads';
parentPort.on('message', async (job) => {
  if (job === 'bad') throw new Error('broken');
  parentPort.postMessage({ job, threadId });
});`;
const echo = new URL(`data:text/javascript,${encodeURIComponent(source)}`);

const run = (jobs, size) => inPool(jobs, size, (job, grader) => grader(job).catch(String), echo);

test('jobs are shared among no more workers than asked for, and keep their order', async () => {
  const jobs = ['a', 'b', 'c', 'd', 'e', 'f'];
  const results = await run(jobs, 2);
  expect(results.map(({ job }) => job)).toEqual(jobs);
  expect(new Set(results.map(({ threadId }) => threadId)).size).toBe(2);
});

test('a job that ends its worker fails alone', async () => {
  expect(await run(['a', 'bad', 'bad', 'b'], 1)).toMatchObject([
    { job: 'a' },
    'Error: broken',
    'Error: broken',
    { job: 'b' },
  ]);
});
