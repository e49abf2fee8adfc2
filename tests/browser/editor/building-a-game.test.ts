import { expect, test } from 'vitest';
import { readProject } from '../../../src/project/index.ts';
import { eventually, scriptsOf, useApp } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';

const visit = useApp({ webgl: true });

test('a game is dragged together from a blank project, steered, saved and opened again', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.startBlank();

  await editor.take('Events', 'event_whenflagclicked', { x: 400, y: 160 });
  await editor.take('Control', 'control_forever', await editor.under(editor.block('event_whenflagclicked')));
  await editor.take('Control', 'control_if', await editor.inside(editor.block('control_forever')));
  const slot = (await editor.block('control_if').locator('> .blocklyOutlinePath').boundingBox())!;
  await editor.take('Sensing', 'sensing_keypressed', slot);
  await editor.choose(editor.block('sensing_keypressed'), 'right arrow');
  await editor.take('Motion', 'motion_changexby', await editor.inside(editor.block('control_if')));
  await editor.type(editor.block('motion_changexby'), '7');

  const before = await editor.inkMiddle();
  await editor.button('Go').click();
  await page.keyboard.down('ArrowRight');
  await eventually(async () => Number(await editor.box('x').inputValue())).toBeGreaterThan(40);
  await page.keyboard.up('ArrowRight');
  await editor.button('Stop').click();
  expect((await editor.inkMiddle()) - before).toBeGreaterThan(30);

  const file = await editor.download(async () => {
    await editor.button('Save file').click();
    await editor.answer('Walk about');
  });
  expect(file.name).toBe('Walk about.sb3');
  const program = `when green flag clicked
forever
  if <key (right arrow v) pressed?> then
    change x by (7)
  end
end`;
  const saved = readProject(file.bytes).project;
  expect(scriptsOf(saved)).toBe(program);
  expect(saved.sprites[0]!.x).toBeGreaterThan(40);

  const another = await visit();
  await another.chooseFile(file);
  await another.ready();
  expect(await another.block('motion_changexby').textContent()).toContain('7');
  expect(await another.savedScripts()).toBe(program);
});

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
