import { expect, test } from 'vitest';
import { dropUnseenMarks, screenshot } from '../../src/engine/index.ts';
import type { Runtime } from '../../src/runtime/index.ts';
import { after, started } from '../support/started.ts';

function colourAt(runtime: Runtime, x: number, y: number) {
  const start = ((180 - y) * 480 + 240 + x) * 4;
  return Array.from(screenshot(runtime).data.subarray(start, start + 3));
}

const WHITE = [255, 255, 255];

test('a hidden sprite draws a thin blue line that covers whole pixels', async () => {
  const { runtime } = await after('hide\npen down\nset x to (100)');
  expect([0, 1, 2].map((y) => colourAt(runtime, 50, y))).toEqual([WHITE, [0, 0, 255], WHITE]);
});

test('a wide line has round ends and the chosen colour', async () => {
  const { runtime } = await after('hide\nset pen color to [#ff8000]\nset pen size to (40)\npen down\nset x to (100)');
  expect([colourAt(runtime, 117, 0), colourAt(runtime, 117, 17)]).toEqual([[255, 128, 0], WHITE]);
});

test('a transparent pen lets the backdrop through', async () => {
  const { runtime } = await after('hide\nset pen (transparency v) to (50)\nset pen size to (9)\npen down');
  expect(colourAt(runtime, 0, 0)).toEqual([127, 127, 255]);
});

test('a stamp stays until all is erased, and can be touched', async () => {
  const game = await after(
    'stamp\nhide\nset [on v] to <touching color [#ff0000]?>\nerase all\nset [off v] to <touching color [#ff0000]?>',
    { costumes: [{ box: [20, 20], colour: '#ff0000' }] },
  );
  expect([game.variable('on'), game.variable('off')]).toEqual([true, false]);
});

test('a screenshot shows graphic effects', async () => {
  const red = { costumes: [{ box: [20, 20], colour: '#ff0000' }] };
  const shown = async (effect: string) => colourAt((await after(`set ${effect}`, red)).runtime, 0, 0);
  expect(await shown('[color v] effect to (100)')).toEqual([0, 255, 255]);
  expect(await shown('[brightness v] effect to (-100)')).toEqual([0, 0, 0]);
  expect(await shown('[ghost v] effect to (100)')).toEqual(WHITE);
});

test('marks are painted in their order, each as its sprite and pen then were, and not if erased', async () => {
  const { runtime } = await after(
    `hide\nset x to (-100)\nstamp\nerase all\nset pen size to (9)\nset x to (0)\npen down\nstamp
set pen color to [#00ff00]\nset x to (100)\nset [ghost v] effect to (100)\nset pen color to [#000000]`,
    { costumes: [{ box: [40, 40], colour: '#ff0000' }] },
  );
  const colours = [colourAt(runtime, -100, 0), colourAt(runtime, -15, 0), colourAt(runtime, 0, 0)];
  expect(colours).toEqual([WHITE, [255, 0, 0], [0, 255, 0]]);
});

test.each([
  ['<touching color [#0000ff]?>', true],
  ['<color [#ff0000] is touching [#0000ff]?>', true],
  ['<touching (edge v)?>', false],
])('a run that nobody sees, with %s, keeps its marks: %s', async (question, keeps) => {
  const game = await started(`when flag clicked\nset pen color to [#0000ff]\npen down\nset [felt v] to ${question}`);
  dropUnseenMarks(game.runtime);
  expect(game.step().runtime.penLayer.pixels !== undefined).toBe(keeps);
});
