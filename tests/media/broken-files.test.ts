import fc from 'fast-check';
import { expect, test } from 'vitest';
import { render } from '../../src/messages/index.ts';
import { media } from '../support/media.ts';
import { colourAt, costumeOf, file, inkOf, mp3, pictureOf, RED, svg, text, wav } from './making.ts';

async function warnings(costumes, sounds = []) {
  return (await media.prepare({ stage: { name: 'Stage', costumes, sounds }, sprites: [] })).map(render);
}

function claimingSize(width, height) {
  const bytes = file('flag.png');
  new DataView(bytes.buffer).setUint32(16, width);
  new DataView(bytes.buffer).setUint32(20, height);
  return bytes;
}

test.each([
  ['its file is missing', { asset: { id: '0'.repeat(32), format: 'png' } }],
  ['the file is empty', costumeOf(new Uint8Array())],
  ['it is not an SVG', costumeOf(text('<html>Not found</html>'))],
  ['the file is damaged', costumeOf(file('flag.png').slice(0, 60))],
  ['the file is damaged', costumeOf(text('<svg viewBox="0 0 9 9"><path d="M0'))],
  ['the file is damaged', costumeOf(svg('', '<path d="M0 0H9V9" stroke="red" stroke-width="1e308"/>'))],
  ['it is a WebP picture', costumeOf(file('flag.webp'))],
  ['it is 90000 by 90000 pixels', costumeOf(claimingSize(90000, 90000))],
])('a costume is a question mark, with a warning, when %s', async (cause, broken) => {
  const costume = { ...broken, name: 'hat' };
  expect(await warnings([costume])).toEqual([
    expect.stringContaining(`“hat” of Stage is shown as a question mark: ${cause}`),
  ]);
  expect(inkOf(media.picture(costume).pixels(1))).toMatchObject({ width: 64, height: 64 });
});

test('a broken sound is silent and takes no time', async () => {
  const sound = { name: 'pop', asset: costumeOf(text('no sound')).asset, rate: 100, sampleCount: 100 };
  expect(await warnings([], [sound])).toEqual(['The sound “pop” of Stage is silent: it is not a WAV or MP3 sound.']);
  expect(media.seconds(sound)).toBe(0);
  expect((await media.samples(sound)).channels[0]).toHaveLength(0);
});

test('a file with any byte changed still gives a picture and a sound, and spoils no later one', async () => {
  const square = svg('viewBox="0 0 9 9"', '<path d="M0 0H9V9H0Z" fill="red"/><text y="20">a</text>');
  const files = [square, wav({ encoding: 17, blockSize: 8 }, Array(20).fill(7)), mp3(2)];
  files.push(...['png', 'jpg', 'gif', 'bmp'].map((ending) => file(`flag.${ending}`)));
  const property = fc.asyncProperty(fc.constantFrom(...files), fc.nat(130), fc.nat(255), async (bytes, at, value) => {
    const changed = costumeOf(bytes.with(at % bytes.length, value));
    const { width, height, data } = media.picture(changed).pixels(1);
    expect(data).toHaveLength(width * height * 4);
    expect(media.seconds(changed)).toBeGreaterThanOrEqual(0);
    expect((await media.samples(changed)).channels.length).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(colourAt(pictureOf(square).pixels(1), 4, 4)).toEqual(RED);
});
