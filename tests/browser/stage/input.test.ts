import { expect, test } from 'vitest';
import { projectOf } from '../../support/projects.ts';
import { staging } from './staging.ts';

const open = staging();

const watcher = projectOf(`when flag clicked
change [flags v] by (1)
forever
  set [held v] to <key (any v) pressed?>
  set [at v] to (join (mouse x) (join [,] (mouse y)))
  if <key (space v) pressed?> then
    set [tapped v] to [yes]
  end
  if <mouse down?> then
    set [touched v] to [yes]
  end
end

when [any v] key pressed
change [keys v] by (1)

when this sprite clicked
change [clicks v] by (1)`);

const spriteAt = (page) => page.evaluate(() => runtime.cast.layers.map(({ x, y }) => [x, y]).at(-1));

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

test('keys reach the game, however short the tap, and none sticks', async () => {
  const { page, variable } = await open(watcher);
  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { key: ' ', code: 'Space' }));
  });
  expect([await variable('tapped'), await variable('held')]).toEqual(['yes', false]);

  await page.keyboard.down('Digit1');
  expect(await variable('held')).toBe(true);
  await page.keyboard.down('Shift');
  await page.keyboard.up('Digit1');
  await page.keyboard.up('Shift');
  expect(await variable('held')).toBe(false);

  await page.keyboard.down('ArrowLeft');
  expect(await variable('held')).toBe(true);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await variable('held')).toBe(false);
});

test('a field, a shortcut and a button reached by Tab keep their keys; a clicked button does not', async () => {
  const { page, variable } = await open(watcher);
  await page.keyboard.press('Control+b');
  await page.getByLabel('Elsewhere').pressSequentially('a b');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  expect([await variable('keys'), await variable('flags')]).toEqual([0, 2]);

  await page.getByRole('button').click();
  expect(await variable('flags')).toBe(3);
  await page.keyboard.press('Space');
  expect([await variable('keys'), await variable('flags')]).toEqual([1, 3]);
});

test('a finger is the mouse, at any size of stage', async () => {
  const { page, variable } = await open(watcher, { width: 960, device: { hasTouch: true } });
  await page.touchscreen.tap(500, 340);
  expect([await variable('at'), await variable('touched'), await variable('clicks')]).toEqual(['10,10', 'yes', 1]);
  expect(await page.evaluate(() => runtime.mouse.down)).toBe(false);
});

test('in play only a draggable sprite can be dragged; in the editor any can, and is picked', async () => {
  const { page, play, frames } = await open(projectOf({ Rock: {} }));
  await drag(page, [245, 180], [345, 130]);
  await frames();
  expect(await spriteAt(page)).toEqual([0, 0]);

  await play(projectOf({ Ball: { draggable: true } }));
  await drag(page, [245, 180], [345, 130]);
  await frames();
  expect(await spriteAt(page)).toEqual([100, 50]);

  await play(projectOf({ Rock: {} }), { editing: true });
  await drag(page, [245, 180], [145, 200]);
  await page.mouse.dblclick(140, 200);
  expect(await page.evaluate(() => edits)).toEqual([
    ['move', 'Rock', -100, -20],
    ['pick', 'Rock'],
    ['pick', 'Rock'],
  ]);
});

test('questions are answered in turn, and then the keys go back to the game', async () => {
  const { page, variable } = await open(
    projectOf({
      Stage: `when flag clicked\nask [Name?] and wait\nset [said v] to (answer)\nask [Age?] and wait\nset [said v] to (join (said) (answer))

when [any v] key pressed\nchange [keys v] by (1)`,
    }),
  );
  await page.getByText('Name?').waitFor();
  await page.keyboard.type('Ada \n');
  await page.getByLabel('Age?').fill('9');
  await page.getByRole('button', { name: 'Send answer' }).click();
  expect([await variable('said'), await variable('keys')]).toEqual(['Ada 9', 0]);
  await page.keyboard.press('Space');
  expect(await variable('keys')).toBe(1);
});

test('turbo mode runs many turns a frame, and a pause stops the clock', async () => {
  const { page, variable } = await open(
    projectOf('when flag clicked\nforever\nturn right (1) degrees\nchange [turns v] by (1)\nend'),
  );
  const turnsPastFrames = () => page.evaluate(() => variable('turns') - runtime.clock.frame);
  expect(await turnsPastFrames()).toBe(0);
  await page.evaluate(() => (stage.turbo = true));
  await variable('turns');
  expect(await turnsPastFrames()).toBeGreaterThan(1000);

  const pausedAt = await page.evaluate(() => {
    stage.paused = true;
    return runtime.clock.now;
  });
  await page.evaluate(async () => {
    for (let refresh = 0; refresh < 8; refresh++) await new Promise(requestAnimationFrame);
  });
  expect(await page.evaluate(() => runtime.clock.now)).toBe(pausedAt);
});

const panel = projectOf(
  `when [any v] key pressed\nchange [keys v] by (1)

when this sprite clicked
set [name v] to [<i>Bo]
set [spin v] to (1)
set [colour v] to [blue]
set [rate v] to (3)
set [lives v] to (1)
set [news v] to [Well done]
hide variable [speed v]`,
  {
    variables: { name: '', spin: 0, colour: 'Red', rate: 1, speed: 5, lives: 4, news: '' },
    monitors: [
      { variable: 'name', style: 'text-field', caption: 'Your name' },
      { variable: 'spin', style: 'checkbox' },
      { variable: 'colour', style: 'dropdown', options: ['Red', 'Green', 'Blue'] },
      { variable: 'rate', style: 'steps', steps: ['Slow', 'Fair', 'Fast'] },
      { variable: 'speed', style: 'slider', min: 0, max: 10 },
      { variable: 'lives', style: 'bar', max: 4 },
      { variable: 'news', style: 'label' },
    ],
  },
);

test('every control is worked by keyboard, and sends no key to the game', async () => {
  const { page, variable } = await open(panel);
  for (const key of 'Tab 1 0 Tab Space Tab ArrowDown Tab ArrowRight Tab ArrowLeft'.split(' '))
    await page.keyboard.press(key);
  const values = [];
  for (const name of ['name', 'spin', 'colour', 'rate', 'speed', 'keys']) values.push(await variable(name));
  expect(values).toEqual(['10', 1, 'Green', 2, 4, 0]);
  expect(await page.getByRole('slider', { name: 'rate' }).getAttribute('aria-valuetext')).toBe('Fair');
});

test('controls are worked by touch, after which the keys still steer the game', async () => {
  const { page, variable } = await open(panel, { width: 720, device: { hasTouch: true } });
  await page.getByText('Your name').tap();
  await page.keyboard.type('Bo');
  const colours = page.getByRole('combobox', { name: 'colour' });
  await colours.tap();
  // The list that opens is the browser's own, and no part of the page.
  for (const key of ['End', 'Enter']) await page.keyboard.press(key);
  expect([await variable('name'), await variable('colour'), await variable('keys')]).toEqual(['Bo', 'Blue', 0]);

  await page.getByText('spin').tap();
  const slider = page.getByRole('slider', { name: 'rate' });
  const { width } = await slider.boundingBox();
  await slider.tap({ position: { x: width - 8, y: 12 } });
  await page.keyboard.press('ArrowLeft');
  expect([await variable('spin'), await variable('rate'), await variable('keys')]).toEqual([1, 3, 1]);
});

test('controls show what scripts set', async () => {
  const { page, frames } = await open(panel);
  await page.mouse.click(240, 180);
  await frames();
  expect(await page.getByRole('textbox', { name: 'Your name' }).inputValue()).toBe('<i>Bo');
  expect(await page.getByRole('checkbox', { name: 'spin' }).isChecked()).toBe(true);
  expect(await page.getByRole('combobox', { name: 'colour' }).inputValue()).toBe('Blue');
  expect(await page.getByRole('group', { name: 'rate' }).textContent()).toContain('Fast');
  expect(await page.getByRole('group', { name: 'news' }).textContent()).toBe('Well done');
  expect(await page.getByRole('slider', { name: 'speed' }).count()).toBe(0);
  const bar = page.getByRole('meter', { name: 'lives' });
  expect((await bar.locator('div').boundingBox()).width).toBeCloseTo((await bar.boundingBox()).width / 4, 0);
});

test('monitors show variables, reporters and the far end of a long list', async () => {
  const filling =
    'when flag clicked\nfill\n\ndefine fill :: run without screen refresh\nrepeat (50000)\nadd (length of [bag v]) to [bag v]\nend';
  const { page } = await open(
    projectOf(
      { Dog: { x: 12, variables: { hp: 1 / 3 }, scripts: filling } },
      {
        lists: { bag: [] },
        monitors: [{ variable: 'hp', sprite: 'Dog' }, { reporter: '(x position)', sprite: 'Dog' }, { list: 'bag' }],
      },
    ),
  );
  expect(await page.getByRole('group', { name: 'Dog: hp' }).textContent()).toBe('Dog: hp0.333333');
  expect(await page.getByRole('group', { name: 'Dog: x position' }).textContent()).toBe('Dog: x position12');
  await page.getByText('length 50000').waitFor();
  await page.getByRole('group', { name: 'bag' }).hover();
  await page.mouse.wheel(0, 2e6);
  expect(await page.getByLabel('Item 50000 of bag').inputValue()).toBe('49999');
});

test('in the editor a monitor is dragged, nudged, resized and set up, and a list is typed in', async () => {
  const monitors = [
    { variable: 'spin', style: 'checkbox', at: [10, 10] },
    { list: 'bag', at: [300, 10], size: [100, 150] },
  ];
  const project = projectOf('', { variables: { spin: 0 }, lists: { bag: ['key'] }, monitors });
  const { page, variable } = await open(project, { editing: true, width: 960 });
  await drag(page, [100, 48], [200, 148]);
  expect(await variable('spin')).toBe(0);
  await page.getByRole('button', { name: 'Set up spin' }).click();
  await page.keyboard.press('Tab');
  await page.getByRole('button', { name: 'Set up bag' }).press('ArrowDown');
  await drag(page, [798, 328], [838, 388]);
  expect(await page.evaluate(() => edits)).toEqual([
    ['change', { position: { x: 60, y: 60 } }],
    ['set-up'],
    ['change', { position: { x: 300, y: 15 } }],
    ['change', { width: 120, height: 180 }],
  ]);

  await page.getByRole('button', { name: 'Add an item to bag' }).click();
  await page.keyboard.type('coin\nmap');
  await page.getByLabel('Item 1 of bag').hover();
  await page.getByRole('button', { name: 'Delete item 1' }).click();
  expect(await page.evaluate(() => [...runtime.stage.lists.values()][0].items)).toEqual(['coin', 'map']);
});
