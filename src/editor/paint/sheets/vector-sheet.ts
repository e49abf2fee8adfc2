import { leavesOf, Path, PathItem, shapesOf } from '../paper.ts';
import type { Item, Layer, Point, Rectangle } from '../paper.ts';
import type { Artwork, Paint, Sheet } from './sheet.ts';
import { svgOf } from './svg.ts';
import { eraseFrom } from './vector-eraser.ts';
import { fillAt } from './vector-fill.ts';

/** A drawing made of shapes and texts, each of which stays a thing of its own. */
export class VectorSheet implements Sheet {
  readonly kind = 'vector';
  readonly grid = 0.01;
  private readonly layer: Layer;

  constructor(layer: Layer, parts: Item[]) {
    this.layer = layer;
    layer.addChildren(parts);
  }

  get items(): readonly Item[] {
    return this.layer.children;
  }

  putDown(): void {
    for (const item of this.items.filter((each) => leavesOf([each]).every((leaf) => leaf.isEmpty()))) item.remove();
  }

  pickUp(box?: Rectangle): Item[] {
    if (!box) return [...this.items];
    const frame = new Path.Rectangle(box);
    const isCaught = (leaf: Item): boolean =>
      box.contains(leaf.bounds) || (leaf instanceof PathItem ? leaf.intersects(frame) : box.intersects(leaf.bounds));
    return this.items.filter((item) => leavesOf([item]).some(isCaught));
  }

  erase(stroke: Path): boolean {
    const swept = stroke.hasStroke() ? stroke.outline({ insert: false }) : stroke;
    const changed = shapesOf(this.items).filter((shape) => eraseFrom(shape, swept));
    this.putDown();
    return changed.length > 0;
  }

  fill(point: Point, paint: Paint): boolean {
    return fillAt(this.layer, point, paint);
  }

  artwork(): Artwork {
    return svgOf(this.items);
  }
}
