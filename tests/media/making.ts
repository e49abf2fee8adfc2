import { readFileSync } from 'node:fs';
import { encodePng } from '../../src/media/index.ts';
import { createAsset } from '../../src/project/index.ts';
import { media } from '../support/media.ts';

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];

export const text = (source) => new TextEncoder().encode(source);

/** Each is 32 by 16: red over green on the left, blue on the right. */
export const file = (name) => new Uint8Array(readFileSync(new URL(`files/${name}`, import.meta.url)));

export const plainPng = (width, height) =>
  encodePng({ width, height, data: new Uint8Array(width * height * 4).fill(255) });

export const costumeOf = (bytes, more = {}) => ({
  name: 'look',
  asset: createAsset(bytes, 'svg'),
  resolution: 1,
  ...more,
});

export const pictureOf = (bytes, more) => media.picture(costumeOf(bytes, more));

export const svg = (attributes, body) => text(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`);

export function colourAt({ width, data }, x, y) {
  return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
}

/** The box around the pixels that are more than half opaque. */
export function inkOf({ width, data }) {
  const inked = [...Array(data.length / 4).keys()].filter((i) => data[i * 4 + 3] > 127);
  const xs = inked.map((i) => i % width);
  const ys = inked.map((i) => Math.floor(i / width));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) + 1 - left, height: Math.max(...ys) + 1 - top, count: inked.length };
}

export function wav({ encoding = 1, channels = 1, rate = 8000, bits = 16, blockSize = (channels * bits) / 8 }, data) {
  const header = Buffer.alloc(44);
  header.write('RIFF....WAVEfmt ');
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(encoding, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt16LE(blockSize, 32);
  header.writeUInt16LE(bits, 34);
  header.write('data', 36);
  header.writeUInt32LE(data.length, 40);
  return Uint8Array.from([...header, ...data]);
}

/** Silent frames of 1152 samples at 44,100 Hz. */
export function mp3(frameCount) {
  const frame = [0xff, 0xfb, 0x90, 0xc0, ...Array(413).fill(0)];
  return Uint8Array.from(Array(frameCount).fill(frame).flat());
}
