import type { Element } from '@xmldom/xmldom';
import { fallbacksFor, fontFor, SANS_SERIF, type FontFile } from './fonts.ts';
import { elementsIn, inheritedProperty, setProperty } from './svg-document.ts';

/** Puts our fonts in place of Scratch's, and returns the files that the drawing needs. */
export function applyFonts(root: Element): FontFile[] {
  const texts = elementsIn(root, 'text');
  const runs = [...texts, ...elementsIn(root, 'tspan')].map((element) => ({
    element,
    font: fontFor(inheritedProperty(element, 'font-family') ?? ''),
  }));
  if (runs.length === 0) return [];
  for (const { element, font } of runs) setProperty(element, 'font-family', `'${font.family}'`);
  const letters = texts.map((text) => text.textContent).join('');
  return [SANS_SERIF.file, ...runs.map(({ font }) => font.file), ...fallbacksFor(letters)];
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
