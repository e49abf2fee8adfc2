import type { Easel, Press, Stroke } from '../easel.ts';
import { Matrix, Rectangle, transform, type Point } from '../paper.ts';

/** How far above the selection the handle for turning stands, in pixels. */
const TURN_HANDLE_PIXELS = 26;
/** A selection that is dragged this near to the centre, in pixels, snaps to it. */
const SNAP_PIXELS = 5;
const SMALLEST_SCALE = 0.02;

interface Handle {
  readonly kind: 'corner' | 'side' | 'turn';
  readonly point: Point;
}

export function handlesOf(easel: Easel): Handle[] {
  const box = easel.selectedBounds;
  if (!box) return [];
  const zoom = easel.camera.zoom.value;
  // On a short side, a third handle would leave nowhere to hold the selection itself.
  const sides = [
    ...(box.width * zoom > 48 ? [box.topCenter, box.bottomCenter] : []),
    ...(box.height * zoom > 48 ? [box.leftCenter, box.rightCenter] : []),
  ];
  return [
    ...[box.topLeft, box.topRight, box.bottomLeft, box.bottomRight].map((point) => ({
      kind: 'corner' as const,
      point,
    })),
    ...sides.map((point) => ({ kind: 'side' as const, point })),
    { kind: 'turn', point: box.topCenter.subtract([0, TURN_HANDLE_PIXELS / zoom]) },
  ];
}

export function onGrid(easel: Easel, distance: Point): Point {
  const grid = easel.sheet.value?.grid ?? 1;
  return distance.divide(grid).round().multiply(grid);
}

/** Keeps the selection transformed, from how it was at the press, as `matrixAt` says. */
function transforming(easel: Easel, from: Press, matrixAt: (press: Press) => Matrix): Stroke {
  let applied: Matrix | undefined;
  return {
    move(press) {
      // A click is seldom quite still.
      if (!applied && press.point.getDistance(from.point) < from.reach / 3) return;
      const wanted = matrixAt(press);
      transform(easel.selection.value, applied ? wanted.appended(applied.inverted()) : wanted);
      applied = wanted;
    },
    end: () => applied && easel.save(),
  };
}

export function moving(easel: Easel, from: Press): Stroke {
  const { center } = easel.selectedBounds!;
  return transforming(easel, from, ({ point, shift }) => {
    const drag = point.subtract(from.point);
    if (shift) drag[Math.abs(drag.x) < Math.abs(drag.y) ? 'x' : 'y'] = 0;
    const snaps = center.add(drag).length * easel.camera.zoom.value < SNAP_PIXELS;
    return new Matrix().translate(onGrid(easel, snaps ? center.multiply(-1) : drag));
  });
}

function turning(easel: Easel, from: Press): Stroke {
  const { center } = easel.selectedBounds!;
  return transforming(easel, from, ({ point, shift }) => {
    const angle = from.point.subtract(center).getDirectedAngle(point.subtract(center));
    const square = Math.round(angle / 45) * 45;
    return new Matrix().rotate(shift || Math.abs(angle - square) < 3 ? square : angle, center);
  });
}

/** A corner keeps the shape, and a side stretches it. The handle opposite stays where it is. */
function scaling(easel: Easel, from: Press, handle: Handle): Stroke {
  const fixed = easel.selectedBounds!.center.multiply(2).subtract(handle.point);
  const span = handle.point.subtract(fixed);
  return transforming(easel, from, ({ point }) => {
    const wanted = 1 + point.subtract(from.point).dot(span) / span.dot(span);
    const scale = Math.max(SMALLEST_SCALE, wanted);
    if (handle.kind === 'corner') return new Matrix().scale(scale, fixed);
    const isAcross = Math.abs(span.x) > Math.abs(span.y);
    return new Matrix().scale(isAcross ? scale : 1, isAcross ? 1 : scale, fixed);
  });
}

function boxing(easel: Easel, from: Press): Stroke {
  const kept = from.shift && easel.sheet.value?.kind === 'vector' ? easel.selection.value : [];
  easel.select(kept);
  return {
    move: ({ point }) => void (easel.marquee.value = new Rectangle(from.point, point)),
    end() {
      const box = easel.marquee.value;
      easel.marquee.value = undefined;
      if (box) easel.select([...new Set([...kept, ...(easel.sheet.value?.pickUp(box) ?? [])])]);
    },
  };
}

export function select(easel: Easel, press: Press): Stroke | void {
  const { point, reach, shift } = press;
  const isInside = easel.selectedBounds?.contains(point) ?? false;
  const handle = handlesOf(easel).find((each) => each.point.getDistance(point) < (isInside ? reach / 2 : reach));
  if (handle) return handle.kind === 'turn' ? turning(easel, press) : scaling(easel, press, handle);

  const selected = easel.selection.value;
  const leaf = easel.leafAt(press);
  const item = leaf && easel.sheet.value?.items.find((each) => each === leaf || each.isAncestor(leaf));
  if (!item) return isInside && !shift ? moving(easel, press) : boxing(easel, press);
  if (shift && selected.includes(item)) return easel.select(selected.filter((each) => each !== item));
  if (!selected.includes(item)) easel.select(shift ? [...selected, item] : [item]);
  return moving(easel, press);
}
