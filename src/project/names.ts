type Taken = Pick<ReadonlySet<string>, 'has'>;

const FIRST_NUMBER = 2;

function withoutNumber(name: string): string {
  let end = name.length;
  while (/\d/.test(name.charAt(end - 1))) end--;
  return name.slice(0, end);
}

function freeNumber(stem: string, from: number, taken: Taken): number {
  let number = from;
  while (taken.has(`${stem}${number}`)) number++;
  return number;
}

/** The name itself if it is free, or else the same with the lowest free number from 2, as Scratch does it. */
export function unusedName(name: string, taken: Taken): string {
  if (!taken.has(name)) return name;
  const stem = withoutNumber(name);
  return `${stem}${freeNumber(stem, FIRST_NUMBER, taken)}`;
}

/** Gives `unusedName` again and again, each time taking the name. It stays quick however many are alike. */
export function nameGiver(alreadyTaken: Iterable<string> = []): (wanted: string) => string {
  const taken = new Set(alreadyTaken);
  const lastNumbers = new Map<string, number>();
  const numbered = (stem: string): string => {
    const number = freeNumber(stem, lastNumbers.get(stem) ?? FIRST_NUMBER, taken);
    lastNumbers.set(stem, number);
    return `${stem}${number}`;
  };
  return (wanted) => {
    const name = taken.has(wanted) ? numbered(withoutNumber(wanted)) : wanted;
    taken.add(name);
    return name;
  };
}

/** The same things, with each repeated name replaced by an unused one. */
export function withDistinctNames<T extends { readonly name: string }>(
  things: readonly T[],
  onRename?: (name: string, renamed: string) => void,
): T[] {
  const giveName = nameGiver();
  return things.map((thing) => {
    const name = giveName(thing.name);
    if (name === thing.name) return thing;
    onRename?.(thing.name, name);
    return { ...thing, name };
  });
}
