import type { Actor } from '../actor.ts';
import { shifted, type Box } from './box.ts';
import { distort, NO_EFFECTS } from './effects.ts';
import { hullOf } from './hull.ts';
import type { Pose } from './pose.ts';
import { poseOf } from './posing.ts';
import type { Texture } from './texture.ts';

/** The corners of the convex outline, as x and y in turn. Like Scratch, it looks once at each stage unit. */
function findOutline({ picture: { width, height }, silhouette, effects }: Pose): number[] {
  const spot = { u: 0, v: 0 };
  const shows = (x: number, y: number): boolean => {
    spot.u = x / width;
    spot.v = y / height;
    if (effects !== NO_EFFECTS) distort(spot, effects, width, height);
    return silhouette.showsAround(spot.u, spot.v);
  };
  return hullOf(width, height, shows);
}

/** By the texture, or by the pose if that distorts it. */
const outlines = new WeakMap<Texture | Pose, number[]>();

function outlineOf(pose: Pose): number[] {
  const shape = pose.effects === NO_EFFECTS ? pose.silhouette.texture : pose;
  let outline = outlines.get(shape);
  if (!outline) outlines.set(shape, (outline = findOutline(pose)));
  return outline;
}

/** The box on the stage around an actor's opaque pixels. A hidden or empty one has its whole costume's. */
export function opaqueBox(actor: Actor): Box {
  const pose = poseOf(actor);
  const outlined = actor.outlined ?? pose;
  if (actor.visible && pose.opaque?.outlined !== outlined) {
    const outline = outlineOf(outlined);
    pose.opaque = { box: outline.length > 0 ? pose.boxAround(outline) : pose.box, outlined };
  }
  const box = (actor.visible && pose.opaque?.box) || pose.box;
  return shifted(box, Math.round(actor.x), Math.round(actor.y));
}

/** Scratch puts a bubble beside this much of a sprite's top. */
const CROWN_HEIGHT = 8;

const crowns = new WeakMap<Pose, Box>();

/** The box on the stage around the top of an actor's opaque pixels, such as its head or a raised hand. */
export function crownBox(actor: Actor): Box {
  const pose = poseOf(actor);
  let crown = crowns.get(pose);
  if (!crown) {
    const outline = outlineOf(pose);
    const { top } = pose.boxAround(outline);
    const isHigh = (start: number): boolean => pose.boxAround(outline.slice(start, start + 2)).top > top - CROWN_HEIGHT;
    const high = outline.filter((_, index) => isHigh(index - (index % 2)));
    crowns.set(pose, (crown = high.length > 0 ? pose.boxAround(high) : pose.box));
  }
  return shifted(crown, Math.round(actor.x), Math.round(actor.y));
}
