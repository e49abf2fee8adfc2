import { contoursOf, leavesOf, PAGE, Path, PathItem, shapesOf } from '../paper.ts';
import type { Item, Layer, Point } from '../paper.ts';
import type { Paint } from './sheet.ts';
import { inkOf } from './vector-eraser.ts';

/** Looking for a gap among more shapes than this would hold up the page. */
const MOST_WALLS = 150;
/** A fill reaches this far under the lines around it, so that no hairline shows between them. */
const OVERLAP = 0.5;
/** A gap that takes up this much of a shape is that shape. */
const MOST_OF_IT = 0.7;

const sizeOf = (shape: PathItem): number => Math.abs(contoursOf(shape).reduce((sum, { area }) => sum + area, 0));

/** The area around a point that some shapes close in between them, if they do. */
function gapAmong(walls: readonly PathItem[], point: Point): PathItem | undefined {
  if (walls.length > MOST_WALLS) return undefined;
  const [first, ...others] = walls.flatMap((wall) => [
    ...(wall.hasFill() ? [wall] : []),
    ...(wall.hasStroke() ? [inkOf(wall)] : []),
  ]);
  if (!first) return undefined;
  const joined = others.length > 0 ? first.unite(others, { insert: false }) : first;
  const around = contoursOf(joined)
    .map(({ segments }) => new Path({ segments: segments.map((segment) => segment.clone()), closed: true }))
    .filter((contour) => contour.contains(point));
  const [nearest] = around.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  return nearest?.offset(OVERLAP, { join: 'round', insert: false });
}

function recolour(item: Item, part: 'fillColor' | 'strokeColor', paint: Paint): boolean {
  const colour = paint(item.strokeBounds);
  item[part] = colour;
  if (!item.hasFill() && !item.hasStroke()) item.remove();
  return true;
}

/**
 * Works as a paint bucket would. It colours the shape or line at a point. Where lines close in only a part of that
 * shape, or of the empty page, it slips a new shape in under them. Anywhere else it colours the whole page.
 */
export function fillAt(layer: Layer, point: Point, paint: Paint): boolean {
  const hit = layer.hitTest(point, { fill: true, stroke: true, tolerance: 0 });
  const leaves = leavesOf(layer.children);
  const under = hit && leaves.find((leaf) => leaf === hit.item || leaf.isAncestor(hit.item));
  if (under && hit.type === 'stroke') return recolour(under, 'strokeColor', paint);
  if (under && hit.type === 'fill' && !(under instanceof PathItem)) return recolour(under, 'fillColor', paint);

  const ground = under instanceof PathItem ? under : undefined;
  const above = shapesOf(leaves.slice(under ? leaves.indexOf(under) + 1 : 0));
  const gap = gapAmong(
    above.filter((wall) => !under || wall.strokeBounds.intersects(under.bounds)),
    point,
  );
  const area = gap && ground ? gap.intersect(ground, { insert: false }) : gap;
  if (ground && (!area || sizeOf(area) > MOST_OF_IT * sizeOf(ground))) return recolour(ground, 'fillColor', paint);
  if (!area && (under || !PAGE.contains(point))) return false;

  const patch = area ?? new Path.Rectangle(PAGE);
  const fillColor = paint(patch.bounds);
  if (!fillColor) return false;
  Object.assign(patch, { fillColor, strokeColor: null });
  if (under) patch.insertAbove(under);
  else layer.insertChild(0, patch);
  return true;
}
