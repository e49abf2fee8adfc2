import type { Element } from '@xmldom/xmldom';
import { fontFor } from './fonts.ts';
import type { Rasteriser } from './rasteriser.ts';
import { elementsIn, inheritedProperty, serialise, setProperty } from './svg-document.ts';
import { SVG_NAMESPACE } from './svg-source.ts';
import { applyFontsToText, DEFAULT_FONT_SIZE } from './svg-text.ts';

/** From the top of a text's first line to the bottom of its last, with the room that Scratch's fonts leave. */
function heightOf(text: Element): { top: number; bottom: number } {
  let [baseline, top, bottom] = [0, Infinity, -Infinity];
  for (const run of [text, ...elementsIn(text, 'tspan')]) {
    const size = Number.parseFloat(inheritedProperty(run, 'font-size') ?? '') || DEFAULT_FONT_SIZE;
    const length = (name: string): number => {
      const written = run.getAttribute(name) ?? '';
      return (Number.parseFloat(written) || 0) * (written.endsWith('em') ? size : 1);
    };
    baseline = (run.hasAttribute('y') ? length('y') : baseline) + length('dy');
    if (run.firstChild?.nodeType !== run.TEXT_NODE) continue;
    const { ascent, descent } = fontFor(inheritedProperty(run, 'font-family') ?? '', '');
    top = Math.min(top, baseline - ascent * size);
    bottom = Math.max(bottom, baseline + descent * size);
  }
  return { top, bottom };
}

/**
 * Puts a rectangle in place of each text. A browser measures text by the room that its lines take, spaces and all,
 * whereas our rasteriser would measure the ink.
 */
export function boxTexts(root: Element, rasteriser: Rasteriser): void {
  for (const text of elementsIn(root, 'text')) {
    const { top, bottom } = heightOf(text);
    const fonts = applyFontsToText(text);
    const transform = text.getAttribute('transform') ?? '';
    // An underline runs the whole length of a line.
    text.setAttribute('text-decoration', 'underline');
    text.removeAttribute('transform');
    setProperty(text, 'text-anchor', inheritedProperty(text, 'text-anchor') ?? 'start');
    const alone = `<svg xmlns="${SVG_NAMESPACE}" width="1" height="1">${serialise(text)}</svg>`;
    const across = top < bottom ? rasteriser.measure(alone, fonts) : undefined;
    const box = root.ownerDocument!.createElementNS(SVG_NAMESPACE, 'rect');
    const measures = across ? { x: across.x, y: top, width: across.width, height: bottom - top, transform } : {};
    for (const [name, value] of Object.entries(measures)) box.setAttribute(name, String(value));
    text.parentNode?.replaceChild(box, text);
  }
}
