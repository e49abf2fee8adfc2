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

function premultiplied(red: number, green: number, blue: number, opacity: number): number {
  // Each shift or `|` rounds down.
  return (
    (red * opacity + 0.5) |
    ((green * opacity + 0.5) << 8) |
    ((blue * opacity + 0.5) << 16) |
    ((255 * opacity + 0.5) << 24)
  );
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
  const perLengthSquared = alongX === 0 && alongY === 0 ? 0 : 1 / (alongX * alongX + alongY * alongY);
  const reach = (width + 1) / 2;
  const [red, green, blue] = ink;
  const opacity = ink[3] / 255;
  const solid = premultiplied(red, green, blue, opacity);
  // In each row only a band around the line can be coloured. That of a level line is as wide as the line is long.
  const isLevel = Math.abs(alongY) < 1;
  const slope = isLevel ? 0 : alongX / alongY;
  const band = isLevel ? Infinity : reach * Math.sqrt(1 + slope * slope);
  const leftmost = Math.max(0, startX + Math.min(0, alongX) - reach);
  const rightmost = Math.min(STAGE_WIDTH - 1, startX + Math.max(0, alongX) + reach);
  const firstRow = Math.max(0, Math.ceil(startY + Math.min(0, alongY) - reach));
  const lastRow = Math.min(STAGE_HEIGHT - 1, Math.floor(startY + Math.max(0, alongY) + reach));
  for (let row = firstRow; row <= lastRow; row++) {
    const down = row - startY;
    const middle = startX + down * slope;
    const lastColumn = Math.floor(Math.min(middle + band, rightmost));
    for (let column = Math.ceil(Math.max(middle - band, leftmost)); column <= lastColumn; column++) {
      const across = column - startX;
      const unbounded = (across * alongX + down * alongY) * perLengthSquared;
      const part = unbounded < 0 ? 0 : unbounded > 1 ? 1 : unbounded;
      const offX = across - part * alongX;
      const offY = down - part * alongY;
      const coverage = reach - Math.sqrt(offX * offX + offY * offY);
      const index = row * STAGE_WIDTH + column;
      if (coverage > 0 && coverage < 1) {
        colours[index] = over(premultiplied(red, green, blue, opacity * coverage), colours[index] ?? 0);
        continue;
      }
      // Coverage changes by at most 1 a pixel, so this many more are as far inside the line, or outside it.
      const alike = Math.min(coverage >= 1 ? coverage - 1 : -coverage, lastColumn - column) | 0;
      if (coverage >= 1) paintRun(colours, index, index + alike, solid);
      column += alike;
    }
  }
}

function paintRun(colours: Int32Array, first: number, last: number, colour: number): void {
  for (let index = first; index <= last; index++) colours[index] = over(colour, colours[index] ?? 0);
}
