import { expect, test } from 'vitest';
import { listAssignments } from '../../../src/assignments/index.ts';
import { eventually } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

test('a game is played from the home page, started, and found again among my projects', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.button('Play Fruit Bowl').click();
  await editor.dialog.getByRole('group', { name: 'Score' }).waitFor();
  await editor.button('Make it myself').click();
  await editor.ready();
  await page.getByRole('region', { name: 'Assignment' }).getByText('Make it rain fruit').waitFor();
  await editor.take('Motion', 'motion_turnright', { x: 450, y: 500 });

  await page.goBack();
  const card = page.getByRole('button', { name: /^Fruit Bowl/ });
  await eventually(() => card.locator('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
  await editor.button('Delete Fruit Bowl').click();
  await card.waitFor({ state: 'detached' });
  await editor.button('Undo').click();
  await card.click();
  await editor.block('motion_turnright').waitFor();
  expect((await editor.saved()).assignment).toBe('fruit-bowl');
});

test('going back to a project that has been deleted says that it is gone', async () => {
  const editor = await visit();
  await editor.open(projectOf('move (0) steps'));
  await editor.type(editor.block('motion_movesteps'), '1');
  await editor.autosaved();
  await editor.button('Blockstage home').click();
  await editor.button('Delete Test').click();
  await editor.button('Delete Test').waitFor({ state: 'detached' });
  await editor.page.goBack();
  await editor.dialog.getByText('That project is not saved in this browser.').waitFor();
});

test('a teacher opens each solution, and its task prints on one sheet of either size', async () => {
  const editor = await visit();
  const { page } = editor;
  const sheets = {};
  for (const { title } of listAssignments()) {
    await editor.fromMenu(`For teachers: ${title}`, 'Open the solution');
    await editor.ready();
    await page.locator('.print-sheet h2').first().waitFor({ state: 'attached' });
    expect(await page.locator('.blocklySvg .blocklyBlock').count()).toBeGreaterThan(0);
    sheets[title] = [];
    for (const format of ['A4', 'Letter']) {
      sheets[title].push((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)!.length);
    }
    await editor.button('Blockstage home').click();
  }
  expect(sheets).toEqual(Object.fromEntries(listAssignments().map(({ title }) => [title, [1, 1]])));
});
