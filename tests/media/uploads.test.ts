import { expect, test } from 'vitest';
import { InputError } from '../../src/messages/index.ts';
import { media } from '../support/media.ts';
import { colourAt, file, mp3, plainPng, RED, svg, text, wav } from './making.ts';

test.each([
  [100, 50, 100, 50],
  [600, 100, 300, 50],
  [1920, 480, 480, 120],
  [100, 1440, 25, 360],
])('a bitmap of %i by %i pixels is %i by %i on the stage, and centred', (pixelsWide, pixelsHigh, width, height) => {
  const picture = media.picture(media.costumeFromFile('photo.png', plainPng(pixelsWide, pixelsHigh)));
  expect(picture).toMatchObject({ width, height, centreX: width / 2, centreY: height / 2 });
  expect(picture.pixels(1).data.every((channel) => channel === 255)).toBe(true);
});

test('a drawing is centred on its viewBox and named after its file', () => {
  const costume = media.costumeFromFile('My v1.2 ship.SVG', svg('viewBox="10 20 40 60"', ''));
  expect(costume).toMatchObject({ name: 'My v1.2 ship', asset: { format: 'svg' } });
  expect(media.picture(costume)).toMatchObject({ centreX: 20, centreY: 30 });
});

test.each([
  ['flag.jpg', 'jpg'],
  ['flag.bmp', 'png'],
  ['flag.gif', 'png'],
])('%s is stored as a %s, whatever it is called', (name, format) => {
  const costume = media.costumeFromFile('.svg', file(name));
  expect(costume).toMatchObject({ name: 'costume', asset: { format } });
  expect(colourAt(media.picture(costume).pixels(1), 2, 2)[0]).toBeGreaterThan(RED[0] - 10);
});

test('a sound gets its true format and length', () => {
  expect(media.soundFromFile('pop.mp3', wav({}, new Uint8Array(200)))).toMatchObject({
    name: 'pop',
    asset: { format: 'wav' },
    rate: 8000,
    sampleCount: 100,
  });
  expect(media.soundFromFile('song', mp3(4))).toMatchObject({ asset: { format: 'mp3' }, sampleCount: 4608 });
});

test('a file of the wrong kind is refused by name', () => {
  expect(() => media.costumeFromFile('essay.png', text('Dear all'))).toThrow(
    '“essay.png” cannot be added: it is not an SVG',
  );
  expect(() => media.costumeFromFile('bad.svg', text('<svg viewBox="0 0 5 5"><g></svg>'))).toThrow(
    'the file is damaged',
  );
  expect(() => media.soundFromFile('flag.wav', file('flag.png'))).toThrow(InputError);
});
