export const STAGE_WIDTH = 480;
export const STAGE_HEIGHT = 360;
export const HALF_WIDTH = STAGE_WIDTH / 2;
export const HALF_HEIGHT = STAGE_HEIGHT / 2;

/** An upright rectangle in stage units, with y pointing up. */
export interface Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export const STAGE_BOX: Box = { left: -HALF_WIDTH, right: HALF_WIDTH, bottom: -HALF_HEIGHT, top: HALF_HEIGHT };

export function shifted({ left, right, bottom, top }: Box, x: number, y: number): Box {
  return { left: left + x, right: right + x, bottom: bottom + y, top: top + y };
}

/** What two boxes share, edges included, or undefined if nothing. */
export function overlap(a: Box, b: Box): Box | undefined {
  const left = Math.max(a.left, b.left);
  const right = Math.min(a.right, b.right);
  const bottom = Math.max(a.bottom, b.bottom);
  const top = Math.min(a.top, b.top);
  return left <= right && bottom <= top ? { left, right, bottom, top } : undefined;
}

/**
 * The smallest box of whole coordinates around a box. As a class of its own that never holds -0, it lets the
 * JavaScript engine keep the sides as small integers.
 */
export class WholeBox implements Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;

  constructor({ left, right, bottom, top }: Box) {
    this.left = Math.floor(left) || 0;
    this.right = Math.ceil(right) || 0;
    this.bottom = Math.floor(bottom) || 0;
    this.top = Math.ceil(top) || 0;
  }
}
