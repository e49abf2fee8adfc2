import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodePng } from '../../src/media/index.ts';
import { BLUE, colourAt, file, GREEN, pictureOf, RED } from './making.ts';

const roughly = (pixels, x, y) => colourAt(pixels, x, y).map((channel) => (channel > 127 ? 255 : 0));

test.each(['png', 'jpg', 'gif', 'bmp'])('a %s is known by its bytes', (ending) => {
  const picture = pictureOf(file(`flag.${ending}`));
  expect(picture).toMatchObject({ kind: 'bitmap', width: 32, height: 16, centreX: 16, centreY: 8 });
  const pixels = picture.pixels(1);
  expect([roughly(pixels, 0, 0), roughly(pixels, 0, 15), roughly(pixels, 31, 15)]).toEqual([RED, GREEN, BLUE]);
});

test('at resolution 2, two pixels make a unit, for the centre too', () => {
  const picture = pictureOf(file('flag.png'), { resolution: 2, centre: { x: 4, y: 6 } });
  expect(picture).toMatchObject({ width: 16, height: 8, centreX: 2, centreY: 3 });
  expect(picture.pixels(8)).toMatchObject({ width: 32, height: 16 });
});

test('a photo taken sideways stands upright', () => {
  const pixels = pictureOf(file('flag-sideways.jpg')).pixels(1);
  expect(pixels).toMatchObject({ width: 16, height: 32 });
  expect([roughly(pixels, 0, 0), roughly(pixels, 15, 0), roughly(pixels, 8, 31)]).toEqual([GREEN, RED, BLUE]);
});

test('pixels written as a PNG are read back exactly', () => {
  const side = fc.integer({ min: 1, max: 150 });
  const property = fc.property(side, side, fc.nat(1000), (width, height, salt) => {
    const alphaAt = (i) => ((i >> 2) * 37 + salt) % 256;
    const data = new Uint8Array(width * height * 4).map((_, i) =>
      i % 4 === 3 ? alphaAt(i) : (i * 11) % (alphaAt(i) + 1),
    );
    const read = pictureOf(encodePng({ width, height, data })).pixels(1);
    return read.width === width && Buffer.from(read.data).equals(data);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
