import { expect, test, vi } from 'vitest';
import { readCarried } from '../../../src/cli/node-host.ts';
import { createWordReader, paintedWords } from '../../../src/grader/reading/index.ts';
import { blankProject, loadCostumes } from '../../../src/library/index.ts';
import { encodePng } from '../../../src/media/index.ts';
import { pictureOf, svg } from '../../media/making.ts';
import { media } from '../../support/media.ts';
import { wordReader } from '../../support/word-reader.ts';

const drawing = (body) => pictureOf(svg('viewBox="0 0 480 360"', body));
/** As a bitmap, so that no SVG text is left to give the words away. */
const painted = (body) => pictureOf(encodePng(drawing(body).pixels(1)));
const words = (text, more = '', y = 190) => `<text x="240" y="${y}" text-anchor="middle" ${more}>${text}</text>`;
const paper = (colour) => `<rect width="480" height="360" fill="${colour}"/>`;
const confetti = Array.from(
  { length: 150 },
  (_, i) =>
    `<circle cx="${(i * 97) % 480}" cy="${(i * 61) % 360}" r="${14 + (i % 23)}" fill="hsl(${i * 47},60%,40%)"/>`,
).join('');

test.each([
  ['black on nothing', words('Game Over', 'font-size="60"')],
  ['white on nothing', words('Game Over', 'font-size="60" fill="#fff"')],
  ['red on a green that is just as dark', paper('#008000') + words('Game Over', 'font-size="50" fill="#f00"')],
  ['small', paper('#c00') + words('Game Over', 'font-size="16" fill="#fff"')],
  ['with an outline', paper('#39f') + words('GAME OVER', 'font-size="64" fill="#fd0" stroke="#000" stroke-width="2"')],
  ['in a pixel font', paper('#000') + words('Game Over', 'font-size="70" font-family="Pixel" fill="#0f0"')],
  ['on two lines', words('GAME', 'font-size="120"', 160) + words('OVER', 'font-size="120"', 290)],
  [
    'tilted, on a busy backdrop',
    confetti + words('Game Over', 'font-size="70" fill="#fff" transform="rotate(-18 240 180)"'),
  ],
])('words are read: %s', async (_, body) => {
  const picture = painted(body);
  expect(picture.words).toEqual([]);
  expect(await paintedWords(picture, wordReader)).toContainEqual(expect.stringMatching(/game over/i));
});

test('letters drawn with the brush are read', async () => {
  const strokes = 'M60 120L85 230L110 150L135 230L160 120M210 120V230M265 230V120L340 230V120';
  const picture = drawing(`<path d="${strokes}" fill="none" stroke="#80f" stroke-width="12" stroke-linecap="round"/>`);
  expect(await paintedWords(picture, wordReader)).toContain('WIN');
});

test('the engine is not asked about pictures that cannot hold words', async () => {
  const read = vi.fn(async () => 'words');
  const dots = [60, 160, 260, 360].map((x) => `<circle cx="${x}" cy="180" r="40"/>`).join('');
  const pictures = [
    drawing(''),
    drawing(paper('#fff')),
    drawing(dots),
    pictureOf(svg('viewBox="0 0 0 0"', '')),
    media.picture(blankProject().stage.costumes[0]),
    media.picture((await loadCostumes('sprite/apple'))[0]),
  ];
  for (const picture of pictures) expect(await paintedWords(picture, read)).toEqual([]);
  expect(read).not.toHaveBeenCalled();
});

test('a picture is read once', async () => {
  const read = vi.fn(async () => 'You win!');
  const picture = painted(words('You win!', 'font-size="60"'));
  await paintedWords(picture, read);
  read.mockClear();
  expect(await paintedWords(picture, read)).toEqual(['You win!']);
  expect(read).not.toHaveBeenCalled();
});

test('the engine loads on first use, tries again after a failure, and reads the same whatever it read before', async () => {
  const load = vi.fn(readCarried).mockRejectedValueOnce(new Error('offline'));
  const fresh = createWordReader(load);
  expect(load).not.toHaveBeenCalled();
  const body = confetti + words('Time is up', 'font-size="50" font-family="Curly" fill="#fff"');
  await expect(paintedWords(painted(body), fresh)).rejects.toThrow('offline');
  const lines = await paintedWords(painted(body), fresh);
  expect(lines).not.toEqual([]);
  expect(lines).toEqual(await paintedWords(painted(body), wordReader));
});
