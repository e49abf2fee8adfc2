import type { Easel, Press, Stroke } from '../easel.ts';
import { INK, kit, visibleColour, type ShapeName } from '../kit.ts';
import { Path, Point, Rectangle } from '../paper.ts';
import { ROUND } from './brush.ts';

/** Each at any size: it is stretched to the box that is dragged out. */
const OUTLINES: Readonly<Record<ShapeName, () => Path>> = {
  oval: () => new Path.Circle([0, 0], 10),
  rectangle: () => new Path.Rectangle([0, 0], [10, 10]),
  triangle: () => new Path('M5 0L10 10H0Z'),
  star: () => new Path.Star([0, 0], 5, 10, 4.6),
  heart: () => new Path('M10 5C8 -2 0 -1 0 6C0 11 6 15 10 19C14 15 20 11 20 6C20 -1 12 -2 10 5Z'),
};

/** A click with no drag makes a shape this many pixels across. */
const STAMP_PIXELS = 80;

export function shape(easel: Easel, { point: from, reach }: Press): Stroke {
  const [colour, outline] = [kit.colour.value, kit.outline.value];
  const look = { fillColor: colour ?? null, strokeColor: outline ?? (colour ? null : INK), ...ROUND };
  const fitted = (bounds: Rectangle): Path =>
    Object.assign(OUTLINES[kit.shape.value](), { bounds, strokeWidth: kit.outlineWidth.value, ...look });
  let drawn: Path | undefined;
  return {
    move({ point, shift }) {
      if (!drawn && point.getDistance(from) < reach / 2) return;
      const drag = point.subtract(from);
      const longer = Math.max(Math.abs(drag.x), Math.abs(drag.y));
      const side = (length: number): number => (length < 0 ? -1 : 1) * Math.max(1, shift ? longer : Math.abs(length));
      drawn?.remove();
      drawn = fitted(new Rectangle(from, from.add([side(drag.x), side(drag.y)])));
      easel.layer.addChild(drawn);
    },
    end() {
      const half = new Point(1, 1).multiply(STAMP_PIXELS / 2 / easel.camera.zoom.value);
      easel.add(drawn ?? fitted(new Rectangle(from.subtract(half), from.add(half))));
    },
  };
}

export function line(easel: Easel, { point: from }: Press): Stroke {
  const look = { strokeColor: visibleColour(), strokeWidth: kit.brushSize.value, ...ROUND };
  const drawn = new Path({ segments: [from, from], ...look });
  easel.layer.addChild(drawn);
  return {
    move({ point, shift }) {
      const drag = point.subtract(from);
      if (shift) drag.angle = Math.round(drag.angle / 45) * 45;
      drawn.lastSegment.point = from.add(drag);
    },
    end: () => (drawn.length > 0 ? easel.add(drawn) : void drawn.remove()),
  };
}
