import { expect, test } from 'vitest';
import { load, screenshot } from '../../../src/engine/index.ts';
import { file } from '../../media/making.ts';
import { media } from '../../support/media.ts';
import { projectOf } from '../../support/projects.ts';
import { staging } from './staging.ts';

const open = staging({ webgl: true });

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const WHITE = [255, 255, 255];

const QUILT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <path d="M0 0H50V50H0Z" fill="#e22"/><path d="M50 0H100V50H50Z" fill="#999"/>
  <path d="M0 50H50V100H0Z" fill="#28e" opacity="0.6"/><path d="M50 50H100L50 100Z"/>
  <circle cx="35" cy="35" r="10" fill="#fd0"/>
</svg>`;

const LOOKS = [
  ...Object.entries({ color: -70, fisheye: 150, whirl: 200, pixelate: 140, mosaic: 20, brightness: 40, ghost: 60 }).map(
    ([effect, value]) => `set [${effect} v] effect to (${value})`,
  ),
  'set [whirl v] effect to (-90)\nset [fisheye v] effect to (-40)\nset [ghost v] effect to (30)\nturn right (30) degrees',
  'set rotation style [left-right v]\npoint in direction (-90)',
  'set rotation style [left-right v]\npoint in direction (-90)\nset [brightness v] effect to (-30)',
  'set size to (60) %\npoint in direction (200)\nstamp\nhide',
  'hide\nset pen size to (20)\nset pen (transparency v) to (50)\npen down\nchange y by (20)',
];
const cellOf = (index) => ({ left: (index % 4) * 120, top: Math.floor(index / 4) * 120 });

const gallery = projectOf(
  Object.fromEntries(
    LOOKS.map((look, index) => {
      const { left, top } = cellOf(index);
      const scripts = `when flag clicked\n${look}`;
      return [`Look${index}`, { x: left - 180, y: 120 - top, costumes: ['quilt.svg'], scripts }];
    }),
  ),
  {},
  { 'quilt.svg': QUILT },
);

function withoutWebGl() {
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

test.each([
  ['with WebGL', undefined],
  ['without WebGL', withoutWebGl],
])('effects, turns and pen look as collisions see them, %s', async (_, before) => {
  const { picture, page } = await open(gallery, { before });
  expect(await page.evaluate(() => document.querySelector('canvas').getContext('2d') !== null)).toBe(Boolean(before));
  const runtime = await load(gallery, { media });
  runtime.greenFlag();
  runtime.step();
  const { data } = screenshot(runtime);
  const { at } = await picture();
  for (const [index, look] of LOOKS.entries()) {
    const { left, top } = cellOf(index);
    let different = 0;
    for (let y = top; y < top + 120; y++) {
      for (let x = left; x < left + 120; x++) {
        if (at(x, y).some((channel, i) => Math.abs(channel - data[(y * 480 + x) * 4 + i]) > 12)) different++;
      }
    }
    // Edges may be smoothed differently.
    expect.soft(different, look).toBeLessThan(500);
  }
});

const layered = projectOf({
  Stage: { backdrops: [{ box: [480, 360], colour: 'white' }] },
  Red: {
    costumes: [{ box: [40, 40], colour: 'red' }],
    scripts: 'when [f v] key pressed\ngo to [front v] layer\n\nwhen [h v] key pressed\nhide',
  },
  Blue: { x: 20, costumes: [{ box: [40, 40], colour: 'blue' }] },
});

test('layers and hiding show at once, and a thumbnail shows the same', async () => {
  const { page, picture, frames } = await open(layered);
  expect((await picture()).at(250, 180)).toEqual(BLUE);
  await page.keyboard.press('f');
  await frames();
  expect((await picture()).at(250, 180)).toEqual(RED);

  const thumbnail = await page.evaluate(async () => {
    const file = await stage.thumbnail(120);
    const picture = await createImageBitmap(file);
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(picture, -60, -45);
    return [file.type, picture.width, picture.height, ...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  });
  expect(thumbnail).toEqual(['image/webp', 120, 90, ...RED]);

  await page.keyboard.press('h');
  await frames();
  expect((await picture()).at(230, 180)).toEqual(WHITE);
});

test('edges stay sharp on a large stage and a dense display', async () => {
  const { picture } = await open(projectOf({ Ball: { costumes: [{ circle: 40, colour: 'red' }] } }), {
    width: 960,
    device: { deviceScaleFactor: 2 },
  });
  const { width, at } = await picture();
  const row = Array.from({ length: width }, (_, x) => at(x, 720)[1]);
  expect(row.filter((green) => green < 128)).toHaveLength(160);
  expect(row.filter((green) => green > 20 && green < 235).length).toBeLessThanOrEqual(2);
});

test('the picture comes back each time that WebGL is lost, in the end without it', async () => {
  const { page, picture, frames } = await open(layered);
  for (let loss = 0; loss < 3; loss++) {
    const lost = await page.locator('canvas').elementHandle();
    await lost.evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
    await page.waitForFunction((old) => !old.isConnected && document.querySelector('canvas'), lost);
    await frames();
    expect((await picture()).at(230, 180)).toEqual(RED);
  }
  expect(await page.evaluate(() => document.querySelector('canvas').getContext('webgl2'))).toBeNull();
});

test('a worker draws the same bytes as Node', async () => {
  const { page } = await open(layered);
  const lettered = QUILT.replace('</svg>', '<text y="60" font-family="Marker" font-size="30">Hi 5</text></svg>');
  for (const bytes of [Buffer.from(lettered), Buffer.from(file('flag.jpg'))]) {
    const here = media.picture(media.costumeFromFile('sent', bytes)).pixels(2).data;
    const there = await page.evaluate((base64) => drawInWorker(base64), bytes.toString('base64'));
    expect(there).toBe(Buffer.from(here).toString('base64'));
  }
});

test('a bubble holds plain text, beside its sprite and within the stage', async () => {
  const scripts = `when flag clicked\nsay [<b>Hello</b> & more]\n\nwhen [m v] key pressed\ngo to x: (230) y: (175)\n\nwhen [h v] key pressed\nhide`;
  const { page, frames } = await open(projectOf(scripts));
  const bubble = page.getByText('<b>Hello</b> & more');
  const beside = await bubble.boundingBox();
  expect(beside.x).toBeGreaterThan(240);
  expect(beside.y + beside.height).toBeLessThan(160);

  await page.keyboard.press('m');
  await frames();
  const cornered = await bubble.boundingBox();
  expect(cornered.x + cornered.width).toBeLessThan(470);
  expect(cornered.y).toBe(0);

  await page.keyboard.press('h');
  await frames();
  expect(await bubble.count()).toBe(0);
});

test('a bubble stands by the highest part of its sprite, as in Scratch', async () => {
  const flagpole = '<svg viewBox="0 0 200 100"><path d="M0 0H10V90H200V100H0Z"/></svg>';
  const sprite = { costumes: ['pole.svg'], scripts: 'when flag clicked\nsay [Up here]' };
  const { page } = await open(projectOf({ Pole: sprite }, {}, { 'pole.svg': flagpole }));
  expect(Math.abs((await page.getByText('Up here').boundingBox()).x - 150)).toBeLessThanOrEqual(1);
});

test('the stage says why a script was ended, until the game is stopped', async () => {
  const { page } = await open(projectOf('when flag clicked\nforever\nset [text v] to (join (text) (text))\nend'));
  const notice = page.getByRole('alert');
  expect(await notice.textContent()).toContain('A script of Sprite1 was ended: it made a text longer');
  await page.evaluate(() => runtime.stopAll());
  expect(await notice.count()).toBe(0);
});
