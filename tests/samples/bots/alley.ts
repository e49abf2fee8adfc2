import { readFileSync } from 'node:fs';
import type { Point } from './view.ts';

/** Half the width and height of Garbage Boy's hitbox. */
export const BOY: Point = { x: 10, y: 17 };

const CELL = 4;
const COLUMNS = 480 / CELL;
const CELLS = COLUMNS * (360 / CELL);
const BRICKS = /<rect x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)" rx="0"/g;

export function cellOf({ x, y }: Point): number {
  return Math.round((y + 180) / CELL) * COLUMNS + Math.round((x + 240) / CELL);
}

function pointOf(cell: number): Point {
  return { x: (cell % COLUMNS) * CELL - 240, y: Math.floor(cell / COLUMNS) * CELL - 180 };
}

/** The walls of one level of Garbage Boy, as a player sees them drawn. */
export class Alley {
  private readonly walls: { left: number; right: number; top: number; bottom: number }[];
  private readonly open: boolean[];

  constructor(level: number) {
    const file = new URL(`../../../samples/garbage-boy/solution/art/walls-${level}.svg`, import.meta.url);
    this.walls = [...readFileSync(file, 'utf8').matchAll(BRICKS)].map((found) => {
      const [x, y, width, height] = found.slice(1).map(Number) as [number, number, number, number];
      return { left: x - 240, right: x + width - 240, top: 180 - y, bottom: 180 - y - height };
    });
    this.open = Array.from({ length: CELLS }, (_, cell) => this.fits(pointOf(cell), BOY));
  }

  /** Whether a box that reaches `half` from its middle is clear of every wall. */
  fits({ x, y }: Point, half: Point): boolean {
    return this.walls.every(
      ({ left, right, top, bottom }) =>
        x + half.x <= left || x - half.x >= right || y + half.y <= bottom || y - half.y >= top,
    );
  }

  canStandAt(place: Point): boolean {
    return this.open[cellOf(place)] ?? false;
  }

  /** How far Garbage Boy must walk from any place to the nearest goal. Infinity if there is no way. */
  walksTo(goals: Point[]): (from: Point) => number {
    const lengths = new Float32Array(CELLS).fill(Infinity);
    const queue: number[] = [];
    const reach = (cell: number, length: number) => {
      if (!this.open[cell] || lengths[cell] !== Infinity) return;
      lengths[cell] = length;
      queue.push(cell);
    };
    // A goal may lie closer to a wall than he can stand.
    for (const goal of goals) {
      for (const up of [-2, 0, 2]) for (const across of [-2, 0, 2]) reach(cellOf(goal) + up * COLUMNS + across, 0);
    }
    for (const cell of queue) {
      for (const step of [-1, 1, -COLUMNS, COLUMNS]) reach(cell + step, lengths[cell]! + CELL);
    }
    return (from) => lengths[cellOf(from)]!;
  }
}
