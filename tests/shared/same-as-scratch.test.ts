import { afterAll, beforeAll, expect, test } from 'vitest';
import { encodePng } from '../../src/media/index.ts';
import { writeSb3 } from '../../src/project/index.ts';
import { projectOf } from '../support/projects.ts';
import { randomProject } from '../support/random-programs.ts';
import { sharedFile } from './files.ts';
import { compareWithScratch } from './scratch/compare.ts';
import { openScratch, type Scratch } from './scratch/peer.ts';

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
  const file = sharedFile(`corpus/${name}.sb3`);
  expect(await compareWithScratch(scratch, file, { frames: 300, turnsAFrame: 100 })).toEqual({});
});

test.each([0, 1, 2])('batch %i of random programs gives the same values as on Scratch', async (batch) => {
  const seeds = Array.from({ length: 50 }, (_, index) => batch * 50 + index);
  const file = writeSb3(randomProject(seeds));
  expect(await compareWithScratch(scratch, file, { frames: 10, exact: true })).toEqual({});
});

/** A red frame whose outermost and second pixels differ on each side, so that it matters which of them is read. */
function frame(width: number, height: number): Uint8Array {
  const colours = new Uint32Array(width * height).map((_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return x === 0 || y === 1 || x === width - 2 || y === height - 1 ? 0xff0000ff : 0;
  });
  return encodePng({ width, height, data: new Uint8Array(colours.buffer) });
}

const WANDER = `when flag clicked
forever
  go to x: (pick random (-200) to (200)) y: (pick random (-150) to (150))
  point in direction ((90) * (pick random (0) to (3)))
  switch costume to (pick random (1) to (2))
end`;

test('two bitmaps touch as on Scratch, also side to side, in 5,000 places', async () => {
  const scripts = `when flag clicked
forever
  feel around
end

define feel around :: run without screen refresh
set [felt v] to []
repeat (200)
  go to (Frame v)
  change x by (pick random (-23) to (23))
  change y by (pick random (-23) to (23))
  set [felt v] to (join (felt) (join <touching (Frame v)?> <touching color [#ff0000]?>))
end`;
  const costumes = [{ file: 'fine.png', resolution: 2 }, 'coarse.png'];
  const project = projectOf(
    { Finger: { costumes: [{ file: 'tip.png', resolution: 2 }], scripts }, Frame: { costumes, scripts: WANDER } },
    {},
    { 'fine.png': frame(56, 36), 'coarse.png': frame(22, 18), 'tip.png': frame(32, 32) },
  );
  expect(await compareWithScratch(scratch, writeSb3(project), { frames: 25, exact: true })).toEqual({});
});
