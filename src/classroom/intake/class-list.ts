/** A student on the class list. One from a grade book also has that system's id. */
export interface Listed {
  readonly name: string;
  readonly id?: string;
  readonly group?: string;
}

/** The words of a name, without case, accents or punctuation. */
export function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replaceAll(/[\u0300-\u036f'’]/g, '');
  return plain.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? [name];
}

/** The same for `Doe, Jane` and `jane doe`. */
export function keyOf({ id, name }: Listed): string {
  return id ?? `name:${wordsOf(name).toSorted().join(' ')}`;
}

/** Whether two names are the same letters, in either order: Canvas writes Jane Doe as `doejane`. */
export function isSameName(given: string, full: string): boolean {
  const letters = wordsOf(given).join('');
  const words = wordsOf(full);
  if (words.join('').length !== letters.length) return false;
  return words.some((_, at) => [...words.slice(at), ...words.slice(0, at)].join('') === letters);
}

/** Which listed student each typed name stands for, by its id. One whom two could be is given to neither. */
export function claimsOn(
  list: readonly Listed[],
  typed: readonly Required<Pick<Listed, 'id' | 'name'>>[],
): Map<string, Listed> {
  const names = new Map(typed.map(({ id, name }) => [id, name]));
  const claims = [...names].flatMap(([id, name]) => {
    const listed = findListed(name, list);
    return listed ? [[id, listed] as const] : [];
  });
  return new Map(claims.filter(([id, listed]) => !claims.some(([other, same]) => same === listed && other !== id)));
}

/** The one student that a name or a file's name stands for. Where two could be meant, there is none. */
export function findListed(name: string, list: readonly Listed[]): Listed | undefined {
  const words = wordsOf(name);
  const letters = words.filter((word) => !/^\d/.test(word));
  const ways = [
    (listed: Listed) => isSameName(name, listed.name),
    (listed: Listed) => wordsOf(listed.name).every((word) => words.includes(word)),
    (listed: Listed) => letters.length > 0 && letters.every((word) => wordsOf(listed.name).includes(word)),
  ];
  for (const way of ways) {
    const found = list.filter(way);
    if (found.length > 0) return found.length === 1 ? found[0] : undefined;
  }
  return undefined;
}
