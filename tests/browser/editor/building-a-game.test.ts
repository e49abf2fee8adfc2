import { expect, test } from 'vitest';
import { readProject } from '../../../src/project/index.ts';
import { eventually, scriptsOf } from '../../support/editor.ts';
import { useApp } from '../../support/visits.ts';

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
