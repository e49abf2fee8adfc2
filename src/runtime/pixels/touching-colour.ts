import type { Actor } from '../actor.ts';
import type { Rgba } from '../colour.ts';
import { overlap, shifted, STAGE_BOX, STAGE_HEIGHT, STAGE_WIDTH, type Box } from './box.ts';
import { changesColour, tint, type GraphicEffects, type Spot } from './effects.ts';
import { lowBits, maskOf } from './mask.ts';
import { poseOf } from './pose.ts';
import { over, type Texture } from './texture.ts';

/** Scratch compares the top 5 bits of red and green and the top 4 of blue; for the sprite's own colour, 6 of each. */
const MATCHED_BITS = 0xf0f8f8;
const OWN_MATCHED_BITS = 0xfcfcfc;
const WHITE = -1;

/** Gives the premultiplied colour of one layer at a point of the stage. */
type Layer = (x: number, y: number) => number;

function pack({ red, green, blue }: Rgba): number {
  return red | (green << 8) | (blue << 16);
}

function boxOf(actor: Actor): Box {
  return shifted(poseOf(actor).wholeBox, Math.round(actor.x), Math.round(actor.y));
}

function actorLayer(actor: Actor, effects: GraphicEffects): Layer {
  const pose = poseOf(actor);
  const { texture } = pose;
  const atX = Math.round(actor.x);
  const atY = Math.round(actor.y);
  const isTinted = changesColour(effects);
  const spot: Spot = { u: 0, v: 0 };
  return (x, y) => {
    if (!pose.locate(x - atX, y - atY, spot)) return 0;
    const colour = texture.nearest(spot.u, spot.v);
    return isTinted ? tint(colour, effects) : colour;
  };
}

function penLayer(texture: Texture): Layer {
  return (x, y) => texture.nearest(x / STAGE_WIDTH + 0.5, 0.5 - y / STAGE_HEIGHT);
}

/** All that shows in a box but the actor itself, from the front to the back. */
function layersAround(actor: Actor, box: Box): Layer[] {
  const { cast, stage, penLayer: pen, keepsApart } = actor.runtime;
  const others = cast.layers.filter(
    (other) => other.visible && other !== actor && overlap(box, boxOf(other)) && !keepsApart?.(actor, other),
  );
  const layers = others.reverse().map((other) => actorLayer(other, other.effects));
  if (pen.texture) layers.push(penLayer(pen.texture));
  if (actor !== stage) layers.push(actorLayer(stage, stage.effects));
  return layers;
}

function colourAt(layers: readonly Layer[], x: number, y: number): number {
  let colour = 0;
  for (const layer of layers) {
    colour = over(colour, layer(x, y));
    if (colour >>> 24 === 255) return colour;
  }
  return over(colour, WHITE);
}

/** Whether a colour shows under any of the actor's pixels, or under those of its own colour `own`. */
export function touchesColour(actor: Actor, wanted: Rgba, own?: Rgba): boolean {
  const box = overlap(boxOf(actor), STAGE_BOX);
  if (!box) return false;
  const layers = layersAround(actor, box);
  const area = (box.right - box.left + 1) * (box.top - box.bottom + 1);
  actor.runtime.pace.spend((area * layers.length) >> 6);

  const mask = maskOf(poseOf(actor));
  const wantedBits = pack(wanted) & MATCHED_BITS;
  const ownBits = own ? pack(own) & OWN_MATCHED_BITS : 0;
  const ownLayer = own && actorLayer(actor, { ...actor.effects, ghost: 0 });
  const hasOwnColour = (x: number, y: number): boolean => {
    if (!ownLayer) return true;
    const colour = ownLayer(x, y);
    return colour >>> 24 > 0 && (colour & OWN_MATCHED_BITS) === ownBits;
  };
  const atX = Math.round(actor.x);
  const atY = Math.round(actor.y);
  for (let y = box.bottom; y <= box.top; y++) {
    for (let start = box.left; start <= box.right; start += 32) {
      let bits = mask.bitsFrom(start - atX, y - atY) & lowBits(box.right - start + 1);
      for (let x = start; bits !== 0; x++, bits >>>= 1) {
        if (bits & 1 && hasOwnColour(x, y) && (colourAt(layers, x, y) & MATCHED_BITS) === wantedBits) return true;
      }
    }
  }
  return false;
}
