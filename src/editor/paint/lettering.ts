import { allFonts, fontFor } from '../../media/index.ts';
import { addFace, faceOf, hasFace } from '../../stage/index.ts';
import { webHost } from '../../web-host/index.ts';
import { boundsOf, leavesOf, Matrix, PointText, type Item, type Rectangle } from './paper.ts';

// A costume names Scratch's fonts, and the stage draws them with ours, fitted in size. The editor does the same.

/** What a text keeps in its `data`. */
interface Dress {
  readonly family: string;
  readonly stretch: number;
}

export const LINE_SPACING = 1.2;
/** Swashes and accents reach out of a text's box by this share of its size. */
const OVERHANG = 0.2;

export function faceFor(family: string, words = ''): string {
  return faceOf(fontFor(family, words));
}

export async function loadFonts(): Promise<void> {
  const missing = new Map(allFonts.filter((font) => !hasFace(font)).map((font) => [font.file, font]));
  const loading = [...missing].map(async ([file, font]) => addFace(font, await webHost.read(file)).load());
  await Promise.all(loading);
}

export function familyOf(text: PointText): string {
  return (text.data as Dress).family;
}

function stretchTo(text: PointText, stretch: number): void {
  const before = (text.data as Partial<Dress>).stretch ?? 1;
  text.matrix = text.matrix.appended(new Matrix().scale(stretch / before, 1));
}

/** Shows a text as the stage will. Its letters have a say in that, so it is called whenever they change. */
export function dress(text: PointText, family: string): void {
  const font = fontFor(family, text.content);
  stretchTo(text, font.stretch);
  text.fontFamily = faceOf(font);
  text.data = { family, stretch: font.stretch } satisfies Dress;
}

/** Makes a text ready for the costume's file. */
export function undress(text: PointText): void {
  stretchTo(text, 1);
  text.fontFamily = familyOf(text);
  text.data = {};
}

export function textsOf(items: readonly Item[]): PointText[] {
  return leavesOf(items).filter((item) => item instanceof PointText);
}

/** The box that is sure to hold all that some items draw. */
export function inkBoundsOf(items: readonly Item[]): Rectangle | undefined {
  const overhangs = textsOf(items).map(({ strokeBounds, fontSize, scaling }) =>
    strokeBounds.expand(2 * OVERHANG * Number(fontSize) * Math.abs(scaling.y)),
  );
  const bounds = boundsOf(items);
  return bounds && overhangs.reduce((all, box) => all.unite(box), bounds);
}

/** Takes over the lines that an SVG text's spans place. Scratch sets each by its distance from the one before. */
export function readLines(text: PointText, node: Element): void {
  const size = Number(text.fontSize);
  const lengthOf = (element: Element, name: string): number | undefined => {
    const written = element.getAttribute(name);
    return written ? Number.parseFloat(written) * (written.endsWith('em') ? size : 1) : undefined;
  };
  const start = (axis: string): number => (lengthOf(node, axis) ?? 0) + (lengthOf(node, `d${axis}`) ?? 0);
  const lines = [{ x: start('x'), y: start('y'), words: '' }];
  for (const child of node.childNodes) {
    const last = lines.at(-1)!;
    if (child instanceof Element && (child.hasAttribute('y') || child.hasAttribute('dy'))) {
      const y = (lengthOf(child, 'y') ?? last.y) + (lengthOf(child, 'dy') ?? 0);
      if (lines.length === 1 && last.words.trim() === '' && child === node.firstElementChild) lines.pop();
      lines.push({ x: lengthOf(child, 'x') ?? last.x, y, words: '' });
    }
    // A line break between spans is only the file's layout.
    if (!/^\s*\n\s*$/.test(child.textContent ?? '')) lines.at(-1)!.words += child.textContent ?? '';
  }
  const [first, last] = [lines[0]!, lines.at(-1)!];
  text.content = lines.map(({ words }) => words.replaceAll(/\s*\n\s*/g, ' ')).join('\n');
  text.leading = lines.length > 1 ? (last.y - first.y) / (lines.length - 1) : size * LINE_SPACING;
  text.matrix = text.matrix.appended(new Matrix().translate(first.x - start('x'), first.y - start('y')));
  dress(text, text.fontFamily);
}
