import { expect, test } from 'vitest';
import { file } from '../../media/making.ts';
import { eventually } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';
import { seen } from '../stage/staging.ts';
import { drawn, Painter } from './painter.ts';

const visit = useApp();

const [RED, BLUE, GREEN, INK] = ['#f03e3e', '#2f8cf5', '#40c057', '#23204a'];
const EMPTY = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"/>';

async function painting(svg = EMPTY, more = []) {
  const editor = await visit();
  await editor.open(projectOf({ Art: { costumes: ['art.svg', ...more] } }, {}, { 'art.svg': svg }));
  // A missing file is reported on opening.
  if (more.length > 0) await editor.button('OK').click();
  return new Painter(editor).open();
}

test.each(['Vector', 'Bitmap'])('%s: a drawn loop is filled, rubbed out, flipped and undone', async (kind) => {
  const painter = await painting();
  const { editor } = painter;
  await painter.choose(kind, 'Brush', 'Red');
  await painter.stroke([-150, 50], [-50, 50], [-50, -50], [-150, -50], [-150, 60]);
  await painter.choose('Fill', 'Blue');
  await painter.stroke([-100, 0]);
  await painter.choose('Eraser');
  await painter.stroke([-70, 0], [-30, 0]);

  const spots = [
    [-100, 50],
    [-100, 44],
    [-100, 0],
    [-65, 0],
    [-50, 0],
    [0, 0],
  ];
  const { picture, at } = await painter.saved();
  expect([picture.kind, ...at(...spots)]).toEqual([kind.toLowerCase(), RED, BLUE, BLUE, 'clear', 'clear', 'clear']);
  const stage = await seen(editor.stage);
  expect(stage.at(Math.round((stage.width * 140) / 480), stage.height >> 1)).toEqual([0x2f, 0x8c, 0xf5]);

  await painter.choose('Select');
  await editor.button('Flip').click();
  expect((await painter.saved()).at([100, 0], [-100, 0])).toEqual([BLUE, 'clear']);

  // Undo works from another tab, and painting goes on from what it brings back.
  await editor.page.getByRole('tab', { name: 'Code' }).click();
  await editor.page.keyboard.press('Control+z');
  await painter.ready();
  await editor.page.keyboard.press('Control+z');
  await painter.choose('Line', 'Green');
  await painter.stroke([20, 0], [80, 0]);
  expect((await painter.saved()).at([-65, 0], [-50, 0], [50, 0], [100, 0])).toEqual([BLUE, RED, GREEN, 'clear']);
});

test('shapes are moved, resized, layered, recoloured, centred, turned, reshaped and deleted', async () => {
  const painter = await painting();
  const { editor } = painter;
  await painter.choose('Shapes', 'Rectangle', 'Outline', 'No colour', 'Colour', 'Red');
  await painter.stroke([-200, 100], [-100, 60]);
  await painter.choose('Circle', 'Blue');
  await painter.stroke([60, 60], [120, 0]);

  await painter.choose('Select');
  await painter.stroke([-150, 80], [50, 30]);
  expect((await painter.saved()).at([-150, 80], [20, 30], [90, 30])).toEqual(['clear', RED, BLUE]);
  await editor.fromMenu('Layers', 'Forward');
  await painter.stroke([0, 30], [-60, 30]);
  await painter.choose('Green');
  expect((await painter.saved()).at([-55, 30], [90, 30], [110, 30])).toEqual([GREEN, GREEN, BLUE]);

  await editor.button('Centre').click();
  const handle = await editor.page.locator('.handle.turn').boundingBox();
  await editor.drag({ x: handle.x + 6, y: handle.y + 6 }, ...(await painter.onScreen([100, 0])));
  expect((await painter.saved()).at([0, 75], [0, -75], [-40, 0])).toEqual([GREEN, GREEN, 'clear']);

  await painter.choose('Reshape');
  await painter.stroke([0, 40]);
  await painter.stroke([-20, 0], [-120, 0]);
  expect((await painter.saved()).at([-100, 0], [-100, 50])).toEqual([GREEN, 'clear']);

  // The keys work while a tool that was just clicked has the focus.
  await painter.choose('Pick colour');
  await painter.stroke([110, 30]);
  await painter.choose('Select');
  for (const key of ['Control+a', 'Delete', 'Control+z']) await editor.page.keyboard.press(key);
  expect((await painter.saved()).at([-100, 0], [110, 30])).toEqual([BLUE, BLUE]);
  await painter.choose('Select');
  for (const key of ['Control+a', 'Delete']) await editor.page.keyboard.press(key);
  expect((await painter.saved()).at([-100, 0], [110, 30])).toEqual(['clear', 'clear']);
});

test('pixels are lifted, moved and copied, and stay exact', async () => {
  const painter = await painting();
  const { keyboard } = painter.editor.page;
  await painter.choose('Bitmap', 'Shapes', 'Rectangle', 'Red');
  await painter.stroke([-100, 40], [0, -40]);
  await painter.choose('Select');
  await painter.stroke([-50, 80], [50, -80]);
  await painter.stroke([-25, 0], [75, 0]);
  await keyboard.press('Control+c');
  const moved = await painter.saved();
  expect(moved.at([-75, 0], [-25, 0], [75, 0], [100, 0])).toEqual([RED, 'clear', RED, INK]);
  const { data } = moved.picture.pixels(1);
  expect(new Set(data.filter((_, index) => index % 4 === 3))).toEqual(new Set([0, 255]));

  await painter.editor.button('Paint a new costume').click();
  await eventually(() => painter.editor.box('Costume name').inputValue()).toBe('costume1');
  await painter.choose('Select');
  await painter.editor.button('Paste').click();
  expect((await painter.saved(1)).at([-75, 0], [75, 0])).toEqual(['clear', RED]);
});

test('words are typed on a backdrop, stay words, reach no game, and are one step to undo', async () => {
  const editor = await visit();
  await editor.open(projectOf('when [any v] key pressed\nchange x by (10)'));
  await editor.select('Stage');
  const painter = await new Painter(editor).open('Backdrops');
  await painter.choose('Fill', 'Blue');
  await painter.stroke([0, 0]);
  await painter.choose('Text', 'White');
  await painter.stroke([-150, 60]);
  await editor.box('Words').pressSequentially('<You>\nwin');
  await painter.choose('Pixel');
  await editor.page.keyboard.type('!');

  const saved = await editor.saved();
  const { picture, costume, at } = drawn(saved.stage.costumes[0]);
  expect([picture.words, at([-239, 179], [239, -179]), saved.sprites[0].x]).toEqual([
    ['<You>', 'win!'],
    [BLUE, BLUE],
    0,
  ]);
  expect(new TextDecoder().decode(costume.asset.bytes)).toContain('font-family="Pixel"');
  for (let step = 0; step < 3; step++) await editor.button('Undo').click();
  expect(drawn((await editor.saved()).stage.costumes[0]).picture).toMatchObject({ words: [], width: 480 });
});

test('a new sprite is drawn by keyboard alone', async () => {
  const editor = await visit();
  await editor.open(projectOf({ Stage: '' }));
  await editor.button('Paint a sprite').press('Enter');
  const painter = new Painter(editor);
  await editor.page.getByRole('radio', { name: 'Blue', exact: true }).press('Space');
  await painter.ready();
  await painter.board.focus();
  const keys = 'Space ArrowRight ArrowRight ArrowRight ArrowRight Space';
  for (const key of keys.split(' ')) await painter.editor.page.keyboard.press(key);
  expect((await painter.saved()).at([0, 0], [20, 0], [-10, 0])).toEqual([BLUE, BLUE, 'clear']);
  for (const key of ['Control+a', 'Shift+ArrowUp', 'Shift+ArrowUp']) await painter.board.press(key);
  expect((await painter.saved()).at([20, 0], [20, 20])).toEqual(['clear', BLUE]);
});

test('a finger draws, and two fingers zoom without drawing', async () => {
  const painter = await painting();
  const { page } = painter.editor;
  const screen = await page.context().newCDPSession(page);
  const touch = async (...moments) => {
    for (const [index, touchPoints] of moments.entries()) {
      await screen.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await painter.choose('Green');
  await touch(await painter.onScreen([-80, 80]), await painter.onScreen([80, 80]));
  const before = await page.locator('.paint-page').boundingBox();
  await touch(await painter.onScreen([-40, 0], [40, 0]), await painter.onScreen([-80, 0], [80, 0]));
  await eventually(async () => (await page.locator('.paint-page').boundingBox()).width / before.width).toBeCloseTo(
    2,
    1,
  );
  expect((await painter.saved()).at([0, 80], [-40, 0], [-60, 0])).toEqual([GREEN, 'clear', 'clear']);
});

test('a costume from Scratch is left alone until it is painted, and then keeps its looks; a broken one is never painted over', async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 20 200 120" onload="console.error('ran')">
  <linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
  <g transform="translate(20 30) scale(2)"><rect width="40" height="30" fill="url(#g)" stroke="#000" stroke-width="4"/></g>
  <text transform="translate(115 60) scale(0.5)" font-size="40" font-family="Marker"><tspan x="0" dy="0">Game</tspan><tspan x="0" dy="46px">over</tspan></text>
  <image x="170" y="100" width="32" height="16" href="data:image/png;base64,${Buffer.from(file('flag.png')).toString('base64')}"/>
  <image width="9" height="9" href="elsewhere.png"/>
</svg>`;
  const painter = await painting(svg, [{ file: `${'0'.repeat(32)}.png`, name: 'lost', missing: true }]);
  const before = await painter.saved();
  expect(new TextDecoder().decode(before.costume.asset.bytes)).toBe(svg);

  await painter.choose('Brush', 'Green');
  await painter.stroke([0, -45]);
  const after = await painter.saved();
  const grid = Array.from({ length: 100 * 45 }, (_, i) => [(i % 100) * 2 - 99.7, 59.7 - Math.floor(i / 100) * 2]);
  const [old, now] = [before.at(...grid), after.at(...grid)].map((all) =>
    all.map((hex) => hex.replaceAll(/(\w)\w/g, '$1')),
  );
  expect(old.filter((colour, index) => colour !== now[index]).length).toBeLessThan(grid.length / 25);
  expect([after.picture.words, after.at([0, -45], [85, -28])]).toEqual([
    ['Game', 'over'],
    [GREEN, '#0000ff'],
  ]);

  await painter.editor.button('lost').click();
  await painter.editor.page.getByText('cannot be painted on').waitFor();
});
