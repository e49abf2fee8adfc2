import type { Element } from '@xmldom/xmldom';
import { elementsIn, inheritedProperty, setProperty } from './svg-document.ts';

const MEASURES = ['d', 'points', 'x1', 'y1', 'x2', 'y2', 'width', 'height', 'r', 'rx', 'ry'];
/** An arc is drawn as curves, and a larger one as more of them. */
const MOST_UNITS = 1e18;
/** Each is worked out, in sight or not. */
const MOST_DASHES = 10_000;
/** Each of these filters takes as long as one of its numbers says, which can be hours. */
const COSTLY_SETTINGS = new Map([
  ['feMorphology', 'radius'],
  ['feTurbulence', 'numOctaves'],
]);
const MOST_SETTING = 8;

/** Takes out shapes that are too large to draw, makes solid the outlines with too many dashes, and weakens filters. */
export function limitCosts(root: Element): void {
  const handedOn = finestHandedOn(root);
  for (const element of elementsIn(root)) {
    const sizes = MEASURES.flatMap((name) => sizesIn(element.getAttribute(name) ?? ''));
    const reach = sizes.reduce((most, size) => Math.max(most, size), 0);
    const period = Math.min(handedOn, periodOf(inheritedProperty(element, 'stroke-dasharray')));
    if (reach > MOST_UNITS) element.parentNode?.removeChild(element);
    else if (reach > period * MOST_DASHES) setProperty(element, 'stroke-dasharray', 'none');
    const costly = COSTLY_SETTINGS.get(element.localName ?? '');
    if (costly) holdDown(element, costly);
  }
}

function sizesIn(text = ''): number[] {
  return (text.match(/(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []).map(Number);
}

/** How far it is from one dash to the next. */
function periodOf(dashes: string | undefined): number {
  return sizesIn(dashes).reduce((sum, size) => sum + size, 0) || Infinity;
}

/** The shortest period that a style sheet or a `<use>` might give to any shape. */
function finestHandedOn(root: Element): number {
  const sheets = elementsIn(root, 'style').map(({ textContent }) => textContent ?? '');
  const inSheets = sheets.flatMap((sheet) => sheet.match(/stroke-dasharray[^;}]*/g) ?? []);
  const inUses = elementsIn(root, 'use').map((use) => inheritedProperty(use, 'stroke-dasharray'));
  return [...inSheets, ...inUses].reduce((least, dashes) => Math.min(least, periodOf(dashes)), Infinity);
}

function holdDown(filter: Element, setting: string): void {
  const numbers = filter.getAttribute(setting)?.match(/[^\s,]+/g);
  if (numbers) filter.setAttribute(setting, numbers.map((each) => Math.min(Number(each) || 0, MOST_SETTING)).join(' '));
}
