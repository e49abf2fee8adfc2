import { encode } from 'fast-png';
import type { Pixels } from './types.ts';

/** The colours without their alpha multiplied in, as files and canvases want them. */
export function straightAlpha({ data }: Pixels): Uint8ClampedArray<ArrayBuffer> {
  const straight = new Uint8ClampedArray(data);
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3]!;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = i; channel < i + 3; channel++) straight[channel] = (data[channel]! * 255) / alpha;
  }
  return straight;
}

/** The pixels as a PNG file. */
export function encodePng(pixels: Pixels): Uint8Array {
  return encode({ ...pixels, data: straightAlpha(pixels) });
}
