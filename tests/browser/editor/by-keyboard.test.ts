import { expect, test } from 'vitest';
import { readProject } from '../../../src/project/index.ts';
import { eventually, scriptsOf, type Editor } from '../../support/editor.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

/** Runs in the page. */
function nameOfFocus(): string {
  const focused = document.activeElement;
  const active = document.getElementById(focused.getAttribute('aria-activedescendant')) ?? focused;
  return active.ariaLabel ?? (active.childElementCount < 5 ? active.textContent.trim() : '');
}

/** Works the app with nothing but keys. */
function keysOf(editor: Editor) {
  const { page } = editor;
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  /** Presses a key until the focus is on something of this name, and then Enter. */
  const reach = async (name: string, key = 'Tab') => {
    for (let presses = 0; (await page.evaluate(nameOfFocus)) !== name; presses++) {
      if (presses > 80) throw new Error(`${key} never reaches ${name}`);
      await press(key);
    }
    await press('Enter');
  };
  const search = async (words: string) => {
    await press('Control+k');
    await page.keyboard.insertText(words);
    await press('Enter');
  };
  /** Goes right to each slot in turn, and types a number in it or chooses from its menu. */
  const fill = async (...values: (string | number | undefined)[]) => {
    for (const value of values) {
      await press('ArrowRight');
      if (value === undefined) continue;
      await press('Enter');
      if (typeof value === 'string') await press('Home').then(() => reach(value, 'ArrowDown'));
      else await page.keyboard.type(`${value}\n`);
      // Blockly takes the focus back to the block in a timer.
      await editor.nextFrame();
    }
  };
  const add = async (words: string, ...values: Parameters<typeof fill>) => {
    await search(words);
    await press('Enter');
    await editor.nextFrame();
    await fill(...values);
  };
  const fromLibrary = async (opener: string, name: string, key?: string) => {
    await reach(opener, key);
    await editor.dialog.getByRole('searchbox').waitFor();
    await page.keyboard.type(`${name}\n`);
    await editor.dialog.waitFor({ state: 'detached' });
  };
  return { press, reach, search, add, fromLibrary };
}

test('Fruit Bowl is built, played, checked and saved by keyboard alone, and gets full marks', async () => {
  const editor = await visit();
  const { page } = editor;
  const { press, reach, search, add, fromLibrary } = keysOf(editor);
  const listed = (name: string) => page.locator('.asset-list').getByText(name).first().waitFor();
  await reach('Blank project');
  await editor.ready();
  await reach('More for Lottie', 'Shift+Tab');
  await page.getByRole('menu').and(page.locator(':focus')).waitFor();
  await reach('Delete', 'ArrowDown');
  await fromLibrary('Choose a backdrop', 'Orchard');

  await fromLibrary('Add sprite', 'Bowl');
  await editor.button('More for Bowl').waitFor();
  await add('when flag');
  await add('go to x', 0, -150);
  await add('hide');
  await press('Delete');
  await eventually(() => page.evaluate(nameOfFocus)).toMatch(/^go to x/);
  for (const [key, step] of Object.entries({ 'left arrow': -20, 'right arrow': 20, a: -20, d: 20 })) {
    await add('when space', key);
    await add('change x', step);
  }
  await press('Control+g');
  await eventually(() => editor.box('y').inputValue()).toBe('-150');
  await press('d');
  await eventually(() => editor.box('x').inputValue()).toBe('20');

  await fromLibrary('Add sprite', 'Apple');
  await editor.button('More for Apple').waitFor();
  await reach('Code');
  await press('ArrowRight');
  for (const costume of ['Banana', 'Grapes']) {
    await fromLibrary('Choose a costume', costume);
    await listed(costume);
  }
  await reach('Costumes', 'Shift+Tab');
  await press('ArrowRight');
  for (const sound of ['Coin', 'Splat', 'Lose']) {
    await fromLibrary('Choose a sound', sound);
    await listed(sound);
  }

  await search('make a variable');
  await editor.dialog.waitFor();
  await page.keyboard.type('score\n');
  await editor.dialog.waitFor({ state: 'detached' });
  for (const words of ['when flag', 'hide', 'forever', 'create clone', 'next costume', 'wait']) await add(words);

  await add('when I start');
  await add('go to x', undefined, 180);
  await press('ArrowLeft');
  await add('pick random', -200, 200);
  await add('show');
  await add('forever');
  await add('change y', -5);
  await add('if then');
  await add('touching', 'Bowl');
  await add('change score');
  await add('play sound', 'Coin');
  await add('delete this');
  const first = await editor.block('control_if').locator('> .blocklyPath').first().elementHandle();
  const isUnderFirst = async () => {
    await editor.nextFrame();
    const [above, place] = [await first.boundingBox(), await editor.shapeOf(editor.block('blocklyInsertionMarker'))];
    return Math.abs(place.x - above.x) < 2 && place.y > above.y;
  };
  await search('if then');
  for (let moves = 0; moves < 6 && !(await isUnderFirst()); moves++) await press('ArrowDown');
  await press('Enter');
  await editor.nextFrame();
  await add('<', undefined, -175);
  await press('ArrowLeft');
  await add('y position');
  await add('change score', undefined, -2);
  await add('play sound', 'Splat');
  await add('delete this');

  await add('when flag');
  await add('set score', undefined, 10);
  await add('wait until');
  await add('<', undefined, 1);
  await press('ArrowLeft');
  await add('score');
  await add('play sound');
  await add('stop all');

  const file = await editor.download(async () => {
    await press('Control+s');
    await page.keyboard.type('Keys\n');
  });
  const { project } = readProject(file.bytes);
  expect(scriptsOf(project)).toMatch(/^when green flag clicked\ngo to x: \(0\) y: \(-150\)\n\nwhen \[left arrow v\]/);
  expect(scriptsOf(project, 'Apple')).toContain(
    '  end\n  if <(y position) < (-175)> then\n    change [score v] by (-2)',
  );

  await reach('Task', 'Shift+Tab');
  await editor.button('Fruit Bowl').waitFor();
  await reach('Fruit Bowl');
  await reach('Check my work');
  await page.locator('.score [aria-busy=false]').waitFor({ timeout: 0 });
  expect(await page.locator('.verdict[data-outcome=fail]').allInnerTexts()).toEqual([]);
  expect(await page.locator('.score-points').innerText()).toMatch(/^(\d+)\s+of \1 points$/);
}, 300_000);
