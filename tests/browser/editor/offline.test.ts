import { appendFile, cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { buildApp, serveApp } from '../../support/builds.ts';
import { eventually } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

/** A copy of the app on a host of its own, after one visit to its home page. */
async function installed() {
  const folder = await mkdtemp(join(tmpdir(), 'blockstage-host-'));
  await cp(await buildApp(inject('appFolder')), folder, { recursive: true });
  const site = await serveApp(folder);
  onTestFinished(() => site.close().then(() => rm(folder, { recursive: true })));
  const editor = await visit(undefined, { serviceWorkers: 'allow', url: site.url });
  await editor.page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { polling: 200, timeout: 0 });
  return { editor, folder, site };
}

test('after one visit it can be installed, takes an update without losing work, and works with its host gone', async () => {
  const { editor, folder, site } = await installed();
  const { page } = editor;
  const origins = new Set<string>();
  page.on('request', (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin));
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await editor.open(projectOf('move (0) steps'));
  await editor.type(editor.block('motion_movesteps'), '1');
  await editor.autosaved();
  await appendFile(join(folder, 'sw.js'), '\n// The next release.');
  await page.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent('load'), editor.button('Save and restart').click()]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();

  await site.close();
  await page.reload();
  await editor.ready();
  expect(await editor.savedScripts()).toBe('move (1) steps');
  await editor.button('Add sprite').click();
  await editor.dialog.getByRole('searchbox').fill('banana');
  await editor.button('Banana').click();
  await editor.button('More for Banana').waitFor();
  await editor.button('Blockstage home').click();
  await editor.button('Play Fruit Bowl').click();
  await editor.dialog.getByRole('group', { name: 'Score' }).waitFor();
  expect([...origins]).toEqual([new URL(site.url).origin]);
});

test('without WebGL the stage still draws, and follows its sprite', async () => {
  const editor = await visit();
  expect(await editor.page.evaluate(() => document.createElement('canvas').getContext('webgl'))).toBeNull();
  await editor.open(projectOf('when flag clicked\nset x to (100)'));
  await editor.button('Go').click();
  await eventually(async () => Math.round((await editor.inkMiddle()) / 10)).toBe(34);
});

test('a worker draws the first picture, and the page does if that worker cannot be loaded', async () => {
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  const editor = await visit((page) => page.route(/resvg-worker/, answer));
  await editor.open(projectOf('when flag clicked\nset x to (100)'));
  const hasInk = async () => !Number.isNaN(await editor.inkMiddle());
  expect(await hasInk()).toBe(false);
  await (await asked).abort();
  await eventually(hasInk).toBe(true);
});
