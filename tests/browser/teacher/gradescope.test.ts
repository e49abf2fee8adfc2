import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { writeSb3 } from '../../../src/project/index.ts';
import { game as tiny } from '../../classroom/classes.ts';
import { readFolder } from '../../support/folders.ts';
import { giveFile, useSite } from './site.ts';

const GAME = writeSb3(readFolder('tests/grader/bench/fruit-bowl/obstkorb'));

const { addressOf, visit } = useSite();

/** Starts a class of the chosen assignment, and gives the files of its autograder. */
async function autograderFrom(page) {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await giveFile(page, 'Choose files', 'ada.sb3', tiny());
  await page.getByRole('tab', { name: 'Export' }).click();
  const button = page.getByRole('button', { name: 'Download the autograder' });
  await button.waitFor();
  expect(asked.join()).not.toContain('autograder');
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  expect(asked.join()).toContain('autograder');
  return unzipSync(readFileSync(await download.path()));
}

/** Runs it as Gradescope does, in a folder that has no packages above it. */
function resultsOf(autograder, submission) {
  const box = mkdtempSync(join(tmpdir(), 'blockstage-gradescope-'));
  onTestFinished(() => rmSync(box, { recursive: true }));
  const source = Object.entries<Uint8Array>(autograder).map(([name, bytes]) => [`source/${name}`, bytes]);
  for (const [name, bytes] of [...source, ['submission/game.sb3', submission]]) {
    mkdirSync(dirname(join(box, name)), { recursive: true });
    writeFileSync(join(box, name), bytes);
  }
  execFileSync('bash', ['source/run_autograder'], { cwd: box, stdio: 'pipe' });
  return JSON.parse(readFileSync(join(box, 'results/results.json'), 'utf8'));
}

test('the page’s autograder grades a submission, and knows the sample without holding it', async () => {
  const { page, errors } = await visit('teacher.html');
  await page.getByText('Fruit Bowl', { exact: true }).click();
  const autograder = await autograderFrom(page);

  const results = resultsOf(autograder, GAME);
  expect(results).toMatchObject({ score: 18, output: 'game.sb3: 18 of 18 points', output_format: 'text' });
  expect(results.tests.reduce((sum, { score = 0 }) => sum + score, 0)).toBe(18);
  expect(resultsOf(autograder, writeSb3(readFolder('samples/fruit-bowl/solution')))).toMatchObject({
    score: 17,
    output: expect.stringContaining('not final'),
  });
  expect(resultsOf(autograder, 'oops')).toMatchObject({ score: 0, output: expect.stringContaining('not a Scratch') });

  expect(Object.keys(autograder)).toContain('setup.sh');
  expect(Object.keys(autograder).join()).not.toMatch(/sample|solution|\.sb3/);
  for (const name of ['mpg123-decoder', 'tesseract.js-core', '@resvg/resvg-wasm', '@fontsource/handlee', 'yaml']) {
    expect(strFromU8(autograder['grader/credits.html'])).toContain(`<b>${name}</b>`);
  }
  expect(errors).toEqual([]);
});

test('the autograder of a teacher’s own assignment follows its rubric', async () => {
  const { page, errors } = await visit('teacher.html');
  await page.getByText('Fruit Bowl', { exact: true }).click();
  await page.getByRole('button', { name: 'Make my own from Fruit Bowl' }).click();
  await page.getByLabel('Title', { exact: true }).fill('Apple Day');
  await page.getByRole('button', { name: 'Remove item bowl' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Link for students' }).waitFor();
  expect(resultsOf(await autograderFrom(page), GAME)).toMatchObject({
    score: 17,
    output: 'game.sb3: 17 of 17 points',
  });
  expect(errors).toEqual([]);
});

test('a visit does not store the autograder for offline use', async () => {
  const serviceWorker = await (await fetch(addressOf('sw.js'))).text();
  expect(serviceWorker).toContain('built-player');
  expect(serviceWorker).not.toContain('autograder');
});
