import type { Easel, Press, Stroke } from '../easel.ts';
import { INK, kit, visibleColour } from '../kit.ts';
import { Path } from '../paper.ts';

/** A hand's wobble of up to about this many pixels is smoothed away. */
const WOBBLE = 1.5;

export const ROUND = { strokeCap: 'round', strokeJoin: 'round' } as const;

interface Tip {
  readonly width: number;
  readonly colour: string;
  readonly blendMode: 'normal' | 'destination-out';
}

/** Follows the hand with a line. A press that does not move makes a dot. */
function freehand(
  easel: Easel,
  { point }: Press,
  { width, colour, blendMode }: Tip,
  done: (mark: Path) => void,
): Stroke {
  const pixel = 1 / easel.camera.zoom.value;
  const dot = new Path.Circle({ center: point, radius: width / 2, fillColor: colour, blendMode });
  const line = new Path({ segments: [point], strokeColor: colour, strokeWidth: width, ...ROUND, blendMode });
  easel.layer.addChildren([dot, line]);
  return {
    move(to) {
      if (to.point.getDistance(line.lastSegment.point) >= WOBBLE * pixel) line.add(to.point);
    },
    end() {
      for (const mark of [dot, line]) mark.remove();
      smooth(line, pixel);
      done(line.segments.length > 1 ? line : dot);
    },
  };
}

/** Curves are fitted to the points alone, so a quick stroke first gets points along its straight runs. */
function smooth(line: Path, pixel: number): void {
  const longest = 6 * pixel;
  for (let curve = line.firstCurve; curve; curve = curve.next) if (curve.length > 2 * longest) curve.divideAt(longest);
  // Paper.js takes the square of the distance.
  line.simplify((WOBBLE * pixel) ** 2);
}

export function brush(easel: Easel, press: Press): Stroke {
  const tip = { width: kit.brushSize.value, colour: visibleColour(), blendMode: 'normal' } as const;
  return freehand(easel, press, tip, (mark) => easel.add(mark));
}

export function eraser(easel: Easel, press: Press): Stroke {
  const tip = { width: kit.eraserSize.value, colour: INK, blendMode: 'destination-out' } as const;
  return freehand(easel, press, tip, (mark) => {
    mark.blendMode = 'normal';
    if (easel.sheet.value?.erase(mark)) easel.save();
  });
}
