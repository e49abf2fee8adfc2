import { BufferImageSource, CanvasSource, Texture, type TextureSourceOptions } from 'pixi.js';
import { makeRoomForPixels, straightAlpha, type Picture, type PixelCache, type Pixels } from '../../media/index.ts';
import { paintWithEffects, type GraphicEffects } from '../../runtime/index.ts';
import { DeviceLettering } from './device-lettering.ts';

const SMOOTH: TextureSourceOptions = { scaleMode: 'linear' };
/** Enlarged, a bitmap shows its pixels, as in Scratch. Made smaller, it is smoothed. */
const BLOCKY: TextureSourceOptions = { magFilter: 'nearest', minFilter: 'linear', autoGenerateMipmaps: true };

const SMALLEST_SCALE = 1 / 16;
/** Effects without WebGL cost time for each pixel, on every change. */
const LARGEST_PAINTED_SCALE = 2;
const PAINTED_KEPT = 64;

/** The power of two at which a vector has a pixel for each of the screen's. */
export function textureScale(pixelsToUnit: number): number {
  return Math.max(SMALLEST_SCALE, 2 ** Math.ceil(Math.log2(pixelsToUnit) - 0.02));
}

function copyToCanvas(pixels: Pixels, canvas: HTMLCanvasElement): HTMLCanvasElement {
  const { width, height } = pixels;
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(straightAlpha(pixels), width, height), 0, 0);
  return canvas;
}

/** Hands our pixels to PixiJS, once each. */
export class Textures implements PixelCache {
  private readonly hasWebGl: boolean;
  private readonly textures = new WeakMap<Pixels | HTMLCanvasElement, Texture>();
  private readonly lettering = new DeviceLettering();
  private painted = new WeakMap<Pixels, Map<string, Pixels>>();

  constructor(hasWebGl: boolean) {
    this.hasWebGl = hasWebGl;
  }

  ofPicture(picture: Picture, scale: number): Texture {
    const pixels = picture.pixels(scale);
    return this.of(this.lettering.canvasFor(picture, pixels) ?? pixels, picture.kind === 'bitmap' ? BLOCKY : SMOOTH);
  }

  /** With every effect but ghost painted in by the runtime. */
  withEffects(picture: Picture, wantedScale: number, effects: GraphicEffects): Texture {
    const scale = Math.min(wantedScale, LARGEST_PAINTED_SCALE);
    const solid = { ...effects, ghost: 0 };
    const key = Object.values(solid).join();
    const plain = picture.pixels(scale);
    let kept = this.painted.get(plain);
    if (!kept || kept.size > PAINTED_KEPT) this.painted.set(plain, (kept = new Map()));
    let pixels = kept.get(key);
    if (!pixels) {
      // Once as pixels, and once in a canvas.
      makeRoomForPixels(this, 2 * plain.data.length);
      kept.set(key, (pixels = paintWithEffects(picture, scale, solid)));
    }
    return this.of(pixels, SMOOTH);
  }

  forgetPixels(): void {
    this.painted = new WeakMap();
  }

  /** For pixels that have changed in place. */
  refreshed(pixels: Pixels): Texture {
    const texture = this.of(pixels, SMOOTH);
    if (texture.source instanceof CanvasSource) copyToCanvas(pixels, texture.source.resource as HTMLCanvasElement);
    texture.source.update();
    return texture;
  }

  private of(image: Pixels | HTMLCanvasElement, style: TextureSourceOptions): Texture {
    let texture = this.textures.get(image);
    if (!texture) {
      texture = new Texture({ source: this.sourceOf(image, { ...style, autoGarbageCollect: true }) });
      this.textures.set(image, texture);
    }
    return texture;
  }

  private sourceOf(image: Pixels | HTMLCanvasElement, style: TextureSourceOptions): CanvasSource | BufferImageSource {
    if (image instanceof HTMLCanvasElement) return new CanvasSource({ ...style, resource: image });
    if (!this.hasWebGl) return this.sourceOf(copyToCanvas(image, document.createElement('canvas')), style);
    const { width, height, data: resource } = image;
    return new BufferImageSource({
      ...style,
      resource,
      width,
      height,
      format: 'rgba8unorm',
      alphaMode: 'premultiplied-alpha',
    });
  }
}
