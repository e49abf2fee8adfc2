import type { Value } from '../project/index.ts';
import { toNumber, wrap } from './values.ts';

/** Each channel is 0..255, and not premultiplied. */
export interface Rgba {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly alpha: number;
}

/** Each part is 0..1. */
interface Hsv {
  readonly hue: number;
  readonly saturation: number;
  readonly brightness: number;
}

type Rgb = readonly [red: number, green: number, blue: number];

function fromHex(text: string): number {
  if (/^#[\da-f]{6}$/i.test(text)) return parseInt(text.slice(1), 16);
  if (/^#[\da-f]{3}$/i.test(text)) return parseInt(text.slice(1).replace(/./g, '$&$&'), 16);
  return 0;
}

/** The text that was read last, which is most often the next one too. */
let lastHex = { text: '', bits: 0 };

function bitsOf(value: Value): number {
  if (typeof value !== 'string' || !value.startsWith('#')) return toNumber(value);
  if (value !== lastHex.text) lastHex = { text: value, bits: fromHex(value) };
  return lastHex.bits;
}

/** Reads `#rgb`, `#rrggbb` or a number 0xAARRGGBB, in which an alpha of 0 means opaque. */
export function toColour(value: Value): Rgba {
  const bits = bitsOf(value);
  return { red: (bits >> 16) & 255, green: (bits >> 8) & 255, blue: bits & 255, alpha: bits >>> 24 || 255 };
}

/** From channels of 0..1. */
export function toHsv(red: number, green: number, blue: number): Hsv {
  const most = Math.max(red, green, blue);
  const spread = most - Math.min(red, green, blue);
  if (spread === 0) return { hue: 0, saturation: 0, brightness: most };
  let sixths = 4 + (red - green) / spread;
  if (most === red) sixths = (green - blue) / spread;
  else if (most === green) sixths = 2 + (blue - red) / spread;
  return { hue: wrap(sixths / 6, 1), saturation: spread / most, brightness: most };
}

/** To channels of 0..1. */
export function fromHsv({ hue, saturation, brightness }: Hsv): Rgb {
  const channel = (offset: number): number => {
    const sector = wrap(offset + hue * 6, 6);
    return brightness * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1)));
  };
  return [channel(5), channel(3), channel(1)];
}
