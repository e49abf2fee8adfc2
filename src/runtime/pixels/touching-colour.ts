import type { Actor } from '../actor.ts';
import type { Rgba } from '../colour.ts';
import { overlap, shifted, STAGE_BOX, type Box } from './box.ts';
import { changesColour, NO_EFFECTS } from './effects.ts';
import { ActorLayer, InkLayer, type Layer } from './layers.ts';
import { lowBits, lowestBit, Mask, pointsWhere } from './mask.ts';
import type { Pose } from './pose.ts';
import { poseOf, reachOf, startFeeling } from './posing.ts';
import { over, type Texture } from './texture.ts';

/** Scratch compares the top 5 bits of red and green and the top 4 of blue; for the sprite's own colour, 6 of each. */
const MATCHED_BITS = 0xf0f8f8;
const OWN_MATCHED_BITS = 0xfcfcfc;
const WHITE = -1;
/** For how many colours each backdrop remembers where they are. */
const COLOURS_KEPT = 16;

function pack({ red, green, blue }: Rgba): number {
  return red | (green << 8) | (blue << 16);
}

/** Whether `touching color` takes one colour for the other. */
export function coloursMatch(a: Rgba, b: Rgba): boolean {
  return ((pack(a) ^ pack(b)) & MATCHED_BITS) === 0;
}

function boxOf(actor: Actor): Box {
  return shifted(poseOf(actor).wholeBox, Math.round(actor.x), Math.round(actor.y));
}

function reaches(actor: Actor, box: Box): boolean {
  const { x, y } = actor;
  const reach = reachOf(actor);
  if (x + reach < box.left || x - reach > box.right || y + reach < box.bottom || y - reach > box.top) return false;
  return overlap(box, boxOf(actor)) !== undefined;
}

/** All that shows over the backdrop in a box but the actor itself, from the front to the back. */
function layersAround(actor: Actor, box: Box): Layer[] {
  const { cast, penLayer, keepsApart } = actor.runtime;
  const layers: Layer[] = [];
  for (let index = cast.layers.length - 1; index >= 0; index--) {
    const other = cast.layers[index];
    if (!other?.visible || other === actor || !reaches(other, box)) continue;
    if (!keepsApart?.(actor, other)) layers.push(new ActorLayer(other));
  }
  if (penLayer.texture) layers.push(new InkLayer(penLayer.texture));
  return layers;
}

function matchesAt(
  layers: readonly Layer[],
  backdrop: Layer | undefined,
  x: number,
  y: number,
  wanted: number,
): boolean {
  let colour = 0;
  for (const layer of layers) {
    colour = over(colour, layer.colourAt(x, y));
    if (colour >>> 24 === 255) return (colour & MATCHED_BITS) === wanted;
  }
  return (over(over(colour, backdrop?.colourAt(x, y) ?? 0), WHITE) & MATCHED_BITS) === wanted;
}

/** Whether a colour can show anywhere on a backdrop, which lies over white. */
function mayShow({ colours }: Texture, wanted: number): boolean {
  if ((WHITE & MATCHED_BITS) === wanted) return true;
  let last = 0;
  for (let index = 0; index < colours.length; index++) {
    const colour = colours[index] ?? 0;
    if (colour !== last && (over(colour, WHITE) & MATCHED_BITS) === wanted) return true;
    last = colour;
  }
  return false;
}

const NOWHERE = new Mask({ among: () => 0 }, STAGE_BOX);

const backdropMasks = new WeakMap<Pose, Map<number, Mask>>();

/** Where the backdrop has a colour, if that can be remembered. */
function backdropMask(stage: Actor, backdrop: Layer, wanted: number): Mask | undefined {
  if (changesColour(stage.effects)) return undefined;
  const pose = poseOf(stage);
  let masks = backdropMasks.get(pose);
  if (!masks) backdropMasks.set(pose, (masks = new Map()));
  if (!masks.has(wanted) && masks.size < COLOURS_KEPT && pose.effects === NO_EFFECTS) {
    const among = (bits: number, x: number, y: number): number =>
      pointsWhere(bits, x, (each) => matchesAt([], backdrop, each, y, wanted));
    masks.set(wanted, mayShow(pose.silhouette.texture, wanted) ? new Mask({ among }, STAGE_BOX) : NOWHERE);
  }
  return masks.get(wanted);
}

/** Which of the wanted points have one of the actor's own colours. */
function withColour(layer: Layer, colour: number, wanted: number, x: number, y: number): number {
  return pointsWhere(wanted, x, (each) => {
    const own = layer.colourAt(each, y);
    return own !== 0 && (own & OWN_MATCHED_BITS) === colour;
  });
}

/** Whether a colour shows under any of the actor's pixels, or under those of its own colour `own`. */
export function touchesColour(actor: Actor, colour: Rgba, own?: Rgba): boolean {
  startFeeling(actor);
  const box = overlap(boxOf(actor), STAGE_BOX);
  if (!box) return false;
  const { stage, pace } = actor.runtime;
  const layers = layersAround(actor, box);
  const [left, right, bottom, top] = [box.left | 0, box.right | 0, box.bottom | 0, box.top | 0];
  const area = (right - left + 1) * (top - bottom + 1);
  pace.spend((area * (layers.length + 1)) >> 6);
  // The top layer mostly settles a point. If all are see-through, each is read.
  pace.allowFor((area * layers.reduce((sum, layer) => sum + layer.slowness, 0)) >> 4);

  const wanted = pack(colour) & MATCHED_BITS;
  const self = new ActorLayer(actor, own && { ...actor.effects, ghost: 0 });
  const backdrop = actor === stage ? undefined : new ActorLayer(stage);
  const onBackdrop = backdrop && backdropMask(stage, backdrop, wanted);
  if (onBackdrop === NOWHERE && layers.length === 0) return false;
  if (onBackdrop && layers.length === 0 && !own) {
    const ownLeft = left - Math.round(actor.x);
    const ownBottom = bottom - Math.round(actor.y);
    return onBackdrop.meets(left, bottom, self.mask, ownLeft, ownBottom, right - left + 1, top - bottom + 1);
  }
  for (let y = bottom; y <= top; y++) {
    for (let x = left; x <= right; x += 32) {
      let bits = self.among(lowBits(right - x + 1), x, y);
      if (own) bits = withColour(self, pack(own) & OWN_MATCHED_BITS, bits, x, y);
      if (onBackdrop && bits !== 0) {
        // Where nothing lies over the backdrop, its mask answers for 32 points at once.
        let bare = bits;
        for (const layer of layers) bare &= ~layer.among(bare, x, y);
        if (onBackdrop !== NOWHERE && onBackdrop.among(bare, x, y) !== 0) return true;
        bits &= ~bare;
      }
      for (; bits !== 0; bits &= bits - 1) if (matchesAt(layers, backdrop, x + lowestBit(bits), y, wanted)) return true;
    }
  }
  return false;
}
