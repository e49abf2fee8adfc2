import type { Easel, Press, Stroke } from '../easel.ts';
import { contoursOf, PathItem, shapesOf, type Point, type Segment } from '../paper.ts';
import { moving } from './select.ts';

const ARMS = ['handleIn', 'handleOut'] as const;

type Arm = (typeof ARMS)[number];

/** The corners of the shape that is being reshaped. */
export function cornersOf(easel: Easel): Segment[] {
  return shapesOf(easel.selection.value)
    .flatMap(contoursOf)
    .flatMap(({ segments }) => segments);
}

/** The ends of the arms that bend the curve on each side of a corner. */
export function armsOf(corner: Segment | undefined): { arm: Arm; point: Point }[] {
  if (!corner) return [];
  return ARMS.filter((arm) => !corner[arm].isZero()).map((arm) => ({ arm, point: corner.point.add(corner[arm]) }));
}

function dragging(easel: Easel, from: Press, follow: (drag: Point) => void, changed = false): Stroke {
  return {
    move({ point }) {
      changed = true;
      follow(point.subtract(from.point));
    },
    end() {
      if (changed) easel.save();
    },
  };
}

function draggingCorner(easel: Easel, press: Press, corner: Segment, isNew = false): Stroke {
  const start = corner.point.clone();
  easel.corner.value = corner;
  return dragging(easel, press, (drag) => (corner.point = start.add(drag)), isNew);
}

/** A smooth corner stays smooth: the other arm swings with this one. */
function draggingArm(easel: Easel, press: Press, corner: Segment, arm: Arm): Stroke {
  const start = corner[arm].clone();
  const other = corner.isSmooth() ? corner[arm === 'handleIn' ? 'handleOut' : 'handleIn'] : undefined;
  return dragging(easel, press, (drag) => {
    corner[arm] = start.add(drag);
    if (other) other.angle = corner[arm].angle + 180;
  });
}

export function reshape(easel: Easel, press: Press): Stroke | void {
  const distanceOf = ({ point }: { point: Point }): number => point.getDistance(press.point);
  const nearest = <Thing extends { point: Point }>(things: Thing[]): Thing | undefined =>
    things.filter((thing) => distanceOf(thing) < press.reach).toSorted((a, b) => distanceOf(a) - distanceOf(b))[0];

  const chosen = easel.corner.value;
  const grabbed = nearest([...cornersOf(easel), ...armsOf(chosen)]);
  if (grabbed && 'arm' in grabbed) return draggingArm(easel, press, chosen!, grabbed.arm);
  if (grabbed) return draggingCorner(easel, press, grabbed);

  const contours = shapesOf(easel.selection.value).flatMap(contoursOf);
  const edge = nearest(contours.flatMap((contour) => contour.getNearestLocation(press.point) ?? []));
  const added = edge?.path.divideAt(edge);
  if (added) return draggingCorner(easel, press, added, true);

  const leaf = easel.leafAt(press);
  easel.select(leaf instanceof PathItem ? [leaf] : []);
  if (leaf instanceof PathItem) return moving(easel, press);
}

export function setCurved(easel: Easel, isCurved: boolean): void {
  const corner = easel.corner.value;
  if (isCurved) corner?.smooth({ type: 'catmull-rom' });
  else corner?.clearHandles();
  easel.save();
}

/** A run that has too few corners left to be seen goes with it. */
export function deleteCorner(easel: Easel): void {
  const corner = easel.corner.value;
  if (!corner) return;
  const { path } = corner;
  corner.remove();
  easel.corner.value = undefined;
  if (path.segments.length < 2) {
    path.remove();
    easel.select([]);
  }
  easel.save();
}
