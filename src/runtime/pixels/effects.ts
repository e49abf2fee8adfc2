import { fromHsv, toHsv } from '../colour.ts';
import { cos, pow, sin, toRadians } from '../maths.ts';
import { clamp, wrap } from '../values.ts';

export const NO_EFFECTS = { color: 0, fisheye: 0, whirl: 0, pixelate: 0, mosaic: 0, brightness: 0, ghost: 0 };

export type GraphicEffect = keyof typeof NO_EFFECTS;
export type GraphicEffects = Readonly<Record<GraphicEffect, number>>;

/** A place in a picture, from 0 to 1 across and down. */
export interface Spot {
  u: number;
  v: number;
}

/** Scratch's limit. */
const MAX_TILES = 512;
/** Scratch lifts black and grey to these, so that the colour effect shows on them. */
const LEAST_BRIGHTNESS = 0.055;
const LEAST_SATURATION = 0.09;

export function isGraphicEffect(name: string): name is GraphicEffect {
  return Object.hasOwn(NO_EFFECTS, name);
}

export function changesShape({ fisheye, whirl, pixelate, mosaic }: GraphicEffects): boolean {
  return fisheye !== 0 || whirl !== 0 || pixelate !== 0 || mosaic !== 0;
}

export function changesColour({ color, brightness, ghost }: GraphicEffects): boolean {
  return color !== 0 || brightness !== 0 || ghost !== 0;
}

/** About how many times longer a pixel takes to find than it does with no effects. */
export function slownessOf({ color, whirl, fisheye }: GraphicEffects): number {
  return 1 + (color === 0 ? 0 : 3) + (whirl === 0 ? 0 : 3) + (fisheye === 0 ? 0 : 3);
}

export function tilesAcross({ mosaic }: GraphicEffects): number {
  return clamp(Math.round(Math.abs(mosaic) / 10 + 1), 1, MAX_TILES);
}

/** Moves a spot to the one whose pixel shows there. The picture's size is in stage units. */
export function distort(spot: Spot, effects: GraphicEffects, width: number, height: number): void {
  if (effects.mosaic !== 0) {
    const tiles = tilesAcross(effects);
    spot.u = (spot.u * tiles) % 1;
    spot.v = (spot.v * tiles) % 1;
  }
  if (effects.pixelate !== 0) {
    const cell = Math.abs(effects.pixelate) / 10;
    spot.u = ((Math.floor((spot.u * width) / cell) + 0.5) * cell) / width;
    spot.v = ((Math.floor((spot.v * height) / cell) + 0.5) * cell) / height;
  }
  if (effects.whirl !== 0) whirl(spot, effects.whirl);
  if (effects.fisheye !== 0) bulge(spot, Math.max(0, 1 + effects.fisheye / 100));
}

function whirl(spot: Spot, degrees: number): void {
  const across = spot.u - 0.5;
  const down = spot.v - 0.5;
  const nearness = Math.max(0, 1 - 2 * Math.sqrt(across * across + down * down));
  const turn = -toRadians(degrees) * nearness * nearness;
  spot.u = 0.5 + across * cos(turn) + down * sin(turn);
  spot.v = 0.5 - across * sin(turn) + down * cos(turn);
}

function bulge(spot: Spot, power: number): void {
  const across = spot.u - 0.5;
  const down = spot.v - 0.5;
  const radius = 2 * Math.sqrt(across * across + down * down);
  if (radius === 0 || radius >= 1) return;
  const stretch = pow(radius, power) / radius;
  spot.u = 0.5 + across * stretch;
  spot.v = 0.5 + down * stretch;
}

/** Applies colour, brightness and ghost to a premultiplied colour, packed with red in its lowest byte. */
export function tint(colour: number, { color, brightness, ghost }: GraphicEffects): number {
  const alpha = colour >>> 24;
  if (alpha === 0) return 0;
  let red = (colour & 255) / alpha;
  let green = ((colour >> 8) & 255) / alpha;
  let blue = ((colour >> 16) & 255) / alpha;
  if (color !== 0) {
    let hsv = toHsv(red, green, blue);
    if (hsv.brightness < LEAST_BRIGHTNESS) hsv = { hue: 0, saturation: 1, brightness: LEAST_BRIGHTNESS };
    else if (hsv.saturation < LEAST_SATURATION) hsv = { ...hsv, hue: 0, saturation: LEAST_SATURATION };
    [red, green, blue] = fromHsv({ ...hsv, hue: wrap(hsv.hue + color / 200, 1) });
  }
  const opacity = alpha * (1 - ghost / 100);
  const lit = (channel: number): number => Math.round(clamp(channel + brightness / 100, 0, 1) * opacity);
  return lit(red) | (lit(green) << 8) | (lit(blue) << 16) | (Math.round(opacity) << 24);
}
