import type { Value } from '../project/index.ts';

/** What things count as, in bytes. They are near to what Node needs, and fixed so that a run ends alike everywhere. */
export const SIZE = {
  actor: 1200,
  variable: 120,
  list: 300,
  /** A place in a list, filled or not. */
  item: 16,
  text: 32,
  letter: 2,
  thread: 500,
  call: 250,
  /** An argument, a count or a name that a script or a call keeps. */
  local: 8,
  question: 100,
  /** A random stream, or a custom block made for one actor. */
  extra: 100,
} as const;

/**
 * What a value needs beyond its place. A joined text is a tree of its parts, and many times larger than its letters,
 * until one of them is read. So this reads one.
 */
export function sizeOfValue(value: Value | undefined): number {
  if (typeof value !== 'string' || value.length < 2) return 0;
  return value.charCodeAt(value.length >> 1) >= 0 ? SIZE.text + SIZE.letter * value.length : 0;
}

export function sizeOfValues(values: readonly (Value | undefined)[]): number {
  let size = 0;
  for (let index = 0; index < values.length; index++) size += sizeOfValue(values[index]);
  return size;
}
