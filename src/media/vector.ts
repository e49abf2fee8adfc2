import type { Element } from '@xmldom/xmldom';
import { InputError } from '../messages/index.ts';
import type { Drawing, Size } from './drawing.ts';
import type { Font } from './fonts.ts';
import { message } from './messages.ts';
import type { Rasteriser } from './rasteriser.ts';
import type { Box } from './resvg.ts';
import { limitCosts } from './svg-costs.ts';
import { parseSvg, serialise } from './svg-document.ts';
import { isWhole, viewBoxOf } from './svg-source.ts';
import { evenOutStrokes, removeStrokes } from './svg-strokes.ts';
import { boxTexts } from './svg-text-boxes.ts';
import { applyFonts, linesOf } from './svg-text.ts';
import type { Pixels } from './types.ts';

/** Scratch's largest texture for an SVG. */
const MAX_SIDE = 2048;

/** Keeps a whole number of pixels from rounding down. */
const HAIR = 1e-6;
/** Scratch 2's drawings have a viewBox that is a unit larger than their width and height. */
const MOST_SHRINKAGE = 2;

/**
 * Browsers smooth a shape's edges with four samples a pixel, and mostly miss a sliver of an eighth or less. Our
 * rasteriser sees those, which would make every sprite a little fatter than in Scratch.
 */
const SLIVER_ALPHA = 32;

const EMPTY: Box = { x: 0, y: 0, width: 0, height: 0 };

const clear = ({ width, height }: Size): Pixels => ({ width, height, data: new Uint8Array(4) });

export function vectorDrawing(source: string, rasteriser: Rasteriser): Drawing {
  if (!isWhole(source)) throw new InputError(message('damaged'));
  const found = viewBoxOf(source) ?? measure(source, rasteriser);
  if (!Number.isFinite(found.width + found.height)) throw new InputError(message('damaged'));
  const box = found.width > 0 && found.height > 0 ? found : EMPTY;
  const textAt = (size: Size): [svg: string, fonts: Font[]] => {
    const { root, fonts } = fitted(source, box, size);
    return [serialise(root), fonts];
  };
  return {
    kind: 'vector',
    box,
    // An embedded bitmap's soft edge is its own, and Scratch keeps all of it.
    sliverAlpha: source.includes('<image') ? 0 : SLIVER_ALPHA,
    words: () => (source.includes('<text') ? linesOf(parseSvg(source)) : []),
    pixelSize: (wanted) => {
      const scale = Math.min(wanted, MAX_SIDE / Math.max(box.width, box.height));
      const side = (units: number): number => Math.max(1, Math.floor(units * scale + HAIR));
      return { width: side(box.width), height: side(box.height), scale };
    },
    draw: (size) => (box === EMPTY ? clear(size) : rasteriser.draw(...textAt(size))),
    drawAside: async (size) => (box === EMPTY ? clear(size) : rasteriser.drawAside(...textAt(size))),
    standalone: () => {
      const [svg, fonts] = textAt(box);
      return svg.replace(/<\/svg>$/, () => `<style>${rasteriser.fontFaces(fonts)}</style></svg>`);
    },
    editable: () => {
      const root = parseSvg(source);
      limitCosts(root);
      return serialise(framed(root, box, box));
    },
  };
}

/** Scratch's size for a drawing with no viewBox: its shapes' box, grown by half the widest outline. */
function measure(source: string, rasteriser: Rasteriser): Box {
  const root = parseSvg(source);
  limitCosts(root);
  const margin = removeStrokes(root) / 2;
  boxTexts(root, rasteriser);
  root.removeAttribute('viewBox');
  root.setAttribute('width', '1');
  root.setAttribute('height', '1');
  const box = rasteriser.measure(serialise(root), []);
  if (!box) return EMPTY;
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

/**
 * The part of the drawing that the pixels show. Scratch draws it at its `width` and `height`, from the top left, and
 * cuts off what is left of the last pixel.
 */
function shownPart(root: Element, box: Box, { width, height, scale }: Size): Box {
  if (scale === undefined || Math.min(box.width, box.height) * scale < 1) return box;
  const stated = (side: 'width' | 'height'): number => {
    const length = Number(root.getAttribute(side)?.replace(/px$/, ''));
    const isShrunk = length > 0 && length < box[side] && length >= box[side] - MOST_SHRINKAGE;
    return isShrunk && root.hasAttribute('viewBox') ? length : box[side];
  };
  const fit = Math.min(stated('width') / box.width, stated('height') / box.height);
  return {
    x: box.x - (stated('width') / fit - box.width) / 2,
    y: box.y - (stated('height') / fit - box.height) / 2,
    width: width / scale / fit,
    height: height / scale / fit,
  };
}

/** The drawing as Scratch would show it, filling a size. */
function fitted(source: string, box: Box, size: Size): { root: Element; fonts: Font[] } {
  const root = parseSvg(source);
  const fonts = applyFonts(root);
  evenOutStrokes(root);
  limitCosts(root);
  return { root: framed(root, shownPart(root, box, size), size), fonts };
}

function framed(root: Element, box: Box, size: Size): Element {
  root.setAttribute('viewBox', `${box.x} ${box.y} ${box.width} ${box.height}`);
  root.setAttribute('width', String(size.width));
  root.setAttribute('height', String(size.height));
  root.setAttribute('preserveAspectRatio', 'none');
  return root;
}
