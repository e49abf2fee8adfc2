import type { Pixels } from '../../media/index.ts';
import type { Actor } from '../actor.ts';
import { clamp } from '../values.ts';
import { HALF_HEIGHT, HALF_WIDTH, STAGE_HEIGHT, STAGE_WIDTH } from './box.ts';
import { blankPixels, paintActor } from './paint.ts';
import { over, textureOf, type Texture } from './texture.ts';

type Ink = readonly [red: number, green: number, blue: number, alpha: number];

function premultiplied([red, green, blue, alpha]: Ink, coverage: number): number {
  const opacity = (alpha * coverage) / 255;
  const shade = (channel: number): number => Math.round(channel * opacity);
  return shade(red) | (shade(green) << 8) | (shade(blue) << 16) | (shade(255) << 24);
}

/** The pen's marks, which lie between the backdrop and the sprites. */
export class PenLayer {
  /** The size of the stage. Absent until something is drawn. */
  pixels: Pixels | undefined;
  texture: Texture | undefined;
  /** Grows whenever the pixels change. */
  version = 0;

  clear(): void {
    this.pixels?.data.fill(0);
    this.version++;
  }

  /** Returns how many pixels it went over. */
  stamp(actor: Actor): number {
    return paintActor(actor, this.canvas());
  }

  /** Draws a line with round ends and soft edges, in stage coordinates. Returns how many pixels it went over. */
  drawLine(fromX: number, fromY: number, toX: number, toY: number, width: number, ink: Ink): number {
    const { colours } = this.canvas();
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
    let visited = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      const down = row - startY;
      // Only the part of the line within reach of this row can colour it.
      const enters = alongY === 0 ? 0 : clamp((down - reach) / alongY, 0, 1) * alongX;
      const leaves = alongY === 0 ? alongX : clamp((down + reach) / alongY, 0, 1) * alongX;
      const firstColumn = Math.max(0, Math.ceil(startX + Math.min(enters, leaves) - reach));
      const lastColumn = Math.min(STAGE_WIDTH - 1, Math.floor(startX + Math.max(enters, leaves) + reach));
      for (let column = firstColumn; column <= lastColumn; column++, visited++) {
        const across = column - startX;
        const part = lengthSquared === 0 ? 0 : clamp((across * alongX + down * alongY) / lengthSquared, 0, 1);
        const offX = across - part * alongX;
        const offY = down - part * alongY;
        const coverage = reach - Math.sqrt(offX * offX + offY * offY);
        if (!(coverage > 0)) continue;
        const index = row * STAGE_WIDTH + column;
        colours[index] = over(coverage >= 1 ? solid : premultiplied(ink, coverage), colours[index] ?? 0);
      }
    }
    return visited;
  }

  private canvas(): Texture {
    this.version++;
    this.pixels ??= blankPixels(STAGE_WIDTH, STAGE_HEIGHT);
    return (this.texture ??= textureOf(this.pixels));
  }
}
