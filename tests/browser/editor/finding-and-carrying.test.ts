import { expect, test } from 'vitest';
import { eventually, scriptsOf } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp({ permissions: ['clipboard-read', 'clipboard-write'] });
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
const HOPPING = 'when green flag clicked\nhop (3)\n\ndefine hop (height)\nchange [jumps v] by (height)';
const hopper = () => projectOf({ Frog: { scripts: HOPPING, variables: { jumps: 0 } }, Toad: '' });

test('the palette is searched by typing, and each block has help', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(projectOf(''));
  const search = page.getByRole('searchbox', { name: 'Search blocks' });
  const offered = page.locator('.blocklyFlyout .blocklyBlockCanvas > .blocklyBlock');
  await search.fill('Touching colour');
  await eventually(() => offered.first().getAttribute('class')).toContain('sensing_touchingcolor');
  await editor.dragBlock(offered.first(), { x: 450, y: 300 });
  await search.fill('zzz');
  await page.getByText('No block has those words.').waitFor();
  await editor.take('Motion', 'motion_ifonedgebounce', { x: 450, y: 450 });

  await editor.blockMenu(editor.block('motion_ifonedgebounce'), 'Help');
  expect(await editor.dialog.textContent()).toMatch(/if on edge, bounce.{20,}It snaps into a script/);
  await page.keyboard.press('Escape');
  expect(await editor.savedScripts()).toMatch(/^<touching color .*>\n\nif on edge, bounce$/);
});

test('find, and the jumps to a definition and to receivers, bring a far block of another sprite into view', async () => {
  const editor = await visit();
  const { page } = editor;
  const Cat = '@ 0, 0\nbroadcast (Bark v)\nrest\n\n@ 0, 4000\ndefine rest\nhide';
  const Dog = '@ 0, 0\nshow\n\n@ 3000, 3000\nwhen I receive [Bark v]\nsay [woof]';
  await editor.open(projectOf({ Cat, Dog }));
  const comesIntoView = async (opcode: string, act: () => Promise<void>) => {
    await editor.glimpse(`.${opcode}[data-found]`, act);
    const { x, y } = await editor.shapeOf(editor.block(opcode));
    expect([x > 330 && x < 700, y > 100 && y < 700]).toEqual([true, true]);
  };
  await comesIntoView('event_whenbroadcastreceived', () =>
    editor.blockMenu(editor.block('event_broadcast'), 'Find who receives “Bark”'),
  );
  await page.getByText('One script receives “Bark”.').waitFor();

  await page.keyboard.press('Control+f');
  await page.keyboard.type('REST');
  await page.getByText('Found in 2 places.').waitFor();
  await comesIntoView('procedures_call', () => editor.button('rest').click());
  await comesIntoView('procedures_definition', () =>
    editor.blockMenu(editor.block('procedures_call'), 'Go to the definition'),
  );
});

test('a script dragged onto a sprite is copied with what it needs; one dropped on the stage goes back', async () => {
  const editor = await visit();
  await editor.open(hopper());
  const before = (await editor.saved()).sprites[0].scripts;
  const hat = editor.block('event_whenflagclicked');
  await editor.drag(await editor.gripOf(hat), await middleOf(editor.stage));
  const dropOnToad = async () => editor.drag(await editor.gripOf(hat), await middleOf(editor.button('Toad')));
  expect(await editor.glimpse('.toast', dropOnToad)).toContain('Copied blocks to Toad');

  const saved = await editor.saved();
  expect(saved.sprites[0].scripts).toEqual(before);
  expect(scriptsOf(saved, 'Toad')).toBe(HOPPING);
  expect(saved.sprites[1].variables.map(({ name }) => name)).toEqual(['jumps']);
});

test('the backpack keeps a script and a sprite for another project and another day', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(hopper());
  await editor.button('Backpack').click();
  const backpack = page.getByRole('region', { name: 'Backpack' });
  await editor.drag(await editor.gripOf(editor.block('event_whenflagclicked')), await middleOf(backpack));
  await editor.fromMenu('More for Frog', 'Put in the backpack');
  await eventually(() => backpack.locator('.keepsake').count()).toBe(2);
  expect(await editor.savedScripts()).toBe(HOPPING);

  await page.reload();
  await editor.open(projectOf({ Hare: '' }), 'Other');
  await editor.button('Backpack').click();
  await backpack.getByText('when green flag clicked').click();
  await editor.button('Frog').click();
  await editor.button('More for Frog').waitFor();
  const saved = await editor.saved();
  expect([scriptsOf(saved, 'Hare'), scriptsOf(saved, 'Frog')]).toEqual([HOPPING, HOPPING]);
});

test('blocks are copied as text and pasted from text, and a mistake is named by its line', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(hopper());
  await editor.blockMenu(editor.block('event_whenflagclicked'), 'Copy as text');
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(HOPPING);
  await editor.select('Toad');
  await page.keyboard.press('Control+v');
  await editor.click(editor.block('procedures_call'));
  await page.keyboard.press('Control+x');
  await editor.block('procedures_call').waitFor({ state: 'detached' });

  await page.evaluate(() => navigator.clipboard.writeText('set [lives v] to (3)\r\nsya (lives)'));
  await page.keyboard.press('Control+v');
  expect(await editor.dialog.getByRole('alert').textContent()).toMatch(/\b2\b.*sya/);
  await editor.dialog.getByRole('textbox').fill('set [lives v] to (3)\nsay (lives)');
  await editor.button('Add the blocks').click();
  await editor.block('data_variable').waitFor();
  expect(await editor.savedScripts('Toad')).toBe(
    `${HOPPING.replace('hop (3)\n', '')}\n\nset [lives v] to (3)\nsay (lives)`,
  );
});

test('blocks dropped on the palette do not take along a script that lies behind it', async () => {
  const editor = await visit();
  await editor.open(projectOf('@ 0, 0\nhide\n\n@ 600, 0\nshow'));
  await editor.drag({ x: 750, y: 500 }, { x: 500, y: 500 });
  const behind = await editor.under(editor.block('looks_hide'));
  expect(behind.x).toBeLessThan(300);
  await editor.take('Motion', 'motion_movesteps', { x: 500, y: 400 });
  await editor.dragBlock(editor.block('motion_movesteps'), behind);
  expect(await editor.savedScripts()).toBe('hide\n\nshow');
});
