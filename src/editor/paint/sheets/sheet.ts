import type { Picture } from '../../../media/index.ts';
import type { Costume } from '../../../project/index.ts';
import type { Color, Item, Path, Point, Rectangle } from '../paper.ts';

/** The part of a costume that painting changes. */
export type Artwork = Pick<Costume, 'asset' | 'resolution' | 'centre'>;

/** The colour for an area, which may be shaded across it, or none. */
export type Paint = (area: Rectangle) => Color | null;

/** All that differs between painting a vector and painting a bitmap. The tools work on either. */
export interface Sheet {
  readonly kind: Picture['kind'];
  /** Things move by multiples of this. */
  readonly grid: number;
  /** What can be picked up as it is, from back to front. */
  readonly items: readonly Item[];
  /** Is told that the painter has finished with every item. A bitmap takes them into its pixels. */
  putDown(): void;
  /** Picks up what lies in a box, or everything. */
  pickUp(box?: Rectangle): Item[];
  /** Both return whether anything changed. */
  erase(stroke: Path): boolean;
  fill(point: Point, paint: Paint): boolean;
  artwork(): Artwork;
}
