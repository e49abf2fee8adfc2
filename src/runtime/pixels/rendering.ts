import { makeRoomForPixels, type Picture, type PixelCache } from '../../media/index.ts';
import { silhouetteOf, type Silhouette } from './silhouette.ts';
import { textureOf, type Texture } from './texture.ts';

/** A picture's pixels at one scale. Poses reach them through this alone, so that they can be let go. */
export class Rendering implements PixelCache {
  private readonly picture: Picture;
  private readonly scale: number;
  private knownTexture: Texture | undefined;
  private knownSilhouette: Silhouette | undefined;

  constructor(picture: Picture, scale: number) {
    this.picture = picture;
    this.scale = scale;
  }

  get texture(): Texture {
    return this.knownTexture ?? this.findTexture();
  }

  get silhouette(): Silhouette {
    return this.knownSilhouette ?? this.findSilhouette();
  }

  forgetPixels(): void {
    this.knownTexture = undefined;
    this.knownSilhouette = undefined;
  }

  private findTexture(): Texture {
    const texture = textureOf(this.picture.pixels(this.scale));
    // The picture has counted these.
    makeRoomForPixels(this, 0);
    return (this.knownTexture = texture);
  }

  private findSilhouette(): Silhouette {
    const { texture } = this;
    const silhouette = silhouetteOf(this.picture, texture);
    const { colours } = silhouette.texture;
    // It notes a byte for each texel, and may have texels of its own.
    makeRoomForPixels(this, colours.length + (silhouette.texture === texture ? 0 : colours.byteLength));
    return (this.knownSilhouette = silhouette);
  }
}

const renderings = new WeakMap<Picture, Map<number, Rendering>>();

export function renderingOf(picture: Picture, scale: number): Rendering {
  let byScale = renderings.get(picture);
  if (!byScale) renderings.set(picture, (byScale = new Map()));
  let rendering = byScale.get(scale);
  if (!rendering) byScale.set(scale, (rendering = new Rendering(picture, scale)));
  return rendering;
}
