import { soundOf } from '../../media/index.ts';
import { createAsset, type Asset, type Sound } from '../../project/index.ts';
import type { CostumeEntry } from './manifest.ts';

// Plain pictures and sounds made from a few settings, so that a small game needs no files of its own.

const USUAL_COLOUR = '#4c97ff';
const FONT_SIZE = 24;
const LETTER_WIDTH = 15;

export function drawShape({ box, circle, words, colour }: Partial<CostumeEntry>): Asset {
  const hasShape = box !== undefined || circle !== undefined;
  const [width, height] = box ?? [circle ?? (words?.length ?? 1) * LETTER_WIDTH + FONT_SIZE, circle ?? FONT_SIZE * 1.5];
  const fill = colour ?? (hasShape ? USUAL_COLOUR : 'black');
  const corner = box ? '' : ` rx="${width / 2}"`;
  const shape = hasShape ? `<rect width="${width}" height="${height}"${corner} fill="${fill}"/>` : '';
  const lettering =
    words === undefined
      ? ''
      : `<text x="${width / 2}" y="${height / 2 + FONT_SIZE / 3}" text-anchor="middle" font-family="Sans Serif" ` +
        `font-size="${FONT_SIZE}" fill="${hasShape ? 'black' : fill}">${escapeXml(words)}</text>`;
  const frame = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return createAsset(new TextEncoder().encode(`<svg ${frame}>${shape}${lettering}</svg>\n`), 'svg');
}

function escapeXml(text: string): string {
  return text.replace(/[<>&]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

const RATE = 11_025;
/** Samples in one wave, which makes it 441 Hz. */
const PERIOD = 25;
const LEVEL = 0.2;

/** A soft tone: a triangle wave. */
export function beep(name: string, seconds: number): Sound {
  const samples = new Float32Array(Math.round(seconds * RATE));
  const wave = samples.map((_, index) => LEVEL * (4 * Math.abs((index % PERIOD) / PERIOD - 0.5) - 1));
  return soundOf(name, { rate: RATE, channels: [wave] });
}
