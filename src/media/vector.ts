import type { Element } from '@xmldom/xmldom';
import { InputError } from '../messages/index.ts';
import type { Drawing, Size } from './drawing.ts';
import type { Font } from './fonts.ts';
import { message } from './messages.ts';
import type { Box, Rasteriser } from './rasteriser.ts';
import { parseSvg, serialise } from './svg-document.ts';
import { isWhole, viewBoxOf } from './svg-source.ts';
import { evenOutStrokes, removeStrokes } from './svg-strokes.ts';
import { applyFonts, linesOf } from './svg-text.ts';

/** Scratch's largest texture for an SVG. */
const MAX_SIDE = 2048;

const EMPTY: Box = { x: 0, y: 0, width: 0, height: 0 };

export function vectorDrawing(source: string, rasteriser: Rasteriser): Drawing {
  if (!isWhole(source)) throw new InputError(message('damaged'));
  const found = viewBoxOf(source) ?? measure(source, rasteriser);
  const box = found.width > 0 && found.height > 0 ? found : EMPTY;
  return {
    kind: 'vector',
    box,
    words: () => (source.includes('<text') ? linesOf(parseSvg(source)) : []),
    pixelSize: (wanted) => {
      const scale = Math.min(wanted, MAX_SIDE / Math.max(box.width, box.height));
      const side = (units: number): number => Math.max(1, Math.round(units * scale));
      return { width: side(box.width), height: side(box.height) };
    },
    draw: (size) => {
      if (box === EMPTY) return { ...size, data: new Uint8Array(4) };
      const { root, fonts } = fitted(source, box, size);
      return rasteriser.draw(serialise(root), fonts);
    },
    standalone: () => {
      const { root, fonts } = fitted(source, box, box);
      return serialise(root).replace(/<\/svg>$/, () => `<style>${rasteriser.fontFaces(fonts)}</style></svg>`);
    },
    editable: () => serialise(framed(parseSvg(source), box, box)),
  };
}

/** Scratch's size for a drawing with no viewBox: its shapes' box, grown by half the widest outline. */
function measure(source: string, rasteriser: Rasteriser): Box {
  const root = parseSvg(source);
  const fonts = applyFonts(root);
  const margin = removeStrokes(root) / 2;
  root.removeAttribute('viewBox');
  root.setAttribute('width', '1');
  root.setAttribute('height', '1');
  const box = rasteriser.measure(serialise(root), fonts);
  if (!box) return EMPTY;
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

/** The drawing as Scratch would show it, filling a size. */
function fitted(source: string, box: Box, size: Size): { root: Element; fonts: Font[] } {
  const root = parseSvg(source);
  const fonts = applyFonts(root);
  evenOutStrokes(root);
  return { root: framed(root, box, size), fonts };
}

function framed(root: Element, box: Box, size: Size): Element {
  root.setAttribute('viewBox', `${box.x} ${box.y} ${box.width} ${box.height}`);
  root.setAttribute('width', String(size.width));
  root.setAttribute('height', String(size.height));
  root.setAttribute('preserveAspectRatio', 'none');
  return root;
}
