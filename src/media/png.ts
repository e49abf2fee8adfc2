import { encode } from 'fast-png';
import type { Pixels } from './types.ts';

/** The pixels as a PNG file. */
export function encodePng({ width, height, data }: Pixels): Uint8Array {
  const straight = new Uint8ClampedArray(data);
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3]!;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = i; channel < i + 3; channel++) straight[channel] = (data[channel]! * 255) / alpha;
  }
  return encode({ width, height, data: straight });
}
