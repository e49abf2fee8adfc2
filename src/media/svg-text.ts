import type { Element } from '@xmldom/xmldom';
import { fontFor, type Font } from './fonts.ts';
import { elementsIn, inheritedProperty, setProperty } from './svg-document.ts';

export const DEFAULT_FONT_SIZE = 16;

/** The outline that makes a font bold, as a share of its size. Browsers embolden Scratch's fonts in the same way. */
const BOLD_OUTLINE = 1 / 28;

/** Puts our fonts in place of Scratch's, and returns them. */
export function applyFonts(root: Element): Font[] {
  return elementsIn(root, 'text').flatMap(applyFontsToText);
}

export function applyFontsToText(text: Element): Font[] {
  // Everything inherited is read before anything is set.
  const runs = [text, ...elementsIn(text, 'tspan')].map((element) => ({
    element,
    font: fontFor(inheritedProperty(element, 'font-family') ?? '', text.textContent ?? ''),
    size: inheritedProperty(element, 'font-size') ?? String(DEFAULT_FONT_SIZE),
    isBold: /bold|[6-9]00/.test(inheritedProperty(element, 'font-weight') ?? ''),
    isOutlined: (inheritedProperty(element, 'stroke') ?? 'none') !== 'none',
  }));
  const { stretch } = runs[0]!.font;
  text.setAttribute('transform', `${text.getAttribute('transform') ?? ''} scale(${stretch} 1)`);

  for (const { element, font, size, isBold, isOutlined } of runs) {
    setProperty(element, 'font-family', `'${font.family}', sans-serif`);
    for (const name of ['x', 'dx']) divideLengths(element, name, stretch, font.size);
    for (const name of ['y', 'dy']) divideLengths(element, name, 1, font.size);
    if (!/^[\d.]+(px)?$/.test(size)) continue;
    setProperty(element, 'font-size', String(Number.parseFloat(size) * font.size));
    if (isBold && !isOutlined) {
      setProperty(element, 'stroke', inheritedProperty(element, 'fill') ?? 'black');
      setProperty(element, 'stroke-width', String(Number.parseFloat(size) * BOLD_OUTLINE));
    }
  }
  return runs.map(({ font }) => font);
}

/** Keeps letters in their places when their text is stretched and its font, which `em` refers to, is resized. */
function divideLengths(element: Element, name: string, stretch: number, fontSize: number): void {
  const divided = element
    .getAttribute(name)
    ?.replaceAll(/([\d.]+(?:e-?\d+)?)(em)?/g, (_, number: string, em?: string) =>
      em ? `${Number(number) / stretch / fontSize}em` : String(Number(number) / stretch),
    );
  if (divided) element.setAttribute(name, divided);
}

export function linesOf(root: Element): string[] {
  return elementsIn(root, 'text')
    .flatMap(linesOfText)
    .map((line) => line.replaceAll(/\s+/g, ' ').trim())
    .filter((line) => line !== '');
}

/** A span that is placed lower starts a line; any other only changes the style. */
function linesOfText(text: Element): string[] {
  const lines = [''];
  for (const node of Array.from(text.childNodes)) {
    const span = node.nodeType === node.ELEMENT_NODE ? (node as Element) : undefined;
    if (span?.hasAttribute('dy') || span?.hasAttribute('y')) lines.push('');
    lines[lines.length - 1] += node.textContent ?? '';
  }
  return lines;
}
