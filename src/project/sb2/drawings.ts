import { strToU8 } from 'fflate';
import { createAsset } from '../asset.ts';
import { decodeText } from '../decode-text.ts';
import type { Costume } from '../model.ts';

/** Where Scratch 3 puts the lines of an old text, as shares of the font's size. */
interface Lettering {
  readonly firstBaseline: number;
  readonly lineHeight: number;
}

const RENAMED_FONTS = new Map([
  ['Helvetica', 'Sans Serif'],
  ['Donegal', 'Serif'],
  ['Gloria', 'Handwriting'],
  ['Mystery', 'Curly'],
]);

const LETTERINGS = new Map<string, Lettering>([
  ['Sans Serif', { firstBaseline: 0.994, lineHeight: 1.13 }],
  ['Serif', { firstBaseline: 1.068, lineHeight: 1.25 }],
  ['Handwriting', { firstBaseline: 1.5, lineHeight: 2 }],
  ['Curly', { firstBaseline: 1.107, lineHeight: 1.38 }],
  ['Marker', { firstBaseline: 1.177, lineHeight: 1.45 }],
  ['Scratch', { firstBaseline: 0.754, lineHeight: 0.89 }],
]);
const OTHER_LETTERING: Lettering = { firstBaseline: 1.2, lineHeight: 1.2 };
const TEXT_INDENT = 2;
const TEXT_SIZE = 18;

const attribute = (name: string): RegExp => new RegExp(`\\s${name}="([^"]*)"`);

function withDefault(attributes: string, name: string, value: string | number): string {
  return attribute(name).test(attributes) ? attributes : ` ${name}="${value}"${attributes}`;
}

/** An old text hangs from its origin, whatever its x and y say, and breaks where its words do. */
function textInLines(attributes: string, words: string): string {
  const oldFont = attribute('font-family').exec(attributes)?.[1] ?? 'Helvetica';
  const font = RENAMED_FONTS.get(oldFont) ?? oldFont;
  const { firstBaseline, lineHeight } = LETTERINGS.get(font) ?? OTHER_LETTERING;
  const kept = attributes.replaceAll(/\s(?:x|y|font-family|xml:space)="[^"]*"/g, '');
  const lines = words
    .split(/\r\n?|\n/)
    .map((line, row) => `<tspan x="${TEXT_INDENT}" dy="${row ? lineHeight : firstBaseline}em">${line || ' '}</tspan>`);
  return `<text font-family="${font}" xml:space="preserve"${withDefault(kept, 'font-size', TEXT_SIZE)}>${lines.join('')}</text>`;
}

/**
 * Scratch 2 reads an SVG in ways of its own, which this writes out. Its viewBox may miss the drawing altogether, so it
 * goes, and the drawing is measured. A gradient with no x2 is upright.
 */
export function withModernDrawing(costume: Costume): Costume {
  const { bytes, format } = costume.asset;
  if (!bytes || format !== 'svg') return costume;
  const old = decodeText(bytes);
  const modern = old
    .replace(/<svg\s[^<>]*>/, (root) => root.replace(attribute('viewBox'), ''))
    .replaceAll(/(?<=<linearGradient)\s[^<>]*/g, (attributes) => withDefault(attributes, 'x2', 0))
    .replaceAll(/<text(\s[^<>]*)>([^<]+)<\/text>/g, (_, attributes, words) => textInLines(attributes, words));
  return modern === old ? costume : { ...costume, asset: createAsset(strToU8(modern), 'svg') };
}
