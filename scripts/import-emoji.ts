// Copies the emoji that the library picks out of Fluent Emoji, each cropped to its outline and sized for the stage.
// Run it after changing src/library/catalogue/emoji-picks.ts: npx tsx scripts/import-emoji.ts
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { icons } from '@iconify-json/fluent-emoji-flat';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { emojiPicks, type EmojiPicks } from '../src/library/catalogue/emoji-picks.ts';
import { placed, svg } from '../src/library/drawing/shapes.ts';

/** The side of the square that an emoji is measured on, and its pixels to each of the emoji's 32 units. */
const CANVAS = 480;
const ZOOM = 10;
/** Inside each picture, so that the credit travels into every project that uses it. */
const CREDIT = '<!-- Fluent Emoji. Copyright (c) Microsoft Corporation. MIT License. -->';

/** Measured on pixels, since the box of a turned shape is larger than what is painted. */
function paintedBounds(shape: string): { left: number; top: number; width: number; height: number } {
  const { pixels } = new Resvg(svg(CANVAS, CANVAS, placed(CANVAS / 2, CANVAS / 2, ZOOM, shape))).render();
  let [left, top, right, bottom] = [CANVAS, CANVAS, 0, 0];
  for (let y = 0; y < CANVAS; y++) {
    for (let x = 0; x < CANVAS; x++) {
      if (pixels[(y * CANVAS + x) * 4 + 3] === 0) continue;
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x + 1),
        Math.max(bottom, y + 1),
      ];
    }
  }
  return {
    left: (left - CANVAS / 2) / ZOOM,
    top: (top - CANVAS / 2) / ZOOM,
    width: (right - left) / ZOOM,
    height: (bottom - top) / ZOOM,
  };
}

function pictureOf(name: string, { size, transform = '' }: EmojiPicks): string {
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`Fluent Emoji has no "${name}".`);
  const shape = `<g transform="${`${transform} translate(-16 -16)`.trim()}">${body}</g>`;
  const bounds = paintedBounds(shape);
  const scale = size / Math.max(bounds.width, bounds.height);
  const width = Math.ceil(bounds.width * scale - 0.01);
  const height = Math.ceil(bounds.height * scale - 0.01);
  return svg(width, height, CREDIT, placed(-bounds.left * scale, -bounds.top * scale, scale, shape));
}

await initWasm(await readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
for (const [file, picks] of Object.entries(emojiPicks)) {
  const names = Object.values(picks.sprites).flatMap(([costumes]) => costumes.split(' '));
  const pictures = Object.fromEntries(names.map((name) => [name, pictureOf(name, picks)]));
  await writeFile(
    new URL(`../src/library/emoji/${file}.json`, import.meta.url),
    `${JSON.stringify(pictures, null, 2)}\n`,
  );
}
