// The compiler and the runtime tell what has changed by identity, so whatever an edit leaves alone stays the same object.

/** `next`, or `previous` if that holds the very same items. */
export function sameOr<Item>(previous: readonly Item[], next: readonly Item[]): readonly Item[] {
  return previous.length === next.length && previous.every((item, index) => item === next[index]) ? previous : next;
}

export function mapItems<Item>(items: readonly Item[], change: (item: Item, index: number) => Item): readonly Item[] {
  return sameOr(items, items.map(change));
}

export function keepItems<Item>(items: readonly Item[], keep: (item: Item) => boolean): readonly Item[] {
  return sameOr(items, items.filter(keep));
}

export function mapValues<Value>(
  record: Readonly<Record<string, Value>>,
  change: (value: Value, key: string) => Value,
): Readonly<Record<string, Value>> {
  const entries = Object.entries(record).map(([key, value]): [string, Value] => [key, change(value, key)]);
  return entries.every(([key, value]) => record[key] === value) ? record : Object.fromEntries(entries);
}

export function patch<Whole extends object>(whole: Whole, changes: Partial<NoInfer<Whole>>): Whole {
  const keys = Object.keys(changes) as (keyof Whole)[];
  return keys.every((key) => whole[key] === changes[key]) ? whole : { ...whole, ...changes };
}

/** Whether two pieces of plain data are alike all the way down. */
export function alike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => alike(Reflect.get(a, key), Reflect.get(b, key)));
}

/** The items with the one at `from` moved to `to`. */
export function moveItem<Item>(items: readonly Item[], from: number, to: number): readonly Item[] {
  return sameOr(items, items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1)));
}
