import { InputError } from '../messages/index.ts';
import { viewOf } from '../project/index.ts';
import { hasTag } from './bytes.ts';
import { message } from './messages.ts';

export interface BitmapHeader {
  readonly format: 'png' | 'jpeg' | 'gif' | 'bmp';
  readonly width: number;
  readonly height: number;
  /** How a camera was held, as EXIF numbers it from 1 to 8. */
  readonly orientation?: number;
}

/** Room for a photo from a phone. */
const MAX_MEGAPIXELS = 50;

/** What the bytes say that they are; absent if they are no bitmap. Throws if they are one that we must not decode. */
export function readBitmapHeader(bytes: Uint8Array): BitmapHeader | undefined {
  if (hasTag(bytes, 0, 'RIFF') && hasTag(bytes, 8, 'WEBP')) throw new InputError(message('webp'));
  let header: BitmapHeader | undefined;
  try {
    header = headerOf(bytes);
  } catch (cause) {
    throw new InputError(message('damaged'), { cause });
  }
  if (!header) return undefined;
  const { width, height } = header;
  if (width <= 0 || height <= 0) throw new InputError(message('damaged'));
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new InputError(message('too-many-pixels', { width, height, limit: MAX_MEGAPIXELS }));
  }
  return header;
}

function headerOf(bytes: Uint8Array): BitmapHeader | undefined {
  const view = viewOf(bytes);
  if (hasTag(bytes, 0, '\x89PNG')) return pngHeader(bytes);
  if (hasTag(bytes, 0, '\xFF\xD8\xFF')) return jpegHeader(bytes);
  if (hasTag(bytes, 0, 'GIF8')) {
    return { format: 'gif', width: view.getUint16(6, true), height: view.getUint16(8, true) };
  }
  if (hasTag(bytes, 0, 'BM')) {
    return { format: 'bmp', width: view.getInt32(18, true), height: Math.abs(view.getInt32(22, true)) };
  }
  return undefined;
}

function pngHeader(bytes: Uint8Array): BitmapHeader {
  const view = viewOf(bytes);
  // Walking to the last chunk throws on a file that was cut short.
  let offset = 8;
  while (!hasTag(bytes, offset + 4, 'IEND')) offset += view.getUint32(offset) + 12;
  return { format: 'png', width: view.getUint32(16), height: view.getUint32(20) };
}

const JPEG_FRAME_MARKERS = new Set([0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf]);

function jpegHeader(bytes: Uint8Array): BitmapHeader {
  const view = viewOf(bytes);
  let orientation: number | undefined;
  let offset = 2;
  while (!JPEG_FRAME_MARKERS.has(view.getUint8(offset + 1))) {
    if (hasTag(bytes, offset + 4, 'Exif\0\0')) orientation ??= orientationIn(bytes.subarray(offset + 10));
    const isPadding = view.getUint8(offset + 1) === 0xff;
    offset += isPadding ? 1 : 2 + view.getUint16(offset + 2);
  }
  return { format: 'jpeg', width: view.getUint16(offset + 7), height: view.getUint16(offset + 5), orientation };
}

const ORIENTATION_TAG = 0x112;
const EXIF_ENTRY_LENGTH = 12;

function orientationIn(exif: Uint8Array): number | undefined {
  const view = viewOf(exif);
  const littleEndian = hasTag(exif, 0, 'II');
  const table = view.getUint32(4, littleEndian);
  if (table + 2 > exif.length) return undefined;
  const end = Math.min(exif.length, table + 2 + view.getUint16(table, littleEndian) * EXIF_ENTRY_LENGTH);
  for (let entry = table + 2; entry + EXIF_ENTRY_LENGTH <= end; entry += EXIF_ENTRY_LENGTH) {
    if (view.getUint16(entry, littleEndian) === ORIENTATION_TAG) return view.getUint16(entry + 8, littleEndian);
  }
  return undefined;
}
