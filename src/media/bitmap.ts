import decodeBmp from 'decode-bmp';
import { InputError } from '../messages/index.ts';
import { viewOf } from '../project/index.ts';
import type { BitmapHeader } from './bitmap-header.ts';
import { toBase64 } from './bytes.ts';
import type { Drawing, Size } from './drawing.ts';
import { message } from './messages.ts';
import { encodePng } from './png.ts';
import type { Rasteriser } from './rasteriser.ts';
import { SVG_NAMESPACE } from './svg-source.ts';
import type { Pixels } from './types.ts';

/** Every graphics card takes a texture of this size. */
const MAX_SIDE = 4096;

/** What sets a photo upright, as a matrix on the unit square, for each EXIF orientation. */
const UPRIGHT = [
  [1, 0, 0, 1, 0, 0],
  [-1, 0, 0, 1, 1, 0],
  [-1, 0, 0, -1, 1, 1],
  [1, 0, 0, -1, 0, 1],
  [0, 1, 1, 0, 0, 0],
  [0, 1, -1, 0, 1, 0],
  [0, -1, -1, 0, 1, 1],
  [0, -1, 1, 0, 0, 1],
] as const;

export function bitmapDrawing(bytes: Uint8Array, header: BitmapHeader, rasteriser: Rasteriser): Drawing {
  const { format, orientation = 1 } = header;
  const matrix = UPRIGHT[orientation - 1] ?? UPRIGHT[0];
  const isSideways = matrix[0] === 0;
  const [width, height] = isSideways ? [header.height, header.width] : [header.width, header.height];

  function svgAt(size: Size): string {
    const url = format === 'bmp' ? dataUrl('png', encodePng(readBmp(bytes))) : dataUrl(format, bytes);
    const rendering = size.width === width ? 'optimizeSpeed' : 'optimizeQuality';
    return `<svg xmlns="${SVG_NAMESPACE}" width="${size.width}" height="${size.height}">
        <g transform="scale(${size.width} ${size.height}) matrix(${matrix.join(' ')})">
          <image transform="scale(${1 / header.width} ${1 / header.height})" preserveAspectRatio="none"
            width="${header.width}" height="${header.height}" image-rendering="${rendering}" href="${url}"/>
        </g>
      </svg>`;
  }

  function decoded(pixels: Pixels): Pixels {
    // The rasteriser draws nothing for a bitmap that it cannot decode, and a JPEG has no clear pixel.
    if (format === 'jpeg' && pixels.data[3] === 0) throw new InputError(message('damaged'));
    return pixels;
  }

  return {
    kind: 'bitmap',
    box: { x: 0, y: 0, width, height },
    sliverAlpha: 0,
    words: () => [],
    pixelSize: () => {
      const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
      return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    },
    draw: (size) => decoded(rasteriser.draw(svgAt(size))),
    drawAside: async (size) => decoded(await rasteriser.drawAside(svgAt(size))),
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
