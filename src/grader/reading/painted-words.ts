import type { Picture, Pixels } from '../../media/index.ts';

/** An OCR engine: the lines of text that it sees in opaque pixels. The same pixels always give the same text. */
export type WordReader = (pixels: Pixels) => Promise<string>;

/** The lines that may be painted in a costume or backdrop. Plain art can give stray letters, so look for a phrase. */
export async function paintedWords(picture: Picture, read: WordReader): Promise<string[]> {
  const text = await read(picture.pixels(1));
  return text.split('\n').filter((line) => line.trim() !== '');
}
