import type { Picture } from '../../media/index.ts';
import { hullOf } from './hull.ts';
import { Texture } from './texture.ts';

/** A faint pixel beside one as solid as this is an edge. Any other belongs to a faint shape, and counts. */
const SOLID_ALPHA = 64;

/** A texel is felt from a whole texel away. This is a hair more. */
const FELT_WITHIN = 1.01;

const CLEAR = 1;
const SHOWS = 2;

/** A texture as Scratch's touching tests read it. */
export class Silhouette {
  readonly texture: Texture;
  private readonly sliverAlpha: number;
  /** What `showsFrom` has found, or 0. It has one more row and column, for the squares that begin outside. */
  private squares: Uint8Array | undefined;
  private hull: number[] | undefined;

  constructor(texture: Texture, sliverAlpha: number) {
    this.texture = texture;
    this.sliverAlpha = sliverAlpha;
  }

  /** The colour of the one texel that stands for a spot. */
  nearest(u: number, v: number): number {
    const { width, height } = this.texture;
    return this.at(Math.floor(u * (width - 1)), Math.floor(v * (height - 1)));
  }

  /** Whether any of the four texels around a spot shows. */
  showsAround(u: number, v: number): boolean {
    return this.showsFrom(Math.floor(u * (this.texture.width - 1)), Math.floor(v * (this.texture.height - 1)));
  }

  /** Whether a texel, or any of the three to its right and below, shows. */
  showsFrom(column: number, row: number): boolean {
    const { width, height } = this.texture;
    if (!(column >= -1 && column < width && row >= -1 && row < height)) return false;
    const squares = (this.squares ??= new Uint8Array((width + 1) * (height + 1)));
    const index = ((row | 0) + 1) * (width + 1) + (column | 0) + 1;
    return (squares[index] ||= this.findSquare(column, row)) === SHOWS;
  }

  /** No spot that shows has a greater `across * column + down * row`. */
  extentAlong(across: number, down: number): number {
    const hull = this.hull ?? this.findHull();
    let most = -Infinity;
    for (let index = 0; index < hull.length; index += 2) {
      const extent = across * (hull[index] ?? 0) + down * (hull[index + 1] ?? 0);
      if (extent > most) most = extent;
    }
    return most - (across + down) / 2 + FELT_WITHIN * (Math.abs(across) + Math.abs(down));
  }

  at(column: number, row: number): number {
    const colour = this.texture.at(column, row);
    return colour !== 0 && colour >>> 24 <= this.sliverAlpha && this.isBesideSolid(column, row) ? 0 : colour;
  }

  private findHull(): number[] {
    const { width, height, colours } = this.texture;
    return (this.hull = hullOf(width, height, (column, row) => colours[row * width + column] !== 0));
  }

  private findSquare(column: number, row: number): number {
    const any =
      this.at(column, row) | this.at(column + 1, row) | this.at(column, row + 1) | this.at(column + 1, row + 1);
    return any === 0 ? CLEAR : SHOWS;
  }

  private isBesideSolid(column: number, row: number): boolean {
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        if (this.texture.at(column + across, row + down) >>> 24 >= SOLID_ALPHA) return true;
      }
    }
    return false;
  }
}

/** Past this many pixels, the copy is not worth its memory. */
const MOST_DOUBLED = 1 << 20;

/** Scratch doubles a bitmap of one pixel to a unit as it loads it, which shifts where its edges are felt. */
function feltTexture(picture: Picture, texture: Texture): Texture {
  if (picture.kind === 'vector' || texture.width !== picture.width || texture.colours.length > MOST_DOUBLED)
    return texture;
  const [width, height] = [2 * texture.width, 2 * texture.height];
  const colours = new Int32Array(width * height).map((_, at) => texture.at((at % width) >> 1, (at / width) >> 1));
  return new Texture({ width, height, data: new Uint8Array(colours.buffer) });
}

export function silhouetteOf(picture: Picture, texture: Texture): Silhouette {
  return new Silhouette(feltTexture(picture, texture), picture.sliverAlpha);
}
