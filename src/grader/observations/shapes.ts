import type { Picture } from '../../media/index.ts';
import { paintWithEffects } from '../../runtime/index.ts';
import type { Look, Point } from '../trial/index.ts';
import { spread, sum } from './lists.ts';
import { distance, headingOf, minus } from './measures.ts';

export const SHAPES = ['round', 'long', 'cornered'] as const;
export type Shape = (typeof SHAPES)[number];

/** Fainter pixels are shadow or glow. */
const SOLID = 200;
const SECTORS = 24;
/** The furthest point of a long thing's outline is this many times as far from its middle as the nearest. */
const LONG = 1.55;
/** For a circle that is 1, for a hexagon 1.15, and for a square 1.41. */
const ROUND = 1.08;

/** How far a picture's outline is from its middle, all the way round. */
function radiiOf(picture: Picture): number[] {
  const { width, height, data } = picture.pixels(Math.max(picture.width, picture.height) < 64 ? 2 : 1);
  const points: Point[] = [];
  for (let at = 0; at < width * height; at++) {
    if ((data[4 * at + 3] ?? 0) >= SOLID) points.push({ x: at % width, y: Math.floor(at / width) });
  }
  const middle = { x: sum(points.map(({ x }) => x)) / points.length, y: sum(points.map(({ y }) => y)) / points.length };
  const radii = Array<number>(SECTORS).fill(0);
  for (const point of points) {
    const sector = Math.floor(((headingOf(minus(point, middle)) + 360) * SECTORS) / 360) % SECTORS;
    radii[sector] = Math.max(radii[sector] ?? 0, distance(point, middle));
  }
  return radii;
}

const outlines = new WeakMap<Picture, readonly number[]>();

/** The radii, as shares of the longest. */
function outlineOf(picture: Picture): readonly number[] {
  const known = outlines.get(picture);
  if (known) return known;
  const radii = radiiOf(picture);
  const outline = radii.map((radius) => radius / (Math.max(...radii) || 1));
  outlines.set(picture, outline);
  return outline;
}

export function shapeOf(picture: Picture): Shape {
  const ratio = 1 / (1 - spread(outlineOf(picture)));
  return ratio >= LONG ? 'long' : ratio <= ROUND ? 'round' : 'cornered';
}

/** Whether two pictures are the same thing but for colour or size. */
export function haveOneOutline(a: Picture, b: Picture): boolean {
  const other = outlineOf(b);
  return outlineOf(a).every((radius, sector) => Math.abs(radius - (other[sector] ?? 0)) < 0.05);
}

/** The average colour that a sprite is drawn in, as red, green and blue from 0 to 255. */
export function colourOf({ picture, effects }: Look): number[] {
  const { data } = paintWithEffects(picture, 0.25, { ...effects, ghost: 0 });
  const totals = [0, 1, 2, 3].map((channel) =>
    data.reduce((total, value, at) => total + (at % 4 === channel ? value : 0), 0),
  );
  return totals.slice(0, 3).map((total) => (255 * total) / (totals[3] || 1));
}
