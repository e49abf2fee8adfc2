import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { writeSb3 } from '../../../src/project/index.ts';
import { oldProject } from '../../project/making.ts';
import { eventually } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

test('a file that is no project gets a message, and the open work and its history stay', async () => {
  const editor = await visit();
  await editor.open(projectOf('move (10) steps'));
  await editor.type(editor.block('motion_movesteps'), '33');
  const files = [
    { name: 'essay.sb3', bytes: 'My summer holiday' },
    { name: 'empty.sb3', bytes: '' },
    { name: 'cut.sb3', bytes: writeSb3(projectOf('show')).slice(0, 60) },
  ];
  for (const file of files) {
    await editor.drop(editor.page.locator('.top-bar'), file);
    expect(await editor.dialog.textContent()).toMatch(`“${file.name}” could not be opened`);
    expect(await editor.dialog.textContent()).not.toMatch('Something went wrong');
    await editor.button('OK').click();
  }
  expect(await editor.savedScripts()).toBe('move (33) steps');
  await editor.button('Undo').click();
  expect(await editor.savedScripts()).toBe('move (10) steps');
});

test('a Scratch 2 file opens, whatever its ending, and is saved as .sb3', async () => {
  const editor = await visit();
  await editor.chooseFile({ name: 'old.zip', bytes: oldProject({ scripts: [[0, 0, [['forward:', 12]]]] }) });
  await editor.ready();
  expect((await editor.download(() => editor.button('Save file').click())).name).toBe('old.sb3');
  expect(await editor.savedScripts()).toBe('move (12) steps');
});

test('the exported page plays from a file, with no network', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(projectOf('when flag clicked\nsay [Hello from a file]'), 'Greeting');
  const file = await editor.download(() => editor.fromMenu('File', 'Export as a web page'));
  expect(file.name).toBe('Greeting.html');
  const folder = await mkdtemp(join(tmpdir(), 'blockstage-export-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, file.name), file.bytes);

  await page.context().setOffline(true);
  await page.goto(pathToFileURL(join(folder, file.name)).href);
  await page.locator('.stage-view').waitFor();
  await page
    .getByRole('button', { name: /play|go|start/i })
    .last()
    .click();
  await page.getByText('Hello from a file').waitFor();
});

test('Stop and Save answer under every kind of runaway script at once', async () => {
  const editor = await visit();
  const runaways = {
    Spinner: `define spin :: run without screen refresh\nforever\nchange [turns v] by (1)\nend\n\nwhen flag clicked\nspin`,
    Diver: 'define dive :: run without screen refresh\ndive\nshow\n\nwhen flag clicked\ndive',
    Bomb: `when flag clicked\ncreate clone of (myself v)\n
      when I start as a clone\nforever\ncreate clone of (myself v)\nend`,
    Hoarder: 'when flag clicked\nforever\nadd [x] to [heap v]\nset [words v] to (join (words) (words))\nend',
  };
  await editor.open(projectOf(runaways, { variables: { turns: 0, words: 'ab' }, monitors: ['turns'] }));
  const turns = async () => Number(await editor.stage.locator('[data-part=value]').textContent());
  await editor.button('Go').click();
  await eventually(turns).toBeGreaterThan(100_000);
  await editor.button('Stop').click();
  await eventually(() => editor.button('Go').getAttribute('data-running')).toBe('false');
  expect((await editor.saved()).stage.variables[0].value).toBe(await turns());
});
