import { clamp } from '../values.ts';
import { HALF_HEIGHT, HALF_WIDTH, STAGE_HEIGHT, STAGE_WIDTH } from './box.ts';
import { over, type Texture } from './texture.ts';

type Ink = readonly [red: number, green: number, blue: number, alpha: number];

/** In stage coordinates. */
export interface Line {
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
  readonly width: number;
  readonly ink: Ink;
}

function premultiplied(ink: Ink, coverage: number): number {
  const opacity = (ink[3] * coverage) / 255;
  const red = Math.round(ink[0] * opacity);
  const green = Math.round(ink[1] * opacity);
  const blue = Math.round(ink[2] * opacity);
  return red | (green << 8) | (blue << 16) | (Math.round(255 * opacity) << 24);
}

/** About how long its part on the stage is. */
export function lengthOf({ fromX, fromY, toX, toY }: Line): number {
  return Math.min(Math.abs(toX - fromX), STAGE_WIDTH) + Math.min(Math.abs(toY - fromY), STAGE_HEIGHT);
}

/** About how many pixels it covers. */
export function areaOf(line: Line): number {
  const { width } = line;
  return Math.min((lengthOf(line) + width + 1) * (width + 1), STAGE_WIDTH * STAGE_HEIGHT);
}

/** Draws it with round ends and soft edges, on a texture the size of the stage. */
export function paintLine({ fromX, fromY, toX, toY, width, ink }: Line, { colours }: Texture): void {
  // From here on, whole coordinates are the centres of pixels, counted from the top left.
  const startX = fromX + HALF_WIDTH - 0.5;
  const startY = HALF_HEIGHT - fromY - 0.5;
  const alongX = toX - fromX;
  const alongY = fromY - toY;
  const lengthSquared = alongX * alongX + alongY * alongY;
  const reach = (width + 1) / 2;
  const solid = premultiplied(ink, 1);
  const firstRow = Math.max(0, Math.ceil(startY + Math.min(0, alongY) - reach));
  const lastRow = Math.min(STAGE_HEIGHT - 1, Math.floor(startY + Math.max(0, alongY) + reach));
  for (let row = firstRow; row <= lastRow; row++) {
    const down = row - startY;
    // Only the part of the line within reach of this row can colour it.
    const enters = alongY === 0 ? 0 : clamp((down - reach) / alongY, 0, 1) * alongX;
    const leaves = alongY === 0 ? alongX : clamp((down + reach) / alongY, 0, 1) * alongX;
    const firstColumn = Math.max(0, Math.ceil(startX + Math.min(enters, leaves) - reach));
    const lastColumn = Math.min(STAGE_WIDTH - 1, Math.floor(startX + Math.max(enters, leaves) + reach));
    for (let column = firstColumn; column <= lastColumn; column++) {
      const across = column - startX;
      const part = lengthSquared === 0 ? 0 : clamp((across * alongX + down * alongY) / lengthSquared, 0, 1);
      const offX = across - part * alongX;
      const offY = down - part * alongY;
      const coverage = reach - Math.sqrt(offX * offX + offY * offY);
      const index = row * STAGE_WIDTH + column;
      if (coverage > 0 && coverage < 1) {
        colours[index] = over(premultiplied(ink, coverage), colours[index] ?? 0);
        continue;
      }
      // Coverage changes by at most 1 a pixel, so this many more are as far inside the line, or outside it.
      const alike = Math.min(Math.floor(coverage >= 1 ? coverage - 1 : -coverage), lastColumn - column) | 0;
      if (coverage >= 1) paintRun(colours, index, index + alike, solid);
      column += alike;
    }
  }
}

function paintRun(colours: Int32Array, first: number, last: number, colour: number): void {
  for (let index = first; index <= last; index++) colours[index] = over(colour, colours[index] ?? 0);
}
