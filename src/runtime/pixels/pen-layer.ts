import type { Pixels } from '../../media/index.ts';
import type { Actor } from '../actor.ts';
import { STAGE_HEIGHT, STAGE_WIDTH } from './box.ts';
import { areaOf, paintLine, type Line } from './line.ts';
import { blankPixels, lookOf, paintLook, type Look } from './paint.ts';
import { textureOf, type Texture } from './texture.ts';

/** Marks are painted once this many wait, or they cover this many pixels, so that catching up never takes long. */
const MAX_WAITING_MARKS = 20_000;
const MAX_WAITING_AREA = 10_000_000;

/**
 * The pen's marks, which lie between the backdrop and the sprites. They are painted only when something looks at
 * them, so those that are erased before that cost next to nothing.
 */
export class PenLayer {
  /** Grows whenever the pixels change. */
  version = 0;
  /** False if nothing will ever look at them. */
  keepsMarks = true;
  private canvas: Pixels | undefined;
  private isBlank = true;
  private waiting: (Line | Look)[] = [];
  private waitingArea = 0;

  /** The size of the stage. Absent until something is drawn. */
  get pixels(): Pixels | undefined {
    if (this.waiting.length > 0) this.paint();
    return this.canvas;
  }

  /** Absent while there are no marks. */
  get texture(): Texture | undefined {
    const { pixels } = this;
    return pixels && !this.isBlank ? textureOf(pixels) : undefined;
  }

  clear(): void {
    if (!this.isBlank) this.canvas?.data.fill(0);
    this.isBlank = true;
    this.waiting = [];
    this.waitingArea = 0;
    this.version++;
  }

  /** Returns about how many pixels it covers. */
  stamp(actor: Actor): number {
    const look = lookOf(actor);
    return look ? this.add(look, (look.box.right - look.box.left) * (look.box.top - look.box.bottom)) : 0;
  }

  /** Returns about how many pixels it covers. */
  drawLine(line: Line): number {
    return this.add(line, areaOf(line));
  }

  private add(mark: Line | Look, area: number): number {
    if (!this.keepsMarks) return area;
    this.version++;
    this.waitingArea += area;
    if (this.waiting.push(mark) >= MAX_WAITING_MARKS || this.waitingArea >= MAX_WAITING_AREA) this.paint();
    return area;
  }

  private paint(): void {
    const texture = textureOf((this.canvas ??= blankPixels(STAGE_WIDTH, STAGE_HEIGHT)));
    for (const mark of this.waiting) {
      if ('ink' in mark) paintLine(mark, texture);
      else paintLook(mark, texture);
    }
    this.isBlank = false;
    this.waiting = [];
    this.waitingArea = 0;
  }
}
