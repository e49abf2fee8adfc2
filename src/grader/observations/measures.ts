import { maths } from '../../runtime/index.ts';
import type { Look, Point } from '../trial/index.ts';

export function distance(a: Point, b: Point): number {
  return length(minus(a, b));
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function length({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

/** As a sprite's direction: 0 is up and 90 is right. */
export function headingOf({ x, y }: Point): number {
  return maths.toDegrees(maths.atan2(x, y));
}

/** From 0 to 180. */
export function angleBetween(a: number, b: number): number {
  return Math.abs(((((a - b) % 360) + 540) % 360) - 180);
}

export function widthOf({ picture, size }: Look): number {
  return (picture.width * size) / 100;
}

export function heightOf({ picture, size }: Look): number {
  return (picture.height * size) / 100;
}

/** To two decimals, for a sentence or for telling values apart. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

/** Nobody who watches can tell two times apart that differ by no more seconds than this. */
const UNNOTICED = 0.25;

export function isAbout(seconds: number, expected: number): boolean {
  return Math.abs(seconds - expected) <= UNNOTICED;
}
