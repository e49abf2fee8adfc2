import type { Texture } from './texture.ts';

/**
 * Browsers smooth a vector's edges with four samples a pixel, and mostly miss a sliver of an eighth or less. Our
 * rasteriser sees those, which would make every sprite a little fatter than in Scratch.
 */
const SLIVER_ALPHA = 32;
/** A faint pixel beside one as solid as this is an edge. Any other belongs to a faint shape, and counts. */
const SOLID_ALPHA = 64;

/** A texture as Scratch's touching tests read it. */
export class Silhouette {
  readonly texture: Texture;
  private readonly sliverAlpha: number;

  constructor(texture: Texture, isVector: boolean) {
    this.texture = texture;
    this.sliverAlpha = isVector ? SLIVER_ALPHA : 0;
  }

  /** The colour of the one texel that stands for a spot. */
  nearest(u: number, v: number): number {
    const { width, height } = this.texture;
    return this.at(Math.floor(u * (width - 1)), Math.floor(v * (height - 1)));
  }

  /** Whether any of the four texels around a spot shows. */
  showsAround(u: number, v: number): boolean {
    const column = Math.floor(u * (this.texture.width - 1));
    const row = Math.floor(v * (this.texture.height - 1));
    return (
      this.at(column, row) !== 0 ||
      this.at(column + 1, row) !== 0 ||
      this.at(column, row + 1) !== 0 ||
      this.at(column + 1, row + 1) !== 0
    );
  }

  private at(column: number, row: number): number {
    const colour = this.texture.at(column, row);
    return colour !== 0 && colour >>> 24 <= this.sliverAlpha && this.isBesideSolid(column, row) ? 0 : colour;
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
