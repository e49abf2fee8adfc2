/** Each file, by the package that it comes from. */
export const fontFiles = [
  'noto-sans/files/noto-sans-latin-500-normal.woff2',
  'noto-sans/files/noto-sans-latin-ext-500-normal.woff2',
  'noto-sans/files/noto-sans-cyrillic-500-normal.woff2',
  'noto-sans/files/noto-sans-greek-500-normal.woff2',
  'noto-sans/files/noto-sans-vietnamese-500-normal.woff2',
  'source-serif-4/files/source-serif-4-latin-400-normal.woff2',
  'handlee/files/handlee-latin-400-normal.woff2',
  'knewave/files/knewave-latin-400-normal.woff2',
  'griffy/files/griffy-latin-400-normal.woff2',
  'pixelify-sans/files/pixelify-sans-latin-400-normal.woff2',
] as const;

export type FontFile = (typeof fontFiles)[number];

export interface Font {
  /** The name inside the file. */
  readonly family: string;
  readonly file: FontFile;
}

const [sans, latinExtended, cyrillic, greek, vietnamese, serif, handwriting, marker, curly, pixel] = fontFiles;

export const SANS_SERIF: Font = { family: 'Noto Sans Medium', file: sans };
const SERIF: Font = { family: 'Source Serif 4', file: serif };
const MARKER: Font = { family: 'Knewave', file: marker };

const fontsByName = new Map<string, Font>([
  ['sans serif', SANS_SERIF],
  ['serif', SERIF],
  ['handwriting', { family: 'Handlee', file: handwriting }],
  ['marker', MARKER],
  ['scratch', MARKER],
  ['curly', { family: 'Griffy', file: curly }],
  ['pixel', { family: 'Pixelify Sans', file: pixel }],
]);

/** Our font for a `font-family` list that may hold Scratch's names. */
export function fontFor(families: string): Font {
  for (const name of families.split(',')) {
    const font = fontsByName.get(name.replaceAll(/["']/g, '').trim().toLowerCase());
    if (font) return font;
  }
  return SANS_SERIF;
}

const alphabets: readonly [RegExp, FontFile][] = [
  [/[\u0100-\u02FF\u1E00-\u1E9F\u20A0-\u20C0]/, latinExtended],
  [/[\u0400-\u04FF]/, cyrillic],
  [/[\u0370-\u03FF]/, greek],
  [/[\u0102\u0103\u01A0-\u01B0\u1EA0-\u1EF9]/, vietnamese],
];

/** The files that letters beyond Latin-1 fall back to. Each is unpacked for every drawing, so only those in use. */
export function fallbacksFor(text: string): FontFile[] {
  return alphabets.filter(([letters]) => letters.test(text)).map(([, file]) => file);
}
