import type { Picture } from '../../media/index.ts';
import type { Actor } from '../actor.ts';
import { cos, sin, toRadians } from '../maths.ts';
import { grownToWhole, type Box } from './box.ts';
import { changesShape, distort, NO_EFFECTS, type GraphicEffects, type Spot } from './effects.ts';
import type { Mask } from './mask.ts';
import { textureOf, type Texture } from './texture.ts';

/** Rounding errors this small must not move a point off the picture's first texel. */
const HAIR = 1e-6;
const SMALLEST_TEXTURE_SCALE = 1 / 256;
const LARGEST_TEXTURE_SCALE = 256;
/** Each costume remembers this many poses, with their masks. */
const POSES_KEPT = 512;

/** A costume at one size, turn and distortion, around its rotation centre. Every actor that looks so shares it. */
export class Pose {
  readonly picture: Picture;
  readonly scale: number;
  /** Clockwise, in degrees. */
  readonly turn: number;
  readonly mirrored: boolean;
  /** Only those that change the shape count. */
  readonly effects: GraphicEffects;
  /** Around the whole costume, clear margins included. */
  readonly box: Box;
  readonly wholeBox: Box;
  /** Whether Scratch reads one texel for a point, rather than the four around it. */
  readonly isSharp: boolean;
  mask: Mask | undefined;
  opaqueBox: Box | undefined;
  private readonly cosine: number;
  private readonly sine: number;
  private readonly scaleX: number;
  private knownTexture: Texture | undefined;

  constructor(picture: Picture, scale: number, turn: number, mirrored: boolean, effects: GraphicEffects) {
    this.picture = picture;
    this.scale = scale;
    this.turn = turn;
    this.mirrored = mirrored;
    this.effects = effects;
    this.scaleX = mirrored ? -scale : scale;
    const isSquare = turn % 90 === 0;
    this.cosine = isSquare ? Math.round(cos(toRadians(turn))) : cos(toRadians(turn));
    this.sine = isSquare ? Math.round(sin(toRadians(turn))) : sin(toRadians(turn));
    const { width, height } = picture;
    this.box = this.boxAround([0, 0, width, 0, 0, height, width, height]);
    this.wholeBox = grownToWhole(this.box);
    this.isSharp = picture.kind === 'bitmap' || (isSquare && scale > 0.99 && scale < 1.01 && effects === NO_EFFECTS);
  }

  /** Scratch draws a vector at the next power of two of its scale. */
  get textureScale(): number {
    let scale = SMALLEST_TEXTURE_SCALE;
    while (scale < this.scale && scale < LARGEST_TEXTURE_SCALE) scale *= 2;
    return scale;
  }

  get texture(): Texture {
    return (this.knownTexture ??= textureOf(this.picture.pixels(this.textureScale)));
  }

  /** The box around points of the picture, given as x and y in turn. */
  boxAround(points: readonly number[]): Box {
    const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
    for (let index = 0; index < points.length; index += 2) {
      const across = ((points[index] ?? 0) - this.picture.centreX) * this.scaleX;
      const up = (this.picture.centreY - (points[index + 1] ?? 0)) * this.scale;
      // Scratch works in single precision, which decides on which side of a whole number an edge falls.
      const x = Math.fround(across * this.cosine + up * this.sine);
      const y = Math.fround(up * this.cosine - across * this.sine);
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.bottom = Math.min(box.bottom, y);
      box.top = Math.max(box.top, y);
    }
    return box;
  }

  /** Finds the spot of the picture that shows at a point. Returns whether the point is within the costume. */
  locate(x: number, y: number, spot: Spot): boolean {
    const { width, height, centreX, centreY } = this.picture;
    const u = (centreX + (x * this.cosine - y * this.sine) / this.scaleX) / width;
    const v = (centreY - (x * this.sine + y * this.cosine) / this.scale) / height;
    spot.u = Math.abs(u) < HAIR ? 0 : u;
    spot.v = Math.abs(v) < HAIR ? 0 : v;
    const isWithin = spot.u >= 0 && spot.u <= 1 && spot.v >= 0 && spot.v <= 1;
    if (isWithin && this.effects !== NO_EFFECTS) distort(spot, this.effects, width, height);
    return isWithin;
  }

  /** Whether the costume has a pixel at a point, for touching. */
  covers(x: number, y: number): boolean {
    this.locate(x, y, scratchSpot);
    const { u, v } = scratchSpot;
    return this.isSharp ? this.texture.nearest(u, v) >>> 24 > 0 : this.texture.showsAround(u, v);
  }
}

const scratchSpot: Spot = { u: 0, v: 0 };

/** For each picture, by signed scale and then by turn. */
const known = new WeakMap<Picture, { count: number; poses: Map<number, Map<number, Pose>> }>();

function sharedPose(picture: Picture, scale: number, turn: number, mirrored: boolean): Pose {
  let cache = known.get(picture);
  if (!cache || cache.count >= POSES_KEPT) known.set(picture, (cache = { count: 0, poses: new Map() }));
  const signedScale = mirrored ? -scale : scale;
  let byTurn = cache.poses.get(signedScale);
  if (!byTurn) cache.poses.set(signedScale, (byTurn = new Map()));
  let pose = byTurn.get(turn);
  if (!pose) {
    byTurn.set(turn, (pose = new Pose(picture, scale, turn, mirrored, NO_EFFECTS)));
    cache.count++;
  }
  return pose;
}

export function poseOf(actor: Actor): Pose {
  if (actor.pose) return actor.pose;
  const { picture, effects, direction, rotationStyle } = actor;
  // An empty costume lets the size grow without bound.
  const scale = Math.min(Math.abs(actor.size) / 100, 1e6);
  const turn = rotationStyle === 'all around' ? direction - 90 : 0;
  const mirrored = rotationStyle === 'left-right' && direction < 0;
  actor.pose = changesShape(effects)
    ? new Pose(picture, scale, turn, mirrored, effects)
    : sharedPose(picture, scale, turn, mirrored);
  return actor.pose;
}
