import type { Pixels } from '../../media/index.ts';

/** Pixels as one number each: premultiplied, with red in the lowest byte and alpha in the highest. */
export class Texture {
  readonly width: number;
  readonly height: number;
  readonly colours: Int32Array;

  constructor({ width, height, data }: Pixels) {
    this.width = width;
    this.height = height;
    const aligned = data.byteOffset % 4 === 0 ? data : data.slice();
    this.colours = new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
  }

  /** Clear outside the texture. */
  at(column: number, row: number): number {
    if (!(column >= 0 && column < this.width && row >= 0 && row < this.height)) return 0;
    return this.colours[row * this.width + column] ?? 0;
  }

  /** The texel under a spot, for drawing. */
  sharp(u: number, v: number): number {
    return this.at(Math.floor(u * this.width), Math.floor(v * this.height));
  }

  /** The four texels around a spot, blended, for drawing. */
  smooth(u: number, v: number): number {
    const x = Math.min(Math.max(u * this.width - 0.5, 0), this.width - 1);
    const y = Math.min(Math.max(v * this.height - 0.5, 0), this.height - 1);
    const column = Math.floor(x);
    const row = Math.floor(y);
    const across = Math.round((x - column) * 256);
    const upper = between(this.at(column, row), this.at(column + 1, row), across);
    const lower = between(this.at(column, row + 1), this.at(column + 1, row + 1), across);
    return between(upper, lower, Math.round((y - row) * 256));
  }
}

const EVEN_BYTES = 0x00ff00ff;

/** Multiplies every channel by `part` in 256, two channels at a time. */
function scaled(colour: number, part: number): number {
  const even = (Math.imul(colour & EVEN_BYTES, part) >>> 8) & EVEN_BYTES;
  return even | (Math.imul((colour >>> 8) & EVEN_BYTES, part) & ~EVEN_BYTES);
}

function between(from: number, to: number, part: number): number {
  if (from === to) return from;
  const blend = (a: number, b: number): number => Math.imul(a, 256 - part) + Math.imul(b, part);
  const even = (blend(from & EVEN_BYTES, to & EVEN_BYTES) >>> 8) & EVEN_BYTES;
  return even | (blend((from >>> 8) & EVEN_BYTES, (to >>> 8) & EVEN_BYTES) & ~EVEN_BYTES);
}

/** One premultiplied colour laid over another. */
export function over(front: number, back: number): number {
  const alpha = front >>> 24;
  return alpha === 255 ? front : (front + scaled(back, 256 - alpha)) | 0;
}

const textures = new WeakMap<Pixels, Texture>();

export function textureOf(pixels: Pixels): Texture {
  let texture = textures.get(pixels);
  if (!texture) textures.set(pixels, (texture = new Texture(pixels)));
  return texture;
}
