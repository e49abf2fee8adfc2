import { expect, test } from 'vitest';
import { eventually } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

test('a clicked stack runs and glows, follows a changed number at once, and stops at a second click', async () => {
  const editor = await visit();
  await editor.open(projectOf('forever\n set x to (25)\nend'));
  const loop = editor.block('control_forever');
  await editor.click(loop);
  await eventually(() => editor.box('x').inputValue()).toBe('25');
  expect(await loop.evaluate((block) => getComputedStyle(block).filter)).toContain('drop-shadow');

  await editor.block('motion_setx').locator('> .blocklyShadow').click();
  await editor.page.keyboard.type('-60');
  await eventually(() => editor.box('x').inputValue()).toBe('-60');
  await editor.page.keyboard.press('Enter');

  await editor.click(loop);
  await eventually(() => loop.getAttribute('data-running')).toBeNull();
  await editor.button('Undo').click();
  expect(await editor.savedScripts()).toBe('forever\n  set x to (25)\nend');
});

test('a reporter shows its value, and a block in the palette can be tried without joining the project', async () => {
  const editor = await visit();
  await editor.open(projectOf('((6) * (7))'));
  await editor.block('operator_multiply').locator('> .blocklyLabelField').click();
  await eventually(() => editor.page.locator('output').textContent()).toBe('42');

  await editor.click(editor.inPalette('motion_movesteps'));
  await eventually(() => editor.box('x').inputValue()).toBe('10');
  expect(await editor.savedScripts()).toBe('((6) * (7))');
});

test('after a click on a block, letters and arrows go to the game and not to Blockly', async () => {
  const editor = await visit();
  const program = 'when [d v] key pressed\nchange x by (5)';
  await editor.open(projectOf(program));
  await editor.click(editor.block('motion_changexby'));
  await eventually(() => editor.box('x').inputValue()).toBe('5');
  await editor.page.keyboard.press('d');
  await eventually(() => editor.box('x').inputValue()).toBe('10');
  expect(await editor.savedScripts()).toBe(program);
});

test('turbo mode runs many turns of a loop in a frame, and full screen enlarges the stage', async () => {
  const editor = await visit();
  await editor.open(projectOf('when flag clicked\nrepeat (5000)\n turn right (1) degrees\nend\nset x to (9)'));
  await editor.button('Turbo mode').click();
  await editor.button('Go').click();
  // Without it the loop takes nearly three minutes.
  await eventually(() => editor.box('x').inputValue()).toBe('9');

  await editor.button('Full screen').click();
  await eventually(async () => (await editor.stage.boundingBox())!.width).toBeGreaterThan(600);
  await editor.button('Leave full screen').click();
  await eventually(async () => (await editor.stage.boundingBox())!.width).toBe(480);
});
