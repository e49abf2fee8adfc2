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

export function isSome<T>(items: readonly T[]): items is readonly [T, ...T[]] {
  return items.length > 0;
}

/** As `map`, for a list that is known not to be empty. */
export function mapSome<T, Made>([first, ...rest]: readonly [T, ...T[]], make: (item: T) => Made): [Made, ...Made[]] {
  return [make(first), ...rest.map((item) => make(item))];
}
