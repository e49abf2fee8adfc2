import type { Picture, Pixels } from '../../media/index.ts';

/** Has the browser draw the pictures whose letters our own fonts lack. */
export class DeviceLettering {
  private readonly images = new WeakMap<Picture, HTMLImageElement | undefined>();
  private readonly drawn = new WeakMap<Pixels, HTMLCanvasElement>();

  /** What to show in place of a picture's pixels. Absent if they are right as they are, or until it has loaded. */
  canvasFor(picture: Picture, pixels: Pixels): HTMLCanvasElement | undefined {
    const image = this.imageOf(picture);
    if (!image?.complete || image.naturalWidth === 0) return undefined;
    let canvas = this.drawn.get(pixels);
    if (!canvas) {
      canvas = Object.assign(document.createElement('canvas'), { width: pixels.width, height: pixels.height });
      canvas.getContext('2d')?.drawImage(image, 0, 0, pixels.width, pixels.height);
      this.drawn.set(pixels, canvas);
    }
    return canvas;
  }

  private imageOf(picture: Picture): HTMLImageElement | undefined {
    if (!this.images.has(picture)) {
      const svg = picture.svgForDeviceFonts();
      const src = svg && `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
      this.images.set(picture, src ? Object.assign(new Image(), { src }) : undefined);
    }
    return this.images.get(picture);
  }
}
