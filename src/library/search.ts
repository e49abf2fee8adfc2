import { catalogue } from './catalogue/index.ts';
import type { Category, Kind, LibraryItem } from './item.ts';
import { nameOf, tagsOf } from './names.ts';

function wordsOf(text: string): string[] {
  const unaccented = text.normalize('NFKD').replaceAll(/\p{Mark}/gu, '');
  return (
    unaccented
      .toLowerCase()
      .replaceAll('ß', 'ss')
      .match(/[\p{Letter}\p{Number}]+/gu) ?? []
  );
}

function matches(typed: string, word: string): boolean {
  return typed === word || typed === `${word}s` || typed === `${word}es` || typed === word.replace(/y$/, 'ies');
}

/** How well one typed word fits: a whole word beats the start of one, and a name beats a tag. 0 is no fit. */
function fit(typed: string, item: LibraryItem): number {
  const name = wordsOf(nameOf(item));
  const english = [...item.tags, ...wordsOf(`${item.name} ${item.category}`)];
  const tags = [...english, ...wordsOf(tagsOf(item))];
  if (name.some((word) => matches(typed, word))) return name.length === 1 ? 5 : 4;
  if (tags.some((word) => matches(typed, word))) return 3;
  if (name.some((word) => word.startsWith(typed))) return 2;
  return tags.some((word) => word.startsWith(typed)) ? 1 : 0;
}

/** The items that fit every word of the query, best first. An empty query finds all. */
export function search(query: string, { kind, category }: { kind?: Kind; category?: Category } = {}): LibraryItem[] {
  const typed = wordsOf(query);
  return catalogue
    .filter((item) => item.kind === (kind ?? item.kind) && item.category === (category ?? item.category))
    .map((item) => ({ item, fits: typed.map((word) => fit(word, item)) }))
    .filter(({ fits }) => !fits.includes(0))
    .map(({ item, fits }) => ({ item, score: fits.reduce((sum, each) => sum + each, 0) }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/** The categories that hold items of a kind, in the order to show them. */
export function categoriesOf(kind: Kind): Category[] {
  return [...new Set(search('', { kind }).map(({ category }) => category))];
}
