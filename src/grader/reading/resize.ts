import type { Pixels } from '../../media/index.ts';

/** Made smaller. Each new pixel is the mean of the old ones under it. */
export function resized(source: Pixels, factor: number): Pixels {
  if (factor === 1) return source;
  const width = Math.max(1, Math.round(source.width * factor));
  const height = Math.max(1, Math.round(source.height * factor));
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

/** The picture on a sheet of one grey, with a margin, which the engine needs around letters. */
export function onPaper({ width, height, data }: Pixels, grey: number, margin: number): Pixels {
  const paperWidth = width + 2 * margin;
  const paperHeight = height + 2 * margin;
  const paper = new Uint8Array(paperWidth * paperHeight * 4).fill(grey);
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 0, to = ((y + margin) * paperWidth + margin) * 4; x < width; x++, from += 4, to += 4) {
      const showing = (grey * (255 - data[from + 3]!)) / 255;
      for (let channel = 0; channel < 3; channel++)
        paper[to + channel] = Math.min(255, data[from + channel]! + showing);
    }
  }
  for (let alpha = 3; alpha < paper.length; alpha += 4) paper[alpha] = 255;
  return { width: paperWidth, height: paperHeight, data: paper };
}
