import type { Picture, Pixels } from '../../media/index.ts';
import type { Actor } from '../actor.ts';
import type { Runtime } from '../runtime.ts';
import { HALF_HEIGHT, HALF_WIDTH, overlap, shifted, STAGE_BOX, STAGE_HEIGHT, STAGE_WIDTH, type Box } from './box.ts';
import { changesColour, changesShape, distort, tint, type GraphicEffects, type Spot } from './effects.ts';
import type { Pose } from './pose.ts';
import { poseOf } from './posing.ts';
import { over, textureOf, type Texture } from './texture.ts';

export function blankPixels(width: number, height: number): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** How an actor looks at one moment, and the part of the stage that it covers. */
export interface Look {
  readonly pose: Pose;
  readonly effects: GraphicEffects;
  readonly atX: number;
  readonly atY: number;
  readonly box: Box;
}

/** Undefined if it is off the stage. */
export function lookOf(actor: Actor): Look | undefined {
  const pose = poseOf(actor);
  const atX = Math.round(actor.x);
  const atY = Math.round(actor.y);
  const box = overlap(shifted(pose.wholeBox, atX, atY), STAGE_BOX);
  return box && { pose, effects: actor.effects, atX, atY, box };
}

/** Draws on a texture the size of the stage. */
export function paintLook({ pose, effects, atX, atY, box }: Look, { colours }: Texture): void {
  const { texture } = pose;
  const isTinted = changesColour(effects);
  const spot: Spot = { u: 0, v: 0 };
  for (let y = box.top; y > box.bottom; y--) {
    let index = (HALF_HEIGHT - y) * STAGE_WIDTH + HALF_WIDTH + box.left;
    for (let x = box.left; x < box.right; x++, index++) {
      if (!pose.locate(x + 0.5 - atX, y - 0.5 - atY, spot)) continue;
      const colour = pose.isSharp ? texture.sharp(spot.u, spot.v) : texture.smooth(spot.u, spot.v);
      if (colour !== 0) colours[index] = over(isTinted ? tint(colour, effects) : colour, colours[index] ?? 0);
    }
  }
}

function paintActor(actor: Actor, canvas: Texture): void {
  const look = lookOf(actor);
  if (look) paintLook(look, canvas);
}

/** The stage as it stands, 480×360, without monitors and bubbles. */
export function paintStage({ stage, penLayer, cast }: Runtime): Pixels {
  const pixels = blankPixels(STAGE_WIDTH, STAGE_HEIGHT);
  pixels.data.fill(255);
  const canvas = textureOf(pixels);
  paintActor(stage, canvas);
  penLayer.texture?.colours.forEach((colour, index) => {
    canvas.colours[index] = over(colour, canvas.colours[index] ?? 0);
  });
  for (const actor of cast.layers) if (actor.visible) paintActor(actor, canvas);
  return pixels;
}

/** A picture with graphic effects applied, for a stage that has no WebGL. */
export function paintWithEffects(picture: Picture, scale: number, effects: GraphicEffects): Pixels {
  const source = textureOf(picture.pixels(scale));
  const { width, height } = source;
  const pixels = blankPixels(width, height);
  const { colours } = textureOf(pixels);
  const spot: Spot = { u: 0, v: 0 };
  for (let index = 0; index < colours.length; index++) {
    spot.u = ((index % width) + 0.5) / width;
    spot.v = (Math.floor(index / width) + 0.5) / height;
    if (changesShape(effects)) distort(spot, effects, picture.width, picture.height);
    const colour = picture.kind === 'bitmap' ? source.sharp(spot.u, spot.v) : source.smooth(spot.u, spot.v);
    colours[index] = tint(colour, effects);
  }
  return pixels;
}
