import { straightAlpha, type Pixels } from '../../media/index.ts';

/** The pixels that letters of one colour would be made of: 1 for each, row by row. */
export interface Ink {
  readonly width: number;
  readonly height: number;
  readonly covers: Uint8Array;
}

type Colour = readonly [red: number, green: number, blue: number];

/** Colours nearer to each other than this, in RGB, are one ink. */
const SAME_INK = 75;
const MOST_INKS = 10;
const FEWEST_PIXELS = 30;
/** Letters that are shaded, or each of another colour, are still all lighter or darker than one of these. */
const LIGHT_LEVELS = [90, 170];

const SHADES = 16;
const CLEAR = SHADES ** 3;

/** The ways to split a picture into letters and paper: by each main colour, by lightness, and by what is painted at all. */
export function inksOf(pixels: Pixels): Ink[] {
  const shades = shadesOf(pixels);
  const counts = new Uint32Array(CLEAR + 1);
  for (const shade of shades) counts[shade]!++;
  const used = Array.from({ length: CLEAR }, (_, shade) => shade).filter((shade) => counts[shade]! > 0);
  const tests: ((colour: Colour) => boolean)[] = [
    ...mainColours(used, counts).map((main) => (colour: Colour) => isNear(colour, main)),
    ...LIGHT_LEVELS.flatMap((level) => [
      (colour: Colour) => lightness(colour) >= level,
      (colour: Colour) => lightness(colour) < level,
    ]),
    () => true,
  ];
  const different = new Map(
    tests.map((test) => used.filter((shade) => test(colourOf(shade)))).map((ink) => [ink.join(), ink]),
  );
  return [...different.values()].map((ink) => {
    const isInk = new Uint8Array(CLEAR + 1);
    for (const shade of ink) isInk[shade] = 1;
    const covers = new Uint8Array(shades.length);
    for (let i = 0; i < shades.length; i++) covers[i] = isInk[shades[i]!]!;
    return { width: pixels.width, height: pixels.height, covers };
  });
}

function shadesOf(pixels: Pixels): Uint16Array {
  const data = straightAlpha(pixels);
  const shades = new Uint16Array(pixels.width * pixels.height);
  for (let i = 0, from = 0; i < shades.length; i++, from += 4) {
    const shade = ((data[from]! >> 4) << 8) | ((data[from + 1]! >> 4) << 4) | (data[from + 2]! >> 4);
    shades[i] = data[from + 3]! < 128 ? CLEAR : shade;
  }
  return shades;
}

function colourOf(shade: number): Colour {
  return [(shade >> 8) * 17, ((shade >> 4) & 15) * 17, (shade & 15) * 17];
}

function mainColours(used: readonly number[], counts: Uint32Array): Colour[] {
  const found: Colour[] = [];
  for (const shade of used.toSorted((a, b) => counts[b]! - counts[a]!)) {
    if (counts[shade]! < FEWEST_PIXELS || found.length === MOST_INKS) break;
    const colour = colourOf(shade);
    if (!found.some((other) => isNear(colour, other))) found.push(colour);
  }
  return found;
}

function isNear(a: Colour, b: Colour): boolean {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 < SAME_INK ** 2;
}

function lightness([red, green, blue]: Colour): number {
  return (3 * red + 6 * green + blue) / 10;
}
