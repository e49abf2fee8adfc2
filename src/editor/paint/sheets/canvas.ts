import { straightAlpha, type Picture } from '../../../media/index.ts';
import { Rectangle } from '../paper.ts';

/** Scratch's bitmaps have two pixels to a stage unit. */
export const RESOLUTION = 2;

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingEnabled = false;
  return context;
}

export function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

export function canvasHolding(image: ImageData): CanvasRenderingContext2D {
  const context = blankCanvas(image.width, image.height);
  context.putImageData(image, 0, 0);
  return context;
}

export function canvasOf(picture: Picture): HTMLCanvasElement {
  const pixels = picture.pixels(RESOLUTION);
  return canvasHolding(new ImageData(straightAlpha(pixels), pixels.width, pixels.height)).canvas;
}

/** Where a picture lies around its rotation centre. */
export function placeOf({ centreX, centreY, width, height }: Picture): Rectangle {
  return new Rectangle(-centreX, -centreY, width, height);
}
