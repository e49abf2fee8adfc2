import { expect, test } from 'vitest';
import { useApp } from '../../support/visits.ts';
import { Painter } from '../assets/painter.ts';

const visit = useApp();

test('Fruit Bowl is made from a blank project with the library, paint, sounds and blocks, and gets full marks', async () => {
  const editor = await visit();
  const { page } = editor;
  const tab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const pick = async (opener, name) => {
    await editor.button(opener).click();
    await editor.dialog.getByRole('searchbox').fill(name);
    await editor.dialog.getByRole('button', { name, exact: true }).click();
  };
  const slot = async (block, index = 0) => {
    const slots = await block.locator('> .blocklyShadow > .blocklyPath, > .blocklyOutlinePath').all();
    return (await Promise.all(slots.map((each) => each.boundingBox()))).toSorted((a, b) => a.x - b.x)[index];
  };
  /** Drags a block out, and types in its slots or chooses from its menu. */
  const put = async (category, opcode, corner, ...values) => {
    await editor.take(category, opcode, corner);
    const id = await editor.block(opcode).and(page.locator('.blocklySelected')).getAttribute('data-id');
    const block = page.locator(`[data-id=${JSON.stringify(id)}]`).first();
    for (const [index, value] of values.entries()) {
      if (typeof value === 'string') await editor.choose(block, value);
      if (typeof value !== 'number') continue;
      const { x, y } = await slot(block, index);
      await page.mouse.click(x + 12, y + 12);
      await page.keyboard.type(`${value}\n`);
    }
    return block;
  };
  /** Hangs blocks one under another, and gives the last. */
  const hang = async (corner, ...lines) => {
    let last;
    for (const [category, opcode, ...values] of lines) {
      last = await put(category, opcode, last ? await editor.under(last) : corner, ...values);
    }
    return last;
  };
  const flag = ['Events', 'event_whenflagclicked'];

  await editor.startBlank();
  await editor.fromMenu(/^More for/, 'Delete');
  await editor.button('Choose a backdrop').click();
  await editor.dialog.locator('.library-tile').first().click();

  await pick('Add sprite', 'Bowl');
  await editor.button('More for Bowl').waitFor();
  await hang({ x: 360, y: 130 }, flag, ['Motion', 'motion_gotoxy', 0, -150]);
  const keys = { 'left arrow': -20, 'right arrow': 20, a: -20, d: 20 };
  for (const [index, [key, step]] of Object.entries(keys).entries()) {
    await hang(
      { x: 600, y: 130 + 140 * index },
      ['Events', 'event_whenkeypressed', key],
      ['Motion', 'motion_changexby', step],
    );
  }

  await pick('Add sprite', 'Apple');
  await editor.button('More for Apple').waitFor();
  await tab('Costumes');
  await pick('Choose a costume', 'Banana');
  await page.locator('.asset-list').getByText('banana').waitFor();
  await editor.button('Paint a new costume').click();
  await page.locator('.asset-list').getByText('costume1').waitFor();
  const painter = await new Painter(editor).open();
  await painter.choose('Shapes');
  await painter.stroke([-30, -30], [30, 30]);
  await tab('Sounds');
  for (const sound of ['Coin', 'Splat']) {
    await pick('Choose a sound', sound);
    await page.locator('.asset-list').getByText(sound, { exact: true }).waitFor();
  }
  await tab('Code');

  await editor.category('Variables');
  await editor.paletteButton('Make a Variable');
  await editor.answer('score');
  const making = await hang({ x: 680, y: 130 }, flag, ['Looks', 'looks_hide'], ['Control', 'control_forever']);
  await hang(
    await editor.inside(making),
    ['Control', 'control_create_clone_of'],
    ['Looks', 'looks_nextcostume'],
    ['Control', 'control_wait'],
  );
  const start = await hang(
    { x: 345, y: 110 },
    ['Control', 'control_start_as_clone'],
    ['Motion', 'motion_gotoxy', 0, 180],
  );
  await put('Operators', 'operator_random', await slot(start), -200, 200);
  const falling = await hang(await editor.under(start), ['Looks', 'looks_show'], ['Control', 'control_forever']);
  const caught = await hang(
    await editor.inside(falling),
    ['Motion', 'motion_changeyby', -5],
    ['Control', 'control_if'],
  );
  await put('Sensing', 'sensing_touchingobject', await slot(caught), 'Bowl');
  const change = ['Variables', 'data_changevariableby'];
  const vanish = ['Control', 'control_delete_this_clone'];
  await hang(await editor.inside(caught), change, ['Sound', 'sound_playuntildone', 'Coin'], vanish);
  const missed = await put('Control', 'control_if', await editor.under(caught));
  const isLow = await put('Operators', 'operator_lt', await slot(missed), undefined, -175);
  await put('Motion', 'motion_yposition', await slot(isLow));
  await hang(await editor.inside(missed), [...change, -2], ['Sound', 'sound_playuntildone'], vanish);

  await editor.select('Stage');
  const waiting = await hang(
    { x: 400, y: 150 },
    flag,
    ['Variables', 'data_setvariableto', 10],
    ['Control', 'control_wait_until'],
  );
  const isLost = await put('Operators', 'operator_lt', await slot(waiting), undefined, 1);
  await put('Variables', 'data_variable', await slot(isLost));
  const playing = await put('Sound', 'sound_playuntildone', await editor.under(waiting), 'Choose a sound…');
  await editor.dialog.getByRole('button', { name: 'Lose', exact: true }).click();
  await playing.getByText('Lose').waitFor();
  await put('Control', 'control_stop', await editor.under(playing));

  await editor.button('Task').click();
  await editor.button('Fruit Bowl').click();
  await page.locator('.task-step').first().waitFor();
  const ticks = page.locator('.task-step').getByRole('img', { name: 'Done' });
  expect(await ticks.count()).toBe(0);
  await editor.button('Check my work').click();
  await page.locator('.score [aria-busy=false]').waitFor({ timeout: 0 });
  expect(await page.locator('.score-points').innerText()).toMatch(/^(\d+)\s+of \1 points$/);
  await tab('Task');
  expect(await ticks.count()).toBe(5);
}, 300_000);
