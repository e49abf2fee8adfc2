/** The name itself if it is free, or else the same with the lowest free number from 2, as Scratch does it. */
export function unusedName(name: string, taken: Pick<ReadonlySet<string>, 'has'>): string {
  if (!taken.has(name)) return name;
  let end = name.length;
  while (/\d/.test(name.charAt(end - 1))) end--;
  const stem = name.slice(0, end);
  let number = 2;
  while (taken.has(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}

/** The same things, with each repeated name replaced by an unused one. */
export function withDistinctNames<T extends { readonly name: string }>(
  things: readonly T[],
  onRename?: (name: string, renamed: string) => void,
): T[] {
  const taken = new Set<string>();
  return things.map((thing) => {
    const name = unusedName(thing.name, taken);
    taken.add(name);
    if (name === thing.name) return thing;
    onRename?.(thing.name, name);
    return { ...thing, name };
  });
}
