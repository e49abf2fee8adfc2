import type { Element } from '@xmldom/xmldom';
import { elementsIn, inheritedProperty, setProperty } from './svg-document.ts';

const MEASURES = ['d', 'points', 'x1', 'y1', 'x2', 'y2', 'width', 'height', 'r', 'rx', 'ry'];
/** An arc is drawn as curves, and a larger one as more of them. */
const MOST_UNITS = 1e18;
/** Each is worked out, in sight or not. */
const MOST_DASHES = 10_000;

function sizesIn(text = ''): number[] {
  return (text.match(/(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []).map(Number);
}

/** Takes out the shapes that are too large to draw, and makes solid the outlines that would have too many dashes. */
export function limitShapes(root: Element): void {
  for (const shape of elementsIn(root)) {
    const sizes = MEASURES.flatMap((name) => sizesIn(shape.getAttribute(name) ?? ''));
    const reach = sizes.reduce((most, size) => Math.max(most, size), 0);
    const period = sizesIn(inheritedProperty(shape, 'stroke-dasharray')).reduce((sum, size) => sum + size, 0);
    if (reach > MOST_UNITS) shape.parentNode?.removeChild(shape);
    else if (period > 0 && reach > period * MOST_DASHES) setProperty(shape, 'stroke-dasharray', 'none');
  }
}
