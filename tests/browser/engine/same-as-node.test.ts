import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundleForPage } from '../../../scripts/page-bundle.ts';
import { nodeHost } from '../../../src/cli/node-host.ts';
import { toBase64 } from '../../../src/media/index.ts';
import { writeSb3 } from '../../../src/project/index.ts';
import { launchChromium } from '../../support/browser.ts';
import { readFolder } from '../../support/folders.ts';
import { GREEDY } from '../../support/greedy-games.ts';
import { projectOf } from '../../support/projects.ts';
import { wholeTrace } from '../../support/whole-trace.ts';

const FUNCTIONS = ['sqrt', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'ln', 'log', 'e ^', '10 ^'];

/** Everything whose last bit or pixel could depend on where it runs. */
const MATHS_AND_PIXELS = projectOf({
  Sums: `when flag clicked
forever
set [n v] to (pick random (0.001) to (0.999))
${FUNCTIONS.map((name) => `add ([${name} v] of ((n) * (${name.startsWith('a') ? 1 : 70}))) to [results v]`).join('\n')}
go to (random position v)
end`,
  Chaser: {
    costumes: [{ name: 'sign', words: 'Catch me' }],
    scripts: `when flag clicked
pen down
repeat (6)
create clone of (myself v)
end

when I start as a clone
forever
point towards (Sums v)
move (pick random (5.0) to (40)) steps
if on edge, bounce
set [whirl v] effect to (pick random (0) to (90.0))
set [fisheye v] effect to (pick random (0) to (90.0))
change pen (color v) by (7)
if <<touching (Chaser v)?> or <touching color [#0000ff]?>> then
change [hits v] by (1)
stamp
end
end`,
  },
});

let browser: Browser;
let page: Page;
beforeAll(async () => {
  browser = await launchChromium({ webgl: false });
  page = await browser.newPage();
  const [script] = await bundleForPage(join(import.meta.dirname, 'page.ts'), 'engine');
  await page.addScriptTag({ content: script.code });
});
afterAll(() => browser.close());

test.each([
  ['maths and pixels', 'traced', 40, MATHS_AND_PIXELS],
  ['a sample', 'traced', 300, readFolder('samples/zombie-apocalypse/solution')],
  ['a sample', 'live', 300, readFolder('samples/fruit-bowl/solution')],
] as const)('%s in %s mode: the same trace in Chromium as in Node', async (_, mode, frames, project) => {
  const file = writeSb3(project);
  const inNode = await wholeTrace(file, nodeHost, mode, frames);
  const inChromium = await page.evaluate<string>(`engine.trace('${toBase64(file)}', '${mode}', ${frames})`);
  expect(new Set(inNode).size).toBeGreaterThan(frames / 2);
  expect(inChromium.split('\n')).toEqual(inNode);
});

test('a run that needs too much memory ends at the same point in Chromium as in Node', async () => {
  const file = writeSb3(GREEDY['clones with a full list each']());
  const inNode = await wholeTrace(file, nodeHost, 'fast', 10);
  const inChromium = await page.evaluate<string>(`engine.trace('${toBase64(file)}', 'fast', 10)`);
  expect(inNode.filter((line) => line.includes('runtime.out-of-memory'))).toHaveLength(1);
  expect(inChromium === inNode.join('\n')).toBe(true);
});
