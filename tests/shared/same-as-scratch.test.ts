import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeSb3 } from '../../src/project/index.ts';
import { randomProject } from '../support/random-programs.ts';
import { compareWithScratch } from './scratch/compare.ts';
import { openScratch, SHARED, type Scratch } from './scratch/peer.ts';

let scratch: Scratch;
beforeAll(async () => {
  scratch = await openScratch();
});
afterAll(() => scratch.close());

// `npm run compare` plays the whole corpus.
test.each([
  'games/catch/catch-01',
  'games/shooter/shooter-01',
  'games/maze/maze-01',
  'graded/fruit-catching/reference',
])('%s plays as on Scratch in every frame', async (name) => {
  const file = readFileSync(`${SHARED}/corpus/${name}.sb3`);
  expect(await compareWithScratch(scratch, file, { frames: 300, turnsAFrame: 100 })).toEqual({});
});

test.each([0, 1, 2])('batch %i of random programs gives the same values as on Scratch', async (batch) => {
  const seeds = Array.from({ length: 50 }, (_, index) => batch * 50 + index);
  const file = writeSb3(randomProject(seeds));
  expect(await compareWithScratch(scratch, file, { frames: 10, exact: true })).toEqual({});
});
