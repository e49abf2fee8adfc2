import type { Actor } from './actor.ts';
import { fromHsv } from './colour.ts';
import { slownessOf } from './pixels/effects.ts';
import { lengthOf } from './pixels/line.ts';

/** A sprite's pen. It is replaced, never changed in place. The colour's parts are 0..100, as the blocks show them. */
export interface Pen {
  readonly down: boolean;
  readonly size: number;
  readonly color: number;
  readonly saturation: number;
  readonly brightness: number;
  readonly transparency: number;
  /** Scratch 2's shade, which only the legacy blocks read. */
  readonly shade: number;
  /** Red, green, blue and alpha, 0..255 and not premultiplied. */
  readonly ink: readonly [number, number, number, number];
}

export const NEW_PEN: Pen = {
  down: false,
  size: 1,
  color: 66.66,
  saturation: 100,
  brightness: 100,
  transparency: 0,
  shade: 50,
  ink: [0, 0, 255, 255],
};

/** Scratch rounds a channel down; the hair keeps a whole level from falling to the one below. */
function level(channel: number): number {
  return Math.floor(channel * 255 + 1e-6);
}

/** Changes parts of the pen's colour, and mixes its ink again. */
export function recolourPen(actor: Actor, parts: Partial<Omit<Pen, 'down' | 'size' | 'ink'>>): void {
  const pen = { ...actor.pen, ...parts };
  const [red, green, blue] = fromHsv({
    hue: pen.color / 100,
    saturation: pen.saturation / 100,
    brightness: pen.brightness / 100,
  });
  const alpha = 255 * (1 - pen.transparency / 100);
  pen.ink = [level(red), level(green), level(blue), alpha];
  actor.pen = pen;
}

/** Draws from a point to where the actor is now. */
export function drawPenTrail(actor: Actor, fromX: number, fromY: number): void {
  const { pace, penLayer } = actor.runtime;
  const { size, ink } = actor.pen;
  // Scratch shifts thin lines of odd width, so that they cover whole pixels.
  const shift = size === 1 || size === 3 ? 0.5 : 0;
  const line = {
    fromX: fromX + shift,
    fromY: fromY + shift,
    toX: actor.x + shift,
    toY: actor.y + shift,
    width: size,
    ink,
  };
  pace.spend(4 + (penLayer.drawLine(line) >> 5));
  // Its soft edges take longer than all that lies between them.
  pace.allowFor(lengthOf(line) >> 2);
  pace.changed = true;
  pace.redraw = true;
}

export function stamp(actor: Actor): void {
  const { pace, penLayer } = actor.runtime;
  const pixels = penLayer.stamp(actor);
  pace.spend(pixels >> 6);
  pace.allowFor(4 + ((pixels * slownessOf(actor.effects)) >> 3));
  pace.redraw = true;
}
