/** Each file, by its path in the package that it comes from. */
export const fontFiles = [
  '@fontsource/noto-sans/files/noto-sans-latin-500-normal.woff2',
  '@openfonts/noto-sans_all/files/noto-sans-all-500.woff2',
  '@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2',
  '@fontsource/handlee/files/handlee-latin-400-normal.woff2',
  '@fontsource/knewave/files/knewave-latin-400-normal.woff2',
  '@fontsource/griffy/files/griffy-latin-400-normal.woff2',
  '@fontsource/jersey-15/files/jersey-15-latin-400-normal.woff2',
] as const;

export type FontFile = (typeof fontFiles)[number];

export interface Font {
  /** The name inside the file. */
  readonly family: string;
  readonly file: FontFile;
  /** What makes its letters as tall as those of the font that it stands in for, and then as wide. */
  readonly size: number;
  readonly stretch: number;
  /** The room that a line in that font takes above and below its baseline, as shares of its size. */
  readonly ascent: number;
  readonly descent: number;
}

const [sans, sansComplete, serif, handwriting, marker, curly, pixel] = fontFiles;

/** It is as large as all the others together. */
export const LARGE_FONT_FILE = sansComplete;

export const SANS_SERIF: Font = {
  family: 'Noto Sans Medium',
  file: sans,
  size: 1,
  stretch: 1,
  ascent: 1.07,
  descent: 0.29,
};
/** Slower to unpack, so kept for the letters that the others lack. */
const SANS_SERIF_COMPLETE: Font = { ...SANS_SERIF, file: sansComplete };
const SERIF: Font = { family: 'Source Serif 4', file: serif, size: 0.98, stretch: 0.94, ascent: 1.04, descent: 0.34 };
const CURLY: Font = { family: 'Griffy', file: curly, size: 1, stretch: 1, ascent: 0.96, descent: 0.39 };

/** The fonts to choose from, by Scratch's names. */
export const FONT_NAMES = ['Sans Serif', 'Serif', 'Handwriting', 'Marker', 'Curly', 'Pixel'] as const;

const fontsByName = new Map<string, Font>([
  ['sans serif', SANS_SERIF],
  ['serif', SERIF],
  ['none', SERIF],
  ['handwriting', { family: 'Handlee', file: handwriting, size: 1, stretch: 1, ascent: 0.93, descent: 0.4 }],
  ['marker', { family: 'Knewave', file: marker, size: 1, stretch: 1.06, ascent: 0.82, descent: 0.33 }],
  ['curly', CURLY],
  ['scratch', { ...CURLY, stretch: 0.9, ascent: 0.8, descent: 0.2 }],
  ['pixel', { family: 'Jersey 15', file: pixel, size: 1.5, stretch: 0.95, ascent: 1.25, descent: 0.25 }],
]);

/** Every font that `fontFor` can give. */
export const allFonts: readonly Font[] = [SANS_SERIF_COMPLETE, ...fontsByName.values()];

const [AMPERSAND, LAST_ASCII] = [0x26, 0x7f];
const BEYOND_LATIN_1 = /[^\0-\xFF\u2010-\u2026\u20AC]/;
const BEYOND_OUR_FONTS = /[^\0-\u052F\u1E00-\u20BF]/;

/** Our font for some text in a `font-family` list, which may hold Scratch's names. */
export function fontFor(families: string, text: string): Font {
  if (BEYOND_LATIN_1.test(text)) return SANS_SERIF_COMPLETE;
  const names = families.split(',').map((name) => name.replaceAll(/["']/g, '').trim().toLowerCase());
  return names.map((name) => fontsByName.get(name)).find((font) => font !== undefined) ?? SANS_SERIF;
}

/** False only if a costume's file is plain ASCII, with no letter written as an entity either. */
export function mayNeedLargeFont(bytes: Uint8Array): boolean {
  return bytes.some((byte) => byte > LAST_ASCII || byte === AMPERSAND);
}

/** Two files of one family would hide each other, and the complete one holds all of the other. */
export function filesOf(fonts: readonly Font[]): FontFile[] {
  const files = new Set(fonts.map((font) => font.file));
  if (files.has(sansComplete)) files.delete(sans);
  return [...files];
}

/** True of Chinese, Arabic, emoji and the like, which our fonts draw as boxes. */
export function needsDeviceFonts(text: string): boolean {
  return BEYOND_OUR_FONTS.test(text);
}
