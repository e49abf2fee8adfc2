import type { Actor } from '../actor.ts';
import { STAGE_HEIGHT, STAGE_WIDTH } from './box.ts';
import { changesColour, slownessOf, tint, type GraphicEffects, type Spot } from './effects.ts';
import { pointsWhere, type Mask, type Shape } from './mask.ts';
import type { Pose } from './pose.ts';
import { poseOf } from './posing.ts';
import { Silhouette } from './silhouette.ts';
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

export class InkLayer implements Layer {
  readonly slowness = 1;
  private readonly silhouette: Silhouette;

  constructor(texture: Texture) {
    this.silhouette = new Silhouette(texture, 0);
  }

  colourAt(x: number, y: number): number {
    return this.silhouette.nearest(x / STAGE_WIDTH + 0.5, 0.5 - y / STAGE_HEIGHT);
  }

  among(wanted: number, x: number, y: number): number {
    return pointsWhere(wanted, x, (each) => this.colourAt(each, y) !== 0);
  }
}
