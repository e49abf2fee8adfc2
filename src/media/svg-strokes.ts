import type { Element } from '@xmldom/xmldom';
import svgpath from 'svgpath';
import { elementsIn, inheritedProperty, parentOf, setProperty } from './svg-document.ts';

/** The part of a transform that turns and stretches: where it takes the x axis, then the y axis. */
type Stretch = readonly [a: number, b: number, c: number, d: number];

const TOLERANCE = 0.02;
const SHAPES = new Set(['path', 'rect', 'circle', 'ellipse', 'line', 'polyline', 'polygon', 'image', 'text', 'use']);

function stretchOf(element: Element): Stretch {
  const transforms: string[] = [];
  for (let at: Element | undefined = element; at; at = parentOf(at)) {
    transforms.unshift(at.getAttribute('transform') ?? '');
  }
  const points: number[] = [];
  svgpath('M0 0L1 0L0 1')
    .transform(transforms.join(' '))
    .iterate((segment) => points.push(...(segment.slice(1) as number[])));
  const [x = 0, y = 0, a = 1, b = 0, c = 0, d = 1] = points;
  return [a - x, b - y, c - x, d - y];
}

function meanSquareOf([a, b, c, d]: Stretch): number {
  return (a * a + b * b + c * c + d * d) / 2;
}

/**
 * Scratch keeps an outline of even width when its path is stretched. Each such path gets a twin that draws only the
 * outline, with the stretch worked into its points and undone in its transform.
 */
export function evenOutStrokes(root: Element): void {
  for (const path of elementsIn(root, 'path')) {
    const stroke = inheritedProperty(path, 'stroke') ?? 'none';
    // Gradients, clips and references to the path all depend on its own units.
    const isPlain = !stroke.startsWith('url') && !path.hasAttribute('clip-path') && !path.hasAttribute('mask');
    if (stroke === 'none' || !isPlain || parentOf(path)?.tagName === 'defs') continue;

    const [a, b, c, d] = stretchOf(path);
    const meanSquare = meanSquareOf([a, b, c, d]);
    const area = a * d - b * c;
    if (area === 0 || Math.abs(area) > meanSquare * (1 - TOLERANCE ** 2)) continue;

    const outline = path.cloneNode(false) as Element;
    const undo = [d / area, -b / area, -c / area, a / area, 0, 0];
    const width = Number.parseFloat(inheritedProperty(path, 'stroke-width') ?? '1') * Math.sqrt(meanSquare);
    const points = svgpath(path.getAttribute('d') ?? '').matrix([a, b, c, d, 0, 0]);
    outline.removeAttribute('id');
    outline.setAttribute('d', points.toString());
    outline.setAttribute('transform', `${path.getAttribute('transform') ?? ''} matrix(${undo.join(' ')})`);
    setProperty(outline, 'fill', 'none');
    setProperty(outline, 'stroke-width', String(width));
    setProperty(path, 'stroke', 'none');
    path.parentNode?.insertBefore(outline, path.nextSibling);
  }
}

/** Scratch gives every shape a width of outline, even one that has no outline, and scales it only for a path. */
function outlineWidthOf(shape: Element): number {
  const stated = Number.parseFloat(inheritedProperty(shape, 'stroke-width') ?? '1') || 0;
  const width = shape.tagName === 'path' ? stated * Math.sqrt(meanSquareOf(stretchOf(shape))) : stated;
  return inheritedProperty(shape, 'stroke') ? Math.max(width, 1) : width;
}

/** Takes away every outline, and returns the width of the widest. */
export function removeStrokes(root: Element): number {
  const shapes = elementsIn(root).filter(({ tagName }) => SHAPES.has(tagName));
  const widest = shapes.reduce((most, shape) => Math.max(most, outlineWidthOf(shape)), 0);
  for (const shape of shapes) setProperty(shape, 'stroke', 'none');
  return widest;
}
