import { createAsset, type Asset } from '../../project/index.ts';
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
const WAV_HEADER = 44;
/** Samples in one wave, which makes it 441 Hz. */
const PERIOD = 25;

/** A soft tone, as an 8-bit WAV. */
export function beep(seconds: number): { asset: Asset; rate: number; sampleCount: number } {
  const sampleCount = Math.round(seconds * RATE);
  const bytes = new Uint8Array(WAV_HEADER + sampleCount);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // The size of the format chunk.
  view.setUint16(20, 1, true); // PCM.
  view.setUint16(22, 1, true); // One channel.
  view.setUint32(24, RATE, true);
  view.setUint32(28, RATE, true); // Bytes a second.
  view.setUint16(32, 1, true); // Bytes a sample.
  view.setUint16(34, 8, true); // Bits a sample.
  view.setUint32(40, sampleCount, true);
  for (let index = 0; index < sampleCount; index++) {
    bytes[WAV_HEADER + index] = 103 + 4 * Math.abs((index % PERIOD) - PERIOD / 2);
  }
  return { asset: createAsset(bytes, 'wav'), rate: RATE, sampleCount };
}
