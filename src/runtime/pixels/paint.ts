import type { Picture, Pixels } from '../../media/index.ts';
import type { Actor } from '../actor.ts';
import type { Runtime } from '../runtime.ts';
import { HALF_HEIGHT, HALF_WIDTH, overlap, shifted, STAGE_BOX, STAGE_HEIGHT, STAGE_WIDTH } from './box.ts';
import { changesColour, changesShape, distort, tint, type GraphicEffects, type Spot } from './effects.ts';
import { poseOf } from './pose.ts';
import { over, textureOf, type Texture } from './texture.ts';

export function blankPixels(width: number, height: number): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** Draws an actor, with its effects, on a texture the size of the stage. Returns how many pixels it went over. */
export function paintActor(actor: Actor, { colours }: Texture): number {
  const pose = poseOf(actor);
  const atX = Math.round(actor.x);
  const atY = Math.round(actor.y);
  const box = overlap(shifted(pose.wholeBox, atX, atY), STAGE_BOX);
  if (!box) return 0;
  const { texture } = pose;
  const isTinted = changesColour(actor.effects);
  const spot: Spot = { u: 0, v: 0 };
  for (let y = box.top; y > box.bottom; y--) {
    let index = (HALF_HEIGHT - y) * STAGE_WIDTH + HALF_WIDTH + box.left;
    for (let x = box.left; x < box.right; x++, index++) {
      if (!pose.locate(x + 0.5 - atX, y - 0.5 - atY, spot)) continue;
      const colour = pose.isSharp ? texture.sharp(spot.u, spot.v) : texture.smooth(spot.u, spot.v);
      if (colour !== 0) colours[index] = over(isTinted ? tint(colour, actor.effects) : colour, colours[index] ?? 0);
    }
  }
  return (box.right - box.left) * (box.top - box.bottom);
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
