import type { Actor } from '../actor.ts';
import type { Family } from '../family.ts';
import type { Runtime } from '../runtime.ts';
import { HALF_HEIGHT, HALF_WIDTH } from './box.ts';
import { lowBits, maskOf, spendOnWords } from './mask.ts';
import { opaqueBox } from './outline.ts';
import { poseOf } from './pose.ts';

/** Whether two sprites or clones have a pixel at the same point of the stage, shown or not. */
export function overlaps(a: Actor, b: Actor): boolean {
  const poseA = poseOf(a);
  const poseB = poseOf(b);
  const boxA = poseA.wholeBox;
  const boxB = poseB.wholeBox;
  const ax = Math.round(a.x);
  const bx = Math.round(b.x);
  const left = Math.max(boxA.left + ax, boxB.left + bx, -HALF_WIDTH);
  const right = Math.min(boxA.right + ax, boxB.right + bx, HALF_WIDTH);
  if (!(left <= right)) return false;
  const ay = Math.round(a.y);
  const by = Math.round(b.y);
  const bottom = Math.max(boxA.bottom + ay, boxB.bottom + by, -HALF_HEIGHT);
  const top = Math.min(boxA.top + ay, boxB.top + by, HALF_HEIGHT);
  if (!(bottom <= top)) return false;

  spendOnWords(a.runtime.pace, right - left, top - bottom);
  const maskA = maskOf(poseA);
  const maskB = maskOf(poseB);
  for (let y = bottom; y <= top; y++) {
    for (let x = left; x <= right; x += 32) {
      const bits = maskA.bitsFrom(x - ax, y - ay) & lowBits(right - x + 1);
      if (bits !== 0 && (bits & maskB.bitsFrom(x - bx, y - by)) !== 0) return true;
    }
  }
  return false;
}

/** The first of a sprite and its clones that the actor touches. */
export function touchedMember(actor: Actor, { members }: Family): Actor | undefined {
  if (!actor.visible) return undefined;
  actor.runtime.pace.spend(members.length >> 4);
  for (const other of members) {
    if (!other.visible || other === actor || other.dragged || !overlaps(actor, other)) continue;
    if (!actor.runtime.keepsApart?.(actor, other)) return other;
  }
  return undefined;
}

export function touchesEdge(actor: Actor): boolean {
  const whole = poseOf(actor).wholeBox;
  const reachX = Math.max(-whole.left - actor.x, whole.right + actor.x);
  const reachY = Math.max(-whole.bottom - actor.y, whole.top + actor.y);
  // Far from the edges, the costume need not be drawn at all.
  if (reachX < HALF_WIDTH - 1 && reachY < HALF_HEIGHT - 1) return false;
  const { left, right, bottom, top } = opaqueBox(actor);
  return left < -HALF_WIDTH || right > HALF_WIDTH || bottom < -HALF_HEIGHT || top > HALF_HEIGHT;
}

export function touchesPoint(actor: Actor, x: number, y: number): boolean {
  const pose = poseOf(actor);
  const { left, right, bottom, top } = pose.wholeBox;
  const across = x - Math.round(actor.x);
  const up = y - Math.round(actor.y);
  return across >= left && across <= right && up >= bottom && up <= top && pose.covers(across, up);
}

/** What a click at a point lands on: the frontmost sprite or clone that can be seen there, or else the stage. */
export function actorAt(runtime: Runtime, x: number, y: number): Actor {
  const isHit = (actor: Actor): boolean => actor.visible && actor.effects.ghost < 100 && touchesPoint(actor, x, y);
  return runtime.cast.layers.findLast(isHit) ?? runtime.stage;
}
