import { expect, test } from 'vitest';
import { nodeHost } from '../../src/cli/node-host.ts';
import { blankProject } from '../../src/library/index.ts';
import { LARGE_FONT_FILE } from '../../src/media/fonts.ts';
import { startMedia } from '../../src/media/index.ts';
import { costumeOf, inkOf, pictureOf, svg } from './making.ts';

const lettered = (words) => svg('viewBox="0 0 80 30"', `<text y="20" font-size="20">${words}</text>`);

async function started(refuse = () => false) {
  const asked = [];
  const read = (file) => {
    asked.push(file);
    return refuse(file) ? Promise.reject(new Error('offline')) : nodeHost.read(file);
  };
  return { media: await startMedia({ read }), asked };
}

test('a blank project does not wait for the large font', async () => {
  const { media, asked } = await started();
  await media.prepare(blankProject());
  expect(asked).not.toContain(LARGE_FONT_FILE);
});

test.each(['Игра', '&#1048;&#x433;'])('a project that writes %s gets it, and the usual pixels', async (words) => {
  const { media } = await started();
  const costume = costumeOf(lettered(words));
  await media.prepare({ stage: { name: 'Stage', costumes: [costume], sounds: [] }, sprites: [] });
  const pixels = media.picture(costume).pixels(1);
  expect(inkOf(pixels).count).toBeGreaterThan(50);
  expect(pixels).toEqual(pictureOf(lettered(words)).pixels(1));
});

test('it is asked for again after a failure, and then no more', async () => {
  let isOffline = true;
  const { media, asked } = await started((file) => isOffline && file === LARGE_FONT_FILE);
  await expect(media.loadFonts()).rejects.toThrow('offline');
  isOffline = false;
  await Promise.all([media.loadFonts(), media.loadFonts()]);
  expect(asked.filter((file) => file === LARGE_FONT_FILE)).toHaveLength(2);
});
