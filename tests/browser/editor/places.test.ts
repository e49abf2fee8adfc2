import { expect, test } from 'vitest';
import { eventually } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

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

test('a script that lies under another comes to the front when it is clicked', async () => {
  const editor = await visit();
  const places = [
    { x: 20, y: 20 },
    { x: 70, y: 30 },
  ];
  await editor.open(placed('next costume\n\nnext backdrop', places));
  const { x, y } = await editor.shapeOf(editor.block('looks_nextbackdrop'));
  const onTop = () =>
    editor.page.evaluate((at) => document.elementFromPoint(at.x + 12, at.y + 12).closest('.blocklyBlock').textContent, {
      x,
      y,
    });
  expect(await onTop()).toMatch(/backdrop/);
  await editor.click(editor.block('looks_nextcostume'));
  await eventually(onTop).toMatch(/costume/);
});

test('comments out of view are drawn later, outlast an edit, and go along with their blocks', async () => {
  const editor = await visit();
  const project = placed('next costume', [{ x: 20, y: 20 }]);
  const [sprite] = project.sprites;
  const far = { x: 3000, width: 200, height: 120, minimized: false };
  const comments = [
    { ...far, id: 'pinned', y: 2000, text: 'Walks', blockId: sprite.scripts[0].blocks[0].id },
    { ...far, id: 'loose', y: 3000, text: 'To do' },
  ];
  await editor.open({ ...project, sprites: [{ ...sprite, comments }] });
  const block = editor.block('looks_nextcostume');
  const { x, y } = await editor.shapeOf(block);
  await editor.dragBlock(block, { x, y: y + 150 });
  expect((await editor.saved()).sprites[0].comments).toMatchObject([
    { text: 'Walks', y: 2200 },
    { text: 'To do', y: 3000 },
  ]);
  await eventually(() => editor.page.locator('.blocklyComment').count()).toBe(2);
});
