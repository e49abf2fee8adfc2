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

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** 0 if there are none. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The distance from the least to the greatest. */
export function spread(values: readonly number[]): number {
  return values.length === 0 ? 0 : Math.max(...values) - Math.min(...values);
}

/** Each item with the one after it. */
export function pairs<T>(items: readonly T[]): [T, T][] {
  return items.slice(1).map((item, index) => [items[index] as T, item]);
}

/** The first item with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let found: { item: T; score: number } | undefined;
  for (const item of items) {
    const its = score(item);
    if (!found || its > found.score) found = { item, score: its };
  }
  return found?.item;
}

/** The first of some lists that holds anything. They are only worked out as far as needed. */
export function firstOf<T>(...lists: (() => readonly T[])[]): readonly T[] {
  for (const list of lists) {
    const found = list();
    if (found.length > 0) return found;
  }
  return [];
}

export function groupsOf<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The first item for each key. */
export function distinct<T>(items: Iterable<T>, keyOf: (item: T) => unknown = (item) => item): T[] {
  return [...groupsOf(items, keyOf).values()].map(([first]) => first);
}

/** To two decimals, for a sentence or for telling values apart. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}
