import type { Actor } from '../actor.ts';
import { HALF_HEIGHT, HALF_WIDTH, STAGE_HEIGHT, STAGE_WIDTH } from './box.ts';
import { changesColour, slownessOf, tint, type GraphicEffects, type Spot } from './effects.ts';
import { lowestBit, type Mask, type Shape } from './mask.ts';
import type { Pose } from './pose.ts';
import { poseOf } from './posing.ts';
import type { Texture } from './texture.ts';

/** One of the things that lie over each other on the stage, as a test for a colour reads it. */
export interface Layer extends Shape {
  /** How long a pixel takes, with 1 for a plain one. */
  readonly slowness: number;
  /** Premultiplied. */
  colourAt(x: number, y: number): number;
}

const spot: Spot = { u: 0, v: 0 };

export class ActorLayer implements Layer {
  readonly slowness: number;
  private readonly pose: Pose;
  private readonly x: number;
  private readonly y: number;
  private readonly farSides: Spot;
  private readonly tints: GraphicEffects | undefined;
  private knownMask: Mask | undefined;

  constructor(actor: Actor, effects = actor.effects) {
    this.slowness = slownessOf(effects);
    this.pose = poseOf(actor);
    this.x = Math.round(actor.x);
    this.y = Math.round(actor.y);
    this.farSides = this.pose.farSidesAt(this.x, this.y);
    this.tints = changesColour(effects) ? effects : undefined;
  }

  get mask(): Mask {
    return (this.knownMask ??= this.pose.maskAt(this.x, this.y));
  }

  colourAt(x: number, y: number): number {
    if (!this.pose.locate(x - this.x, y - this.y, spot)) return 0;
    const u = spot.u === 1 ? this.farSides.u : spot.u;
    const v = spot.v === 1 ? this.farSides.v : spot.v;
    if (u > 1 || v > 1) return 0;
    const colour = this.pose.silhouette.nearest(u, v);
    return this.tints ? tint(colour, this.tints) : colour;
  }

  among(wanted: number, x: number, y: number): number {
    return this.mask.among(wanted, x - this.x, y - this.y);
  }
}

/** The texel that Scratch reads at each whole point along a side, from the left or the top. */
function texelsAlong(side: number, share: (point: number) => number): Int32Array {
  return new Int32Array(side + 1).map((_, point) => Math.floor(share(point) * (side - 1)));
}

const INK_COLUMNS = texelsAlong(STAGE_WIDTH, (point) => (point - HALF_WIDTH) / STAGE_WIDTH + 0.5);
const INK_ROWS = texelsAlong(STAGE_HEIGHT, (point) => 0.5 - (HALF_HEIGHT - point) / STAGE_HEIGHT);

/** It is asked only about points on the stage. */
export class InkLayer implements Layer {
  readonly slowness = 1;
  private readonly colours: Int32Array;

  constructor({ colours }: Texture) {
    this.colours = colours;
  }

  colourAt(x: number, y: number): number {
    return this.colours[(INK_ROWS[HALF_HEIGHT - y] ?? 0) * STAGE_WIDTH + (INK_COLUMNS[HALF_WIDTH + x] ?? 0)] ?? 0;
  }

  among(wanted: number, x: number, y: number): number {
    let inked = 0;
    for (let bits = wanted; bits !== 0; bits &= bits - 1) {
      if (this.colourAt(x + lowestBit(bits), y) !== 0) inked |= bits & -bits;
    }
    return inked;
  }
}
