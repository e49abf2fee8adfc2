import decodeBmp from 'decode-bmp';
import type { BitmapHeader } from './bitmap-header.ts';
import { toBase64, viewOf } from './bytes.ts';
import type { Drawing } from './drawing.ts';
import { encodePng } from './png.ts';
import type { Rasteriser } from './rasteriser.ts';
import type { Pixels } from './types.ts';

/** Every graphics card takes a texture of this size. */
const MAX_SIDE = 4096;

export function bitmapDrawing(bytes: Uint8Array, header: BitmapHeader, rasteriser: Rasteriser): Drawing {
  const { width, height } = header;
  return {
    kind: 'bitmap',
    box: { x: 0, y: 0, width, height },
    words: () => [],
    pixelSize: () => {
      const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
      return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    },
    draw: (size) => {
      const url = header.format === 'bmp' ? dataUrl('png', encodePng(readBmp(bytes))) : dataUrl(header.format, bytes);
      const rendering = size.width === width ? 'optimizeSpeed' : 'optimizeQuality';
      const extent = `width="${size.width}" height="${size.height}"`;
      return rasteriser.draw(
        `<svg xmlns="http://www.w3.org/2000/svg" ${extent}>` +
          `<image ${extent} preserveAspectRatio="none" image-rendering="${rendering}" href="${url}"/></svg>`,
      );
    },
  };
}

function dataUrl(format: string, bytes: Uint8Array): string {
  return `data:image/${format};base64,${toBase64(bytes)}`;
}

/** A BMP is taken as opaque: most programs leave its fourth channel at 0. */
function readBmp(bytes: Uint8Array): Pixels {
  // The library knows only rows that run from the bottom, so one stored from the top is read upside down and turned.
  const copy = new Uint8Array(bytes);
  const storedHeight = viewOf(copy).getInt32(22, true);
  viewOf(copy).setInt32(22, Math.abs(storedHeight), true);
  const { width, height, data: decoded } = decodeBmp(copy);
  const data = new Uint8Array(decoded.length);
  const rowLength = width * 4;
  for (let row = 0; row < height; row++) {
    const from = (storedHeight < 0 ? height - 1 - row : row) * rowLength;
    data.set(decoded.subarray(from, from + rowLength), row * rowLength);
  }
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 255;
  return { width, height, data };
}
