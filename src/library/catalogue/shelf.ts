import type { RotationStyle } from '../../project/index.ts';
import type { Category, Kind, LibraryItem } from '../item.ts';

/** An item with the way to make it. */
export interface Entry<Made> {
  readonly item: LibraryItem;
  readonly make: () => Promise<Made>;
}

/** What a sprite comes with, besides its costumes. */
export interface Outfit {
  /** The name of one of the library's sounds. */
  readonly sound?: string;
  readonly rotationStyle?: RotationStyle;
}

export function itemOf(kind: Kind, category: Category, name: string, tags: string): LibraryItem {
  const id = `${kind}/${name.toLowerCase().replaceAll(' ', '-')}`;
  return { id, kind, name, category, tags: tags.split(' ') };
}

/** Lists the recipes of one module, each with its tags. The module loads when the first of them is made. */
export function shelf<Name extends string, Made>(
  kind: Kind,
  category: Category,
  load: () => Promise<{ recipes: Readonly<Record<Name, () => Made>> }>,
  tagsByName: Readonly<Record<NoInfer<Name>, string>>,
): Entry<Made>[] {
  return (Object.keys(tagsByName) as Name[]).map((name) => ({
    item: itemOf(kind, category, name, tagsByName[name]),
    make: async () => (await load()).recipes[name](),
  }));
}
