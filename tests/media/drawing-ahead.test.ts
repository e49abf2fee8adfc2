import { expect, test, vi } from 'vitest';
import { nodeHost } from '../../src/cli/node-host.ts';
import { createMedia } from '../../src/media/index.ts';
import { drawSheet } from '../../src/media/resvg.ts';
import { costumeOf, file, pictureOf, svg } from './making.ts';

const lettered = svg('viewBox="0 0 80 30"', '<text y="20" font-family="Marker" font-size="20">Hello</text>');

async function helpedBy(draw, bytes) {
  const media = await createMedia({ ...nodeHost, helper: { start: async () => {}, draw } });
  return media.picture(costumeOf(bytes));
}

test.each([
  ['a drawing with words', lettered],
  ['a photo', file('flag-sideways.jpg')],
])('%s is drawn once by the helper, and has the usual pixels', async (_, bytes) => {
  const draw = vi.fn(async (sheet) => drawSheet(sheet));
  const picture = await helpedBy(draw, bytes);
  await Promise.all([picture.drawAhead(2), picture.drawAhead(2)]);
  await picture.drawAhead(2);
  expect(draw).toHaveBeenCalledTimes(1);
  expect(picture.pixels(2)).toBe(await draw.mock.results[0].value);
  expect(picture.pixels(2)).toEqual(pictureOf(bytes).pixels(2));
});

test('pixels that were needed before the helper had them stay the ones in use', async () => {
  const picture = await helpedBy(async (sheet) => drawSheet(sheet), file('flag.png'));
  const ahead = picture.drawAhead(1);
  const needed = picture.pixels(1);
  await ahead;
  expect(picture.pixels(2)).toBe(needed);
});

test('what the helper fails at is drawn without it', async () => {
  const picture = await helpedBy(() => Promise.reject(new Error('gone')), lettered);
  await picture.drawAhead(1);
  expect(picture.pixels(1)).toEqual(pictureOf(lettered).pixels(1));
});

test('a photo that the helper finds damaged gets the usual placeholder', async () => {
  const whole = file('flag.jpg');
  const tables = Buffer.from(whole).indexOf(Buffer.from([0xff, 0xdb]));
  const damaged = Uint8Array.from(whole).fill(0xff, tables + 4, tables + 5);
  const picture = await helpedBy(async (sheet) => drawSheet(sheet), damaged);
  await picture.drawAhead(1);
  expect(picture.pixels(1)).toEqual(pictureOf(damaged).pixels(1));
  expect(picture.pixels(1)).not.toEqual(pictureOf(whole).pixels(1));
  expect(picture.pixels(1).data.some(Boolean)).toBe(true);
});
