import { decodeText } from '../project/index.ts';
import type { Box } from './resvg.ts';

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

const ROOT_TAG = /<svg(?:\s(?:[^>"']|"[^"]*"|'[^']*')*)?>/;
const MAX_ENTITY_LENGTH = 300;

/** The file from its `<svg>` tag on, mended as drawing programs' output needs; absent if it has no such tag. */
export function svgSource(bytes: Uint8Array): string | undefined {
  const text = decodeText(bytes)
    .replaceAll(/<!--[^]*?(?:-->|$)/g, '')
    .replaceAll(/<(\/?)svg:/g, '<$1');
  const start = text.search(/<svg[\s/>]/);
  if (start < 0) return undefined;
  const end = text.lastIndexOf('</svg>');
  const source = end < 0 ? text.slice(start) : text.slice(start, end + '</svg>'.length);

  // Illustrator names its namespaces by entities. They are put in once, so that none can grow by naming another.
  const declarations = [...text.slice(0, start).matchAll(/<!ENTITY\s+(\S+)\s+"([^"&<]*)"/g)];
  if (declarations.length === 0) return source;
  const entities = new Map(declarations.map(([, name, value]) => [name, value!.slice(0, MAX_ENTITY_LENGTH)]));
  return source.replaceAll(/&([\w.-]+);/g, (reference, name: string) => entities.get(name) ?? reference);
}

/** False for a file that was cut short. */
export function isWhole(source: string): boolean {
  return source.endsWith('</svg>') || /^<svg[^>]*\/>/.test(source);
}

/** Read from the first tag alone, which is much cheaper than parsing the drawing. */
export function viewBoxOf(source: string): Box | undefined {
  const root = ROOT_TAG.exec(source)?.[0] ?? '';
  const numbers = /\sviewBox\s*=\s*["']([^"']*)/
    .exec(root)?.[1]
    ?.trim()
    .split(/[\s,]+/)
    .map(Number);
  if (numbers?.length !== 4 || !numbers.every(Number.isFinite)) return undefined;
  const [x, y, width, height] = numbers as [number, number, number, number];
  return { x, y, width, height };
}
