import type { Size } from './drawing.ts';
import type { Pixels } from './types.ts';

/** Each new pixel is the mean of those that it covers, so fine detail does not turn to noise. */
export function shrink(source: Pixels, { width, height }: Size): Pixels {
  const data = new Uint8Array(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    const [top, bottom] = span(y, source.height, height);
    for (let x = 0; x < width; x++) {
      const [left, right] = span(x, source.width, width);
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        for (let row = top; row < bottom; row++) {
          for (let column = left; column < right; column++)
            sum += source.data[(row * source.width + column) * 4 + channel]!;
        }
        data[to++] = sum / ((bottom - top) * (right - left));
      }
    }
  }
  return { width, height, data };
}

function span(index: number, oldLength: number, newLength: number): [from: number, to: number] {
  const from = Math.floor((index * oldLength) / newLength);
  return [from, Math.max(from + 1, Math.floor(((index + 1) * oldLength) / newLength))];
}
