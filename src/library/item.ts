export type Kind = 'sprite' | 'backdrop' | 'sound';

export type Category =
  | 'characters'
  | 'animals'
  | 'food'
  | 'things'
  | 'nature'
  | 'vehicles'
  | 'game-parts'
  | 'signs'
  | 'outdoors'
  | 'indoors'
  | 'screens'
  | 'effects'
  | 'voices'
  | 'jingles'
  | 'music';

/** An entry of the catalogue. It is plain data: the pictures and samples load when they are asked for. */
export interface LibraryItem {
  /** The kind and the name, such as `sprite/red-apple`. */
  readonly id: string;
  readonly kind: Kind;
  /** In English, as the tags are. */
  readonly name: string;
  readonly category: Category;
  /** More words that find it, in lower case. */
  readonly tags: readonly string[];
}

/** SVG documents by costume name, in the costumes' order. Each turns about its middle. */
export type Drawings = Readonly<Record<string, string>>;
