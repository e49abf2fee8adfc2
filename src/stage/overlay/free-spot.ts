import { STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';

/** From the stage's top left corner. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Scratch's gap between monitors. */
const GAP = 5;

/** The first place for a monitor that covers no other, going down the stage and then across. */
export function freeSpot(width: number, height: number, taken: readonly Rectangle[]): { x: number; y: number } {
  const starts = (ends: number[]): number[] => [0, ...ends].map((end) => end + GAP).sort((a, b) => a - b);
  const xs = starts(taken.map((other) => other.x + other.width)).filter((x) => x + width <= STAGE_WIDTH);
  const ys = starts(taken.map((other) => other.y + other.height)).filter((y) => y + height <= STAGE_HEIGHT);
  for (const x of xs) {
    const column = taken.filter((other) => other.x < x + width && x < other.x + other.width);
    const y = ys.find((top) => column.every((other) => other.y >= top + height || top >= other.y + other.height));
    if (y !== undefined) return { x, y };
  }
  return { x: GAP, y: GAP };
}
