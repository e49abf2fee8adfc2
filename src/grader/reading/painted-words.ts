import { shrink, type Picture, type Pixels } from '../../media/index.ts';
import { fairCopy } from './fair-copy.ts';
import { onPaper } from './paper.ts';
import { letterHeight, rowsOf, type Row } from './rows.ts';
import type { WordReader } from './word-reader.ts';

/** In stage units. Nothing smaller can hold a word. */
const SMALLEST = { width: 16, height: 6 };
/** In pixels. */
const LARGEST_SIDE = 640;
const MOST_ROWS = 8;
/** The whole picture is read at two sizes, since the engine misses letters that are too large as well as too small. */
const WHOLE_SIDES = [480, 240];
const PAPERS = [0, 255];
const MARGIN = 10;

const known = new WeakMap<Picture, readonly string[]>();

/**
 * The lines that may be painted in a costume or backdrop, often in several readings. Plain art can give stray letters,
 * so look for a phrase among them, and take none as "unsure".
 */
export async function paintedWords(picture: Picture, read: WordReader): Promise<string[]> {
  const lines = known.get(picture) ?? (await linesIn(picture, read));
  known.set(picture, lines);
  return [...lines];
}

async function linesIn(picture: Picture, read: WordReader): Promise<string[]> {
  if (picture.width < SMALLEST.width || picture.height < SMALLEST.height) return [];
  const drawn = picture.pixels(2 * Math.max(picture.width, picture.height) <= LARGEST_SIDE ? 2 : 1);
  const pixels = fitted(drawn, LARGEST_SIDE);
  const rows = rowsOf(pixels).slice(0, MOST_ROWS);
  if (rows.length === 0) return [];
  const lines = [...(await readRows(rows, read)), ...(await readWhole(pixels, read))];
  return [...new Set(lines.map((line) => line.trim().replaceAll(/\s+/g, ' ')))].filter(hasLetters);
}

/** Each row alone, and run on into the one beside or beneath it, as in "GAME" above "OVER". */
async function readRows(rows: readonly Row[], read: WordReader): Promise<string[]> {
  const readings: { row: Row; text: string }[] = [];
  for (const row of rows) readings.push({ row, text: await read(fairCopy(row)) });
  const lines = readings.filter(({ text }) => hasLetters(text));
  const runOn = lines.flatMap((first) =>
    lines.filter((second) => runsOn(first.row, second.row)).map((second) => `${first.text} ${second.text}`),
  );
  return [...lines.map(({ text }) => text), ...runOn];
}

function runsOn(first: Row, second: Row): boolean {
  const heights = [letterHeight(first), letterHeight(second)];
  const height = Math.min(...heights);
  const gapDown = (second.top - first.bottom) / height;
  const gapAcross = (second.left - first.right) / height;
  const isBeneath = gapDown > -0.5 && gapDown < 1.5 && gapAcross < 0 && first.left < second.right;
  const isBeside = gapAcross > -0.5 && gapAcross < 2.5 && gapDown < 0 && first.top < second.bottom;
  return Math.max(...heights) < 1.6 * height && (isBeneath || isBeside);
}

/** For writing that does not come apart into rows of one ink. */
async function readWhole(pixels: Pixels, read: WordReader): Promise<string[]> {
  const isOpaque = pixels.data.every((value, index) => index % 4 !== 3 || value === 255);
  const lines: string[] = [];
  for (const sized of new Set(WHOLE_SIDES.map((side) => fitted(pixels, side)))) {
    const sheets = isOpaque ? [sized] : PAPERS.map((grey) => onPaper(sized, grey, MARGIN));
    for (const sheet of sheets) {
      const text = await read(sheet);
      lines.push(...text.split('\n'), text);
    }
  }
  return lines;
}

function fitted(pixels: Pixels, side: number): Pixels {
  const factor = side / Math.max(pixels.width, pixels.height);
  const scaled = (length: number): number => Math.max(1, Math.round(length * factor));
  return factor < 1 ? shrink(pixels, { width: scaled(pixels.width), height: scaled(pixels.height) }) : pixels;
}

function hasLetters(line: string): boolean {
  return line.replaceAll(/[^a-z\d]/gi, '').length >= 2;
}
