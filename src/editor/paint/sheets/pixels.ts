/** RGBA with straight alpha, as a canvas gives it. */
type Image = Pick<ImageData, 'width' | 'height' | 'data'>;

export interface PixelBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Colours this close in every channel are one area, so that a photo's noise or a soft edge does not stop a fill. */
const TOLERANCE = 24;

/** The box around the pixels that show. Absent if none does. */
export function inkBox({ width, height, data }: Image): PixelBox | undefined {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right + 1 - left, height: bottom + 1 - top };
}

/** Makes each pixel solid or clear. A fill then meets a line with no pale rim between them. */
export function harden({ data }: Image): void {
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = data[alpha]! < 128 ? 0 : 255;
}

/** The area of like colour around a pixel, as an image of the same size that is solid there and clear elsewhere. */
export function floodFrom({ width, height, data }: Image, x: number, y: number): Uint8ClampedArray<ArrayBuffer> {
  const area = new Uint8ClampedArray(data.length);
  const start = (y * width + x) * 4;
  const isNear = (at: number, channel: number): boolean =>
    Math.abs(data[at + channel]! - data[start + channel]!) <= TOLERANCE;
  // A colour takes its own soft edge with it, however faint that is.
  const isAlike = (at: number): boolean =>
    data[start + 3] === 0 ? isNear(at, 3) : data[at + 3]! > 0 && isNear(at, 0) && isNear(at, 1) && isNear(at, 2);

  const edge: number[] = [];
  const reach = (pixel: number): void => {
    if (area[pixel * 4 + 3] !== 0 || !isAlike(pixel * 4)) return;
    area[pixel * 4 + 3] = 255;
    edge.push(pixel);
  };
  reach(y * width + x);
  for (let pixel = edge.pop(); pixel !== undefined; pixel = edge.pop()) {
    if (pixel % width > 0) reach(pixel - 1);
    if (pixel % width < width - 1) reach(pixel + 1);
    if (pixel >= width) reach(pixel - width);
    if (pixel < width * (height - 1)) reach(pixel + width);
  }
  return area;
}
