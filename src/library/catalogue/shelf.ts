import type { RotationStyle } from '../../project/index.ts';
import type { Category, Drawings, Kind, LibraryItem } from '../item.ts';

/** What a recipe of each kind gives. */
interface Made {
  sprite: Drawings;
  backdrop: string;
  sound: Float32Array;
}

/** An item with the way to make it. */
export interface Entry<Of extends Kind> {
  readonly item: LibraryItem;
  readonly make: () => Promise<Made[Of]>;
}

/** What a sprite comes with, besides its costumes. */
export interface Outfit {
  /** The id of one of the library's sounds. */
  readonly sound?: string;
  readonly rotationStyle?: RotationStyle;
}

export function itemOf(kind: Kind, category: Category, name: string, tags: string): LibraryItem {
  const id = `${kind}/${name.toLowerCase().replaceAll(' ', '-')}`;
  return { id, kind, name, category, tags: tags.split(' ') };
}

/** Lists the recipes of one module, each with its tags. The module loads when the first of them is made. */
export function shelf<Name extends string, Of extends Kind>(
  kind: Of,
  category: Category,
  load: () => Promise<{ recipes: Readonly<Record<Name, () => Made[NoInfer<Of>]>> }>,
  tagsByName: Readonly<Record<NoInfer<Name>, string>>,
): Entry<Of>[] {
  return (Object.keys(tagsByName) as Name[]).map((name) => ({
    item: itemOf(kind, category, name, tagsByName[name]),
    make: async () => (await load()).recipes[name](),
  }));
}

export type SpriteEntry = Entry<'sprite'> & Outfit;

export function withOutfit(outfit: Outfit, entries: readonly Entry<'sprite'>[]): SpriteEntry[] {
  return entries.map((entry) => ({ ...entry, ...outfit }));
}
