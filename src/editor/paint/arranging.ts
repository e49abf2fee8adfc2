import { signal } from '@preact/signals';
import type { Easel } from './easel.ts';
import { boundsOf, Group, Matrix, Point, transform, type Item } from './paper.ts';
import { onGrid } from './tools/select.ts';
import { takeUp } from './tools/tools.ts';

/** A copy lands this many pixels from its original, so that both can be seen. */
const COPY_OFFSET = 12;

/** Lasts from one costume to the next. */
export const clipboard = signal<readonly Item[]>([]);

function backToFront(easel: Easel): Item[] {
  return easel.selection.value.toSorted((a, b) => a.index - b.index);
}

export function selectAll(easel: Easel): void {
  takeUp(easel, 'select');
  easel.select(easel.sheet.value?.pickUp() ?? []);
}

/** With nothing selected, it acts on the whole drawing. */
function transformAround(easel: Easel, matrixFor: (centre: Point) => Matrix): void {
  const selected = easel.selection.value;
  const items = selected.length > 0 ? selected : (easel.sheet.value?.pickUp() ?? []);
  const bounds = boundsOf(items);
  if (!bounds) return;
  transform(items, matrixFor(bounds.center));
  easel.select(selected);
  easel.save();
}

export function flip(easel: Easel, way: 'across' | 'down'): void {
  // The whole drawing flips about the rotation centre, so that a walker who turns round stays on the spot.
  const isWhole = easel.selection.value.length === 0;
  const [x, y] = way === 'across' ? [-1, 1] : [1, -1];
  transformAround(easel, (centre) => new Matrix().scale(x, y, isWhole ? new Point(0, 0) : centre));
}

export function centre(easel: Easel): void {
  transformAround(easel, (middle) => new Matrix().translate(onGrid(easel, middle.multiply(-1))));
}

export function nudge(easel: Easel, distance: Point): void {
  transform(easel.selection.value, new Matrix().translate(distance));
  easel.save(`nudge ${easel.selection.value[0]?.id}`);
}

/** Goes past the next thing that overlaps the selection, so that each press makes a difference that can be seen. */
export function shiftLayer(easel: Easel, way: 'forward' | 'backward'): void {
  const items = backToFront(easel);
  const bounds = boundsOf(items)!;
  const others = easel.layer.children.filter((item) => !items.includes(item) && item.strokeBounds.intersects(bounds));
  const passed =
    way === 'forward'
      ? others.find(({ index }) => index > items[0]!.index)
      : others.findLast(({ index }) => index < items.at(-1)!.index);
  if (!passed) return;
  if (way === 'forward') for (const item of items.toReversed()) item.insertAbove(passed);
  else for (const item of items) item.insertBelow(passed);
  easel.save();
}

export function sendTo(easel: Easel, end: 'front' | 'back'): void {
  if (end === 'front') for (const item of backToFront(easel)) item.bringToFront();
  else for (const item of backToFront(easel).toReversed()) item.sendToBack();
  easel.save();
}

export function group(easel: Easel): void {
  const items = backToFront(easel);
  const joined = new Group().insertAbove(items.at(-1)!);
  joined.addChildren(items);
  easel.select([joined]);
  easel.save();
}

export function ungroup(easel: Easel): void {
  const freed = backToFront(easel).flatMap((item) => {
    if (!(item instanceof Group)) return [item];
    const parts = item.children.filter((part) => !part.clipMask);
    for (const part of parts) part.insertBelow(item).opacity *= item.opacity;
    item.remove();
    return parts;
  });
  easel.select(freed);
  easel.save();
}

export function remove(easel: Easel): void {
  const selected = easel.selection.value;
  for (const item of selected) item.remove();
  easel.select([]);
  if (selected.length > 0) easel.save();
}

function place(easel: Easel, originals: readonly Item[], pixels: number): void {
  if (originals.length === 0 || !easel.sheet.value) return;
  const copies = originals.map((item) => item.clone({ insert: false }));
  takeUp(easel, 'select');
  easel.select([]);
  easel.layer.addChildren(copies);
  transform(copies, new Matrix().translate(onGrid(easel, new Point(pixels, pixels).divide(easel.camera.zoom.value))));
  easel.select(copies);
  easel.save();
}

export function copy(easel: Easel): void {
  if (easel.selection.value.length > 0)
    clipboard.value = backToFront(easel).map((item) => item.clone({ insert: false }));
}

export function cut(easel: Easel): void {
  copy(easel);
  remove(easel);
}

/** In another costume it lands just where it was, as the frames of an animation need. */
export function paste(easel: Easel): void {
  const bounds = boundsOf(clipboard.value);
  place(easel, clipboard.value, bounds && easel.selectedBounds?.equals(bounds) ? COPY_OFFSET : 0);
}

export function duplicate(easel: Easel): void {
  place(easel, backToFront(easel), COPY_OFFSET);
}
