import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { readProject, writeSb3 } from '../../../src/project/index.ts';
import { Editor, eventually, scriptsOf } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

/** An editor whose one block has been changed to `move (1) steps`. */
async function atWork(prepare?: (page: Page) => Promise<unknown>): Promise<Editor> {
  const editor = await visit(prepare);
  await editor.open(projectOf('move (0) steps'));
  await editor.type(editor.block('motion_movesteps'), '1');
  return editor;
}

async function change(editor: Editor, steps: number): Promise<void> {
  await editor.type(editor.block('motion_movesteps'), `${steps}`);
  await editor.nextFrame();
  await editor.autosaved();
}

async function anotherTab({ page }: Editor, url = page.url()): Promise<Editor> {
  const tab = new Editor(await page.context().newPage());
  await tab.page.goto(url);
  return tab;
}

test('work is there again after the tab crashes', async () => {
  const editor = await atWork();
  await editor.autosaved();
  const session = await editor.page.context().newCDPSession(editor.page);
  const crashed = editor.page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crashed;

  const again = await anotherTab(editor, editor.page.url().split('#')[0]);
  await again.page.getByRole('button', { name: /^Test/ }).click();
  await again.ready();
  expect(await again.savedScripts()).toBe('move (1) steps');
});

test('a tab that is closed before the autosave warns, and saves meanwhile', async () => {
  const editor = await visit((page) => page.clock.install());
  const { page } = editor;
  await editor.open(projectOf('move (0) steps'));
  await editor.block('motion_movesteps').locator('> .blocklyShadow').click();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.type('1');
  const [warning] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(warning.type()).toBe('beforeunload');
  await warning.dismiss();
  await editor.autosaved();

  await page.clock.resume();
  await page.reload();
  await editor.ready();
  expect(await editor.savedScripts()).toBe('move (1) steps');
});

test('a stale tab never overwrites a newer save: its work becomes a copy', async () => {
  const first = await atWork();
  await first.autosaved();
  const second = await anotherTab(first);
  await second.ready();
  await change(second, 2);

  await change(first, 3);
  expect(await first.dialog.textContent()).toContain('now saved as “Test (copy)”');
  for (const [editor, program] of [
    [first, 'move (3) steps'],
    [second, 'move (2) steps'],
  ] as const) {
    await editor.page.reload();
    await editor.ready();
    expect(await editor.savedScripts()).toBe(program);
  }
});

test('full storage is reported with the file on offer, and saving goes on once there is room', async () => {
  const editor = await visit();
  const { page } = editor;
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await editor.open(projectOf('move (0) steps'));
  await editor.type(editor.block('motion_movesteps'), '1');
  const file = await editor.download(() => page.getByRole('alert').getByText('Not saved! Save a file').click());
  expect(scriptsOf(readProject(file.bytes).project)).toBe('move (1) steps');

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await editor.autosaved();
});

test('with storage blocked, the page says so, and asks before it opens another project', async () => {
  const editor = await atWork((page) =>
    page.addInitScript(() => {
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        });
      }
    }),
  );
  await editor.button('Not saved! Save a file').waitFor();
  await editor.button('Blockstage home').click();
  await editor.page.getByText('This browser will not keep projects').waitFor();
  await editor.button('Blank project').click();
  const file = await editor.download(() => editor.button('Save a file and go on').click());
  expect(scriptsOf(readProject(file.bytes).project)).toBe('move (1) steps');
  await eventually(() => editor.page.title()).toBe('My game – Blockstage');
});

test('an earlier version opens as a copy, and everything can be erased for the next pupil', async () => {
  const editor = await atWork((page) => page.clock.install());
  const { page } = editor;
  await editor.autosaved();
  await change(editor, 2);
  await page.clock.fastForward('10:00');
  await change(editor, 3);

  await editor.fromMenu('File', 'Earlier versions');
  const points = editor.dialog.locator('.restore-points button');
  await eventually(() => points.count()).toBe(2);
  await points.last().click();
  await eventually(() => page.title()).toMatch(/^Test \(/);
  expect(await editor.savedScripts()).toBe('move (1) steps');

  await editor.button('Blockstage home').click();
  await editor.button('Erase all…').click();
  await Promise.all([page.waitForEvent('load'), editor.button('Erase everything').click()]);
  const left = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('blockstage'));
    const stores = [...database.objectStoreNames];
    return Promise.all(stores.map((store) => done(database.transaction(store).objectStore(store).count())));
  });
  expect(left).toEqual([0, 0, 0, 0]);
});

test('a project stored in format 1 opens, and one of a later format is refused and kept', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.button('Play Fruit Bowl').waitFor();
  await page.evaluate(
    async (file) => {
      const opening = indexedDB.open('blockstage', 1);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction(['cards', 'files'], 'readwrite');
      for (const [format, id] of [
        [1, 'Old'],
        [2, 'Later'],
      ]) {
        writing.objectStore('cards').put({ format, id, name: id, revision: 4, savedAt: 1_790_000_000_000 });
        writing.objectStore('files').put(new Uint8Array(file), id);
      }
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    [...writeSb3(projectOf('hide'))],
  );
  await page.reload();
  await page.getByRole('button', { name: /^Later/ }).click();
  expect(await editor.dialog.textContent()).toContain('saved by a newer Blockstage');
  await editor.button('OK').click();
  await page.getByRole('button', { name: /^Old/ }).click();
  await editor.ready();
  expect(await editor.savedScripts()).toBe('hide');
});
