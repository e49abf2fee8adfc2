import { contoursOf, Group, type PathItem } from '../paper.ts';

/** Crumbs of less than this many square units go too. */
const CRUMB = 0.5;

/** The area that a shape's outline covers, as a shape in the outline's colour. */
export function inkOf(shape: PathItem): PathItem {
  return Object.assign(shape.outline({ insert: false }), { fillColor: shape.strokeColor, strokeColor: null });
}

function touches(shape: PathItem, swept: PathItem): boolean {
  const holds = (outer: PathItem, inner: PathItem): boolean =>
    contoursOf(inner).some(({ firstSegment }) => firstSegment && outer.contains(firstSegment.point));
  return shape.intersects(swept) || holds(shape, swept) || holds(swept, shape);
}

/**
 * Takes the swept area out of a shape, and returns whether any of it was there. What goes is just what the eraser
 * showed: an outline is cut like the rest, and does not run along the new edge.
 */
export function eraseFrom(shape: PathItem, swept: PathItem): boolean {
  if (!shape.strokeBounds.intersects(swept.bounds)) return false;
  const inside = shape.hasFill() ? [Object.assign(shape.clone({ insert: false }), { strokeColor: null })] : [];
  for (const contour of inside.flatMap(contoursOf)) contour.closed = true;
  const areas = [...inside, ...(shape.hasStroke() ? [inkOf(shape)] : [])];
  if (!areas.some((area) => touches(area, swept))) return false;

  const rests = areas.map((area) => area.subtract(swept, { insert: false }));
  const left = rests.filter((rest) => contoursOf(rest).some(({ area }) => Math.abs(area) > CRUMB));
  if (left.length > 0) shape.replaceWith(left.length === 1 ? left[0]! : new Group(left));
  else shape.remove();
  return true;
}
