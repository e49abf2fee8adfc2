import type { Pixels } from '../../media/index.ts';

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
