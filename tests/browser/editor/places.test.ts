import { expect, test } from 'vitest';
import { eventually, useApp } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';

const visit = useApp();

function placed(program: string, places: { x: number; y: number }[]) {
  const project = projectOf(program);
  const [sprite] = project.sprites;
  const scripts = sprite.scripts.map((script, index) => ({ ...script, ...places[index] }));
  return { ...project, sprites: [{ ...sprite, scripts }] };
}

test('scripts that overlap in a file stay where they are when one is drawn again', async () => {
  const editor = await visit();
  const places = [
    { x: 20, y: 20 },
    { x: 32, y: 60 },
  ];
  await editor.open(placed('move (10) steps\n\nnext costume', places));
  await editor.type(editor.block('motion_movesteps'), '1000');
  await eventually(() => editor.savedScripts()).toMatch('move (1000) steps');
  expect((await editor.saved()).sprites[0].scripts).toMatchObject(places);
});

test('a block dropped on a slot that it does not fit is nudged off, and one undo takes it back', async () => {
  const editor = await visit();
  const places = [
    { x: 20, y: 20 },
    { x: 20, y: 300 },
  ];
  await editor.open(placed('wait until <>\n\n(x position)', places));
  const [wait, reporter] = ['control_wait_until', 'motion_xposition'].map((opcode) => editor.block(opcode));
  const { x, y, width } = await editor.shapeOf(wait);
  await editor.dragBlock(reporter, { x: x + width - 42, y: y + 6 });
  await eventually(async () => Math.abs((await editor.shapeOf(reporter)).y - (y + 6))).toBeGreaterThan(24);
  await editor.button('Undo').click();
  expect((await editor.saved()).sprites[0].scripts).toMatchObject(places);
});
