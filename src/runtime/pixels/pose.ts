import type { Picture } from '../../media/index.ts';
import { cos, sin, toRadians } from '../maths.ts';
import { WholeBox, type Box } from './box.ts';
import { distort, NO_EFFECTS, type GraphicEffects, type Spot } from './effects.ts';
import { farSide } from './far-side.ts';
import { lowestBit, Mask, pointsWhere } from './mask.ts';
import { renderingOf, type Rendering } from './rendering.ts';
import type { Silhouette } from './silhouette.ts';
import type { Texture } from './texture.ts';

/** Rounding errors this small must not move a point off the picture's first texel. */
const HAIR = 1e-6;
const SMALLEST_TEXTURE_SCALE = 1 / 256;
const LARGEST_TEXTURE_SCALE = 256;
const EXACT_SIDES: Spot = { u: 1, v: 1 };

/** A costume at one size, turn and distortion, around its rotation centre. Actors that look alike mostly share it. */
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
  /** The last box around the opaque pixels, and the pose that its outline came from. */
  opaque: { readonly box: Box; readonly outlined: Pose } | undefined;
  private readonly cosine: number;
  private readonly sine: number;
  private readonly scaleX: number;
  /** The picture's own, which are quicker to read here. */
  private readonly width: number;
  private readonly height: number;
  private readonly centreX: number;
  private readonly centreY: number;
  /** Its silhouette is drawn at full size, however small it is shown. */
  private readonly isFine: boolean;
  /** It is turned by no multiple of 90°, and not distorted. */
  private readonly isSlanted: boolean;
  /** Its right or bottom side runs through whole points of the stage. See `farSide`. */
  private readonly hasWholeSide: boolean;
  private knownMask: Mask | undefined;
  /** For when the right side, the bottom or both fall short. */
  private shortMasks: Mask[] | undefined;
  private felt: Rendering | undefined;
  private shown: Rendering | undefined;

  constructor(
    picture: Picture,
    scale: number,
    turn: number,
    mirrored: boolean,
    isFine: boolean,
    effects: GraphicEffects,
  ) {
    this.isFine = isFine;
    this.picture = picture;
    this.scale = scale;
    this.turn = turn;
    this.mirrored = mirrored;
    this.effects = effects;
    this.scaleX = mirrored ? -scale : scale;
    const isSquare = Number.isInteger(turn) && turn % 90 === 0;
    this.isSlanted = !isSquare && effects === NO_EFFECTS;
    this.cosine = isSquare ? Math.round(cos(toRadians(turn))) : cos(toRadians(turn));
    this.sine = isSquare ? Math.round(sin(toRadians(turn))) : sin(toRadians(turn));
    const { width, height } = picture;
    this.width = width;
    this.height = height;
    this.centreX = picture.centreX;
    this.centreY = picture.centreY;
    this.box = this.boxAround([0, 0, width, 0, 0, height, width, height]);
    this.wholeBox = new WholeBox(this.box);
    this.hasWholeSide =
      isSquare &&
      effects === NO_EFFECTS &&
      (Number.isInteger((width - this.centreX) * scale) || Number.isInteger((height - this.centreY) * scale));
    this.isSharp = picture.kind === 'bitmap' || (isSquare && scale > 0.99 && scale < 1.01 && effects === NO_EFFECTS);
  }

  /** Scratch draws a vector at the next power of two of its scale. */
  get textureScale(): number {
    let scale = SMALLEST_TEXTURE_SCALE;
    while (scale < this.scale && scale < LARGEST_TEXTURE_SCALE) scale *= 2;
    return scale;
  }

  get texture(): Texture {
    return (this.shown ??= renderingOf(this.picture, this.textureScale)).texture;
  }

  get silhouette(): Silhouette {
    return (this.felt ??= renderingOf(this.picture, Math.max(this.textureScale, this.isFine ? 1 : 0))).silhouette;
  }

  get mask(): Mask {
    return (this.knownMask ??= new Mask(this, this.wholeBox));
  }

  /** Where the right side and the bottom are found on the picture, for an actor at a whole position. */
  farSidesAt(x: number, y: number): Readonly<Spot> {
    if (!this.hasWholeSide) return EXACT_SIDES;
    const { width, height, scale, cosine, sine } = this;
    const across = (x * cosine - y * sine) * (this.mirrored ? -1 : 1);
    const down = -(x * sine + y * cosine);
    return {
      u: farSide(across + (width - this.centreX) * scale, width * scale),
      v: farSide(down + (height - this.centreY) * scale, height * scale),
    };
  }

  /** The shape that an actor at a whole position has for touching, around its rotation centre. */
  maskAt(x: number, y: number): Mask {
    const { u, v } = this.farSidesAt(x, y);
    if (u >= 1 && v >= 1) return this.mask;
    const among = (wanted: number, left: number, row: number): number =>
      pointsWhere(wanted, left, (column) => this.showsAt(column, row, u, v));
    this.shortMasks ??= [];
    return (this.shortMasks[(u < 1 ? 1 : 0) + (v < 1 ? 2 : 0)] ??= new Mask({ among }, this.wholeBox));
  }

  /** The box around points of the picture, given as x and y in turn. */
  boxAround(points: readonly number[]): Box {
    const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
    for (let index = 0; index < points.length; index += 2) {
      const across = ((points[index] ?? 0) - this.centreX) * this.scaleX;
      const up = (this.centreY - (points[index + 1] ?? 0)) * this.scale;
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

  /**
   * Whether it is quickly told that it shares no point with another, which is this far to the right and up. That is
   * tried for slanted ones, whose boxes are mostly empty and whose masks are mostly new.
   */
  isClearOf(other: Pose, x: number, y: number): boolean {
    if (!(this.isSlanted || other.isSlanted) || this.effects !== NO_EFFECTS || other.effects !== NO_EFFECTS)
      return false;
    return this.extentAlong(x, y) + other.extentAlong(-x, -y) < x * x + y * y;
  }

  /** Finds the spot of the picture that shows at a point. Returns whether the point is within the costume. */
  locate(x: number, y: number, spot: Spot): boolean {
    const { width, height, centreX, centreY } = this;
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
    return this.among(1, x, y) !== 0;
  }

  /** The same for the wanted points of the 32 that start at x and go right. */
  among(wanted: number, x: number, y: number): number {
    if (this.isSlanted) return this.amongSlanted(wanted, x, y);
    let covered = 0;
    for (let bits = wanted; bits !== 0; bits &= bits - 1) {
      if (this.showsAt(x + lowestBit(bits), y)) covered |= bits & -bits;
    }
    return covered;
  }

  /** Sprites that turn have many poses, each seldom used, so this finds the texels with as little work as it can. */
  private amongSlanted(wanted: number, x: number, y: number): number {
    const { silhouette, cosine, sine, isSharp } = this;
    const across = (silhouette.texture.width - 1) / this.width;
    const down = (silhouette.texture.height - 1) / this.height;
    const columnAtZero = (this.centreX - (y * sine) / this.scaleX) * across + HAIR;
    const rowAtZero = (this.centreY - (y * cosine) / this.scale) * down + HAIR;
    const columnStep = (cosine / this.scaleX) * across;
    const rowStep = (-sine / this.scale) * down;
    let covered = 0;
    for (let bits = wanted; bits !== 0; bits &= bits - 1) {
      const steps = x + lowestBit(bits);
      const column = Math.floor(columnAtZero + steps * columnStep);
      const row = Math.floor(rowAtZero + steps * rowStep);
      if (isSharp ? silhouette.at(column, row) !== 0 : silhouette.showsFrom(column, row)) covered |= bits & -bits;
    }
    return covered;
  }

  /** No point that it covers has a greater `rightward * x + upward * y`. */
  private extentAlong(rightward: number, upward: number): number {
    const { silhouette, cosine, sine } = this;
    const { width, height } = silhouette.texture;
    if (width === 1 || height === 1) return Infinity;
    const across = (rightward * cosine - upward * sine) * this.scaleX;
    const down = -(rightward * sine + upward * cosine) * this.scale;
    const extent = silhouette.extentAlong((across * this.width) / (width - 1), (down * this.height) / (height - 1));
    return extent - across * this.centreX - down * this.centreY;
  }

  private showsAt(x: number, y: number, farU = 1, farV = 1): boolean {
    this.locate(x, y, scratchSpot);
    const u = scratchSpot.u === 1 ? farU : scratchSpot.u;
    const v = scratchSpot.v === 1 ? farV : scratchSpot.v;
    return this.isSharp ? this.silhouette.nearest(u, v) !== 0 : this.silhouette.showsAround(u, v);
  }
}

const scratchSpot: Spot = { u: 0, v: 0 };
