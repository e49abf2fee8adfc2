import { expect, test } from 'vitest';
import { blockTable, categories } from '../../../blocks/index.ts';
import { blocksIn } from '../../../src/project/index.ts';
import { eventually, scriptsOf } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();
const SPOT = { x: 420, y: 300 };

test('the palette has every block for a sprite, and only its own for the stage', async () => {
  const editor = await visit();
  await editor.open(projectOf('', { variables: { score: 0 }, lists: { bag: [] } }));
  const drawn = () =>
    editor.page
      .locator('.blocklyFlyout .blocklyBlockCanvas > .blocklyBlock')
      .evaluateAll((blocks) => blocks.map((block) => block.classList[0]));
  const offered = async () => {
    await editor.category('Motion');
    await editor.page.mouse.move(300, 400);
    const last = editor.inPalette(categories.at(-1).groups[0][0].opcode);
    for (let turn = 0; turn < 50 && !((await last.count()) > 0 && (await editor.shapeOf(last)).y < 768); turn++) {
      await editor.page.mouse.wheel(0, 1000);
      await editor.nextFrame();
    }
    return drawn();
  };
  expect((await drawn()).length).toBeLessThan(30);
  const wanted = (kind: string) =>
    [...blockTable.values()].filter(({ palette = kind }) => palette === kind).map(({ opcode }) => opcode);
  expect(new Set(await offered())).toEqual(new Set(wanted('sprite')));
  await editor.select('Stage');
  expect(new Set(await offered())).toEqual(new Set(wanted('stage')));
});

test('variables and lists are made, watched, renamed and deleted', async () => {
  const editor = await visit();
  await editor.open(projectOf({ Cat: '', Dog: '' }));
  await editor.category('Variables');
  await editor.paletteButton('Make a Variable');
  await editor.answer('score');
  await editor.stage.getByRole('group', { name: 'score' }).waitFor();
  await editor.paletteButton('Show score');
  await editor.stage.getByRole('group', { name: 'score' }).waitFor({ state: 'detached' });

  await editor.paletteButton('Make a Variable');
  await editor.box('Variable name').fill('score');
  expect(await editor.dialog.getByRole('alert').textContent()).toBe('There is already a variable called “score”.');
  await editor.dialog.getByRole('radio', { name: 'For this sprite only' }).check();
  await editor.answer('speed');
  await editor.category('Lists');
  await editor.paletteButton('Make a List');
  await editor.answer('bag');

  await editor.take('Variables', 'data_changevariableby', SPOT);
  await editor.choose(editor.block('data_changevariableby'), 'Rename “score”…');
  await editor.answer('points');
  const saved = await editor.saved();
  expect(scriptsOf(saved)).toBe('change [points v] by (1)');
  expect(
    [saved.stage.variables, saved.sprites[0]!.variables, saved.stage.lists].flat().map(({ name }) => name),
  ).toEqual(['points', 'speed', 'bag']);

  await editor.blockMenu(editor.inPalette('data_variable').filter({ hasText: 'points' }), 'Delete “points”');
  await editor.block('data_changevariableby').waitFor({ state: 'detached' });
  await editor.page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await editor.block('data_changevariableby').waitFor();
  await editor.select('Dog');
  expect(await editor.inPalette('data_variable').allTextContents()).toEqual(['points']);

  await editor.category('Sensing');
  await editor.paletteButton('Show answer');
  await editor.stage.getByRole('group', { name: 'answer' }).waitFor();
});

test('a custom block is made, given arguments from its hat, called, and edited', async () => {
  const editor = await visit();
  await editor.open(projectOf(''));
  await editor.category('My Blocks');
  await editor.paletteButton('Make a Block');
  await editor.page.keyboard.type('jump');
  await editor.button('Add a number or text').click();
  await editor.page.keyboard.type('height');
  await editor.dialog.getByRole('checkbox', { name: 'Run without screen refresh' }).check();
  await editor.button('OK').click();

  const definition = editor.block('procedures_definition');
  await editor.take('Motion', 'motion_changeyby', await editor.under(definition));
  const slot = await editor.shapeOf(editor.block('motion_changeyby').locator('> .blocklyShadow'));
  await editor.dragBlock(editor.block('argument_reporter_string_number'), slot);
  await editor.take('My Blocks', 'procedures_call', SPOT);
  await editor.type(editor.block('procedures_call'), '30');
  await editor.click(editor.block('procedures_call'));
  await eventually(() => editor.box('y').inputValue()).toBe('30');

  await editor.blockMenu(editor.block('procedures_call'), 'Edit this block');
  await editor.box('Block name').fill('leap');
  await editor.box('Number or text input').fill('how far');
  await editor.button('Add a true or false').click();
  await editor.page.keyboard.type('loudly');
  await editor.button('OK').click();
  expect(await editor.savedScripts()).toBe(
    'define leap (how far) <loudly> :: run without screen refresh\nchange y by (how far)\n\nleap (30) <>',
  );
});

test('menus follow the project, and take a new message or any key', async () => {
  const editor = await visit();
  const scripts =
    '@ 0, 0\nwhen [space v] key pressed\ngo to (Dog v)\nbroadcast (go v)\nsay ([x position v] of (Dog v))';
  await editor.open(projectOf({ Cat: scripts, Dog: { variables: { bones: 2 } } }));
  const places = await editor.openMenu(editor.block('motion_goto'));
  expect(await places.allTextContents()).toEqual(['random position', 'mouse-pointer', 'Dog']);
  await editor.page.keyboard.press('Escape');

  await editor.choose(editor.block('sensing_of'), 'bones');
  await editor.choose(editor.block('event_broadcast'), 'New message…');
  await editor.answer('game over');
  await editor.choose(editor.block('event_whenkeypressed'), 'Another key…');
  await editor.answer('é');
  await eventually(() => editor.block('event_whenkeypressed').textContent()).toContain('é');
  const saved = await editor.saved();
  expect(scriptsOf(saved)).toMatch(
    /^when \[é( v)?\] key pressed\n.*\nbroadcast \(game over v\)\nsay \(\[bones v\] of \(Dog v\)\)$/,
  );
  expect(saved.stage.broadcasts.map(({ name }) => name)).toEqual(['go', 'game over']);
});

test('an angle, a note and a colour can be picked, and the angle typed', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(projectOf('point in direction (90)\nplay note (60) for (1) beats\nset pen color to [#000000]'));
  await editor.block('math_angle').click();
  await page.locator('.dial').click({ position: { x: 75, y: 140 } });
  expect(await page.locator('.blocklyHtmlInput').inputValue()).toBe('180');
  await page.keyboard.press('Control+a');
  await page.keyboard.type('4x5');
  await page.keyboard.press('Enter');

  await editor.block('note').click();
  await page
    .locator('.piano')
    .getByRole('button', { name: 'G', exact: true })
    .click({ position: { x: 17, y: 80 } });
  await page.keyboard.press('Enter');
  await editor.block('colour_picker').click();
  await editor.button('#ff0000').click();
  expect(await editor.savedScripts()).toBe(
    'point in direction (45)\nplay note (67) for (1) beats\nset pen color to [#ff0000]',
  );
});

test('stop takes a block under it only while it stops other scripts', async () => {
  const editor = await visit();
  await editor.open(projectOf('stop [all v]'));
  const stop = editor.block('control_stop');
  await editor.choose(stop, 'other scripts in sprite');
  await editor.take('Looks', 'looks_nextcostume', await editor.under(stop));
  expect(await editor.savedScripts()).toBe('stop [other scripts in sprite v]\nnext costume');
  await editor.choose(stop, 'this script');
  expect(await editor.savedScripts()).toBe('stop [this script v]\n\nnext costume');
});

test('a pinned comment moves and goes with its block, and a loose one stays', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(projectOf('next costume'));
  const block = editor.block('looks_nextcostume');
  await editor.blockMenu(block, 'Add a comment');
  await page.locator('textarea:focus').pressSequentially('Walks');
  await page.mouse.click(400, 560, { button: 'right' });
  await page.getByRole('menuitem', { name: 'Add a comment' }).click();
  await page.locator('.blocklyComment').nth(1).waitFor();
  await page.keyboard.type('To do');
  const [pinned, loose] = (await editor.saved()).sprites[0]!.comments;
  expect([pinned, loose].map((comment) => [comment!.text, Boolean(comment!.blockId)])).toEqual([
    ['Walks', true],
    ['To do', false],
  ]);

  const { x, y } = await editor.shapeOf(block);
  await editor.dragBlock(block, { x, y: y + 150 });
  const moved = (await editor.saved()).sprites[0]!.comments;
  expect(moved.map((comment) => comment.y)).toEqual([pinned!.y + 200, loose!.y]);

  await editor.blockMenu(block, 'Delete');
  expect((await editor.saved()).sprites[0]!.comments.map(({ text }) => text)).toEqual(['To do']);
  expect(await page.locator('.blocklyComment').count()).toBe(1);
});

test('an unknown block is grey and stays whole through a move and a copy', async () => {
  const editor = await visit();
  const strange = '{robot_drive SPEED: (answer) shadow {robot_menu_speed speed=[fast]} SIDE=[left]}';
  const project = projectOf(`next costume\n${strange}`);
  await editor.open(project);
  expect(await editor.dialog.textContent()).toContain('robot_drive');
  await editor.button('OK').click();

  const block = editor.block('unknown_block').first();
  expect(await block.locator('> .blocklyPath').getAttribute('fill')).toBe('#8d8fa3');
  await editor.dragBlock(block, SPOT);
  await editor.blockMenu(block, 'Duplicate');
  const saved = await editor.saved();
  const line = scriptsOf(project).split('\n')[1];
  expect(scriptsOf(saved)).toBe(`next costume\n\n${line}\n\n${line}`);
  const ids = blocksIn(saved.sprites[0]!.scripts.flatMap((script) => script.blocks)).map(({ id }) => id);
  expect(new Set(ids).size).toBe(7);
});

test('blocks dropped on the palette are deleted, with Undo on offer; clean up lines up the rest', async () => {
  const editor = await visit();
  await editor.open(projectOf('@ 0, 0\nshow\n\n@ 300, 90\nhide\n\n@ 100, 300\nmove (1) steps\nnext costume'));
  await editor.dragBlock(editor.block('motion_movesteps'), { x: 120, y: 400 });
  const offer = editor.page.getByRole('status').filter({ hasText: 'Deleted 2 blocks' });
  await offer.getByRole('button', { name: 'Undo' }).click();

  await editor.button('Clean up blocks').click();
  const { scripts } = (await editor.saved()).sprites[0]!;
  expect(scripts.map(({ x }) => x)).toEqual([0, 0, 0]);
  const { width } = await editor.shapeOf(editor.block('looks_show'));
  await editor.button('Zoom in').click();
  expect((await editor.shapeOf(editor.block('looks_show'))).width).toBeGreaterThan(width * 1.1);
});

test('undo and redo redraw only the blocks that they change, and the script is whole after each', async () => {
  const editor = await visit();
  const { page } = editor;
  const script = (inner: string) => `when green flag clicked\nrepeat (2)\n${inner}end\nshow`;
  await editor.open(projectOf(script('move (1) steps\nhide\n')));
  const bystanders = await page.locator('.blocklySvg :is(.control_repeat, .looks_show)').elementHandles();
  const drawn = () =>
    editor.block('control_repeat').locator('.motion_movesteps:has(.looks_hide) > .blocklyShadow').allTextContents();
  await editor.type(editor.block('motion_movesteps'), '7');
  await editor.dragBlock(editor.block('motion_movesteps'), { x: 650, y: 400 });
  for (const key of ['z', 'z']) await page.keyboard.press(`Control+${key}`);
  await eventually(drawn).toEqual(['1']);
  for (const key of ['y', 'y']) await page.keyboard.press(`Control+${key}`);
  await eventually(drawn).toEqual([]);
  await page.keyboard.press('Control+z');
  for (const block of bystanders) expect(await block.evaluate(({ isConnected }) => isConnected)).toBe(true);
  await editor.type(editor.block('control_repeat'), '3');
  expect(await editor.savedScripts()).toBe(script('  move (7) steps\n  hide\n').replace('(2)', '(3)'));
});

test('a big sprite is drawn only near the view, is drawn on as it is scrolled, and loses nothing to an edit', async () => {
  const editor = await visit();
  const { page } = editor;
  const scripts = Array.from({ length: 100 }, (_, index) => `move (${index}) steps\nturn right (1) degrees`);
  await editor.open(projectOf(scripts.join('\n\n')));
  const moves = editor.block('motion_movesteps');
  const drawn = await moves.count();
  expect(drawn).toBeLessThan(20);
  await editor.type(moves.first(), '500');
  await page.mouse.move(700, 400);
  await eventually(() => page.mouse.wheel(0, 600).then(() => moves.count())).toBeGreaterThan(drawn + 5);
  expect(await editor.savedScripts()).toBe(scripts.join('\n\n').replace('(0)', '(500)'));
});

test('a long script is drawn only as far as the view, and stays whole through an edit, a copy and a search', async () => {
  const editor = await visit();
  const { page } = editor;
  const moves = (from) => Array.from({ length: 70 }, (_, index) => `move (${from + index}) steps`).join('\n');
  const script = scriptsOf(projectOf(`repeat (2)\n${moves(0)}\nend\n${moves(100)}\nsay [The end]`));
  await editor.open(projectOf(script));
  const drawn = editor.block('motion_movesteps');
  expect(await drawn.count()).toBeLessThan(50);
  await editor.type(drawn.first(), '500');
  await editor.dragBlock(editor.block('control_repeat'), { x: 600, y: 130 });
  const edited = script.replace('(0)', '(500)');
  expect(await editor.savedScripts()).toBe(edited);

  await editor.blockMenu(editor.block('control_repeat'), 'Duplicate');
  const copied = await editor.saved();
  expect(scriptsOf(copied)).toBe(`${edited}\n\n${edited}`);
  await editor.button('Undo').click();

  await page.keyboard.press('Control+f');
  await page.keyboard.type('The end');
  await page
    .locator('.tool-drawer')
    .getByRole('button', { name: /The end/ })
    .click();
  await editor.type(editor.block('looks_say'), 'Bye');
  expect(await editor.savedScripts()).toBe(edited.replace('The end', 'Bye'));
});
