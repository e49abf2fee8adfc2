import type { Pixels } from '../../media/index.ts';
import { blotsOf, heightOf, widthOf, type Blot, type Box } from './blots.ts';
import { inksOf } from './inks.ts';

/** Blots of one ink and about one size, side by side: what a line of writing looks like from afar. */
export interface Row extends Box {
  readonly letters: readonly Blot[];
  /** The letters, with the dots and accents around them. */
  readonly blots: readonly Blot[];
}

const SMALLEST_LETTER = 7;
/** A line across a plain blob and a line down it meet it twice in all. Most letters are met more often. */
const LETTER_CROSSINGS = 2.4;
/** The strokes that a line meets along the shortest word. */
const WORD_CROSSINGS = 3.2;
/** More blots than this are a texture or a photograph. The largest are kept. */
const MOST_BLOTS = 400;

/** The rows of a picture that could be writing, the most prominent first. With none, it holds no words to read. */
export function rowsOf(pixels: Pixels): Row[] {
  const rows = inksOf(pixels).flatMap((ink) => rowsAmong(blotsOf(ink)));
  const different: Row[] = [];
  for (const row of rows.sort((a, b) => prominence(b) - prominence(a))) {
    if (!different.some((other) => isSame(row, other))) different.push(row);
  }
  return different;
}

function rowsAmong(blots: readonly Blot[]): Row[] {
  const letters = blots
    .filter(couldBeLetters)
    .sort((a, b) => b.area - a.area)
    .slice(0, MOST_BLOTS)
    .sort((a, b) => a.left - b.left);
  const chains: Blot[][] = [];
  for (const letter of letters) {
    const chain = chains.find((each) => each.slice(-2).some((before) => follows(letter, before)));
    if (chain) chain.push(letter);
    else chains.push([letter]);
  }
  return chains.filter(couldBeWord).map((chain) => rowOf(chain, blots));
}

const across = (blot: Blot): number => blot.runs.length / heightOf(blot);
const down = (blot: Blot): number => blot.uprightRuns / widthOf(blot);
const hasStrokes = (blot: Blot): boolean => across(blot) + down(blot) >= LETTER_CROSSINGS;
const sum = (blots: readonly Blot[], of: (blot: Blot) => number): number =>
  blots.reduce((all, blot) => all + of(blot), 0);

/** One letter, or several that touch, which then have a stroke at least every so often. */
function couldBeLetters(blot: Blot): boolean {
  const width = widthOf(blot);
  const height = heightOf(blot);
  const isThick = blot.area / (blot.runs.length + blot.uprightRuns) >= height / 45;
  return height >= SMALLEST_LETTER && isThick && down(blot) < 3.6 && width / height < 0.6 + across(blot);
}

function follows(letter: Blot, before: Blot): boolean {
  const low = Math.min(heightOf(letter), heightOf(before));
  const tall = Math.max(heightOf(letter), heightOf(before));
  const sideBySide = Math.min(letter.bottom, before.bottom) - Math.max(letter.top, before.top);
  const gap = letter.left - before.right;
  return tall < 2 * low && sideBySide > 0.55 * low && gap < 2 * tall && gap > -0.5 * low && letter.right > before.right;
}

function couldBeWord(letters: readonly Blot[]): boolean {
  const box = boxOf(letters);
  const stroked = letters.filter(hasStrokes);
  return (
    sum(letters, across) >= WORD_CROSSINGS &&
    sum(stroked, widthOf) >= 0.5 * sum(letters, widthOf) &&
    widthOf(box) >= 1.5 * letterHeight({ letters })
  );
}

function boxOf(blots: readonly Box[]): Box {
  return {
    left: Math.min(...blots.map(({ left }) => left)),
    top: Math.min(...blots.map(({ top }) => top)),
    right: Math.max(...blots.map(({ right }) => right)),
    bottom: Math.max(...blots.map(({ bottom }) => bottom)),
  };
}

export function letterHeight({ letters }: Pick<Row, 'letters'>): number {
  return sum(letters, heightOf) / letters.length;
}

function rowOf(letters: readonly Blot[], all: readonly Blot[]): Row {
  const box = boxOf(letters);
  const height = letterHeight({ letters });
  const marks = all.filter(
    (blot) =>
      blot.area > (height / 12) ** 2 &&
      heightOf(blot) < 0.6 * height &&
      blot.left >= box.left &&
      blot.right <= box.right &&
      blot.top >= box.top - 0.3 * height &&
      blot.bottom <= box.bottom + 0.1 * height,
  );
  return { ...box, letters, blots: [...letters, ...marks] };
}

/** Large letters, many of them, and well spaced out. */
function prominence(row: Row): number {
  return letterHeight(row) * Math.min(8, row.letters.filter(hasStrokes).length + 1);
}

/** Most writing is found in several inks. */
function isSame(a: Row, b: Row): boolean {
  const slack = 0.2 * letterHeight(a);
  const sides = ['left', 'top', 'right', 'bottom'] as const;
  const inkRatio = sum(a.letters, ({ area }) => area) / sum(b.letters, ({ area }) => area);
  return sides.every((side) => Math.abs(a[side] - b[side]) <= slack) && inkRatio > 0.8 && inkRatio < 1.25;
}
