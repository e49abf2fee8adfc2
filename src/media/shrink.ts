import type { Size } from './drawing.ts';
import type { Pixels } from './types.ts';

/** Each new pixel is the mean of those that it covers, so fine detail does not turn to noise. */
export function shrink(source: Pixels, { width, height }: Size): Pixels {
  const sums = new Uint32Array(width * height * 4);
  const counts = new Uint32Array(width * height);
  for (let y = 0, from = 0; y < source.height; y++) {
    const row = Math.floor((y * height) / source.height) * width;
    for (let x = 0; x < source.width; x++) {
      const to = row + Math.floor((x * width) / source.width);
      counts[to]!++;
      for (let channel = 0; channel < 4; channel++) sums[to * 4 + channel]! += source.data[from++]!;
    }
  }
  return { width, height, data: Uint8Array.from(sums, (sum, i) => Math.round(sum / counts[i >> 2]!)) };
}
