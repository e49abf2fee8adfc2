import type { Actor } from '../actor.ts';
import type { Family } from '../family.ts';
import type { Runtime } from '../runtime.ts';
import { HALF_HEIGHT, HALF_WIDTH, shifted } from './box.ts';
import { NO_EFFECTS } from './effects.ts';
import { spendOnWords } from './mask.ts';
import { opaqueBox } from './outline.ts';
import { poseOf, reachOf, startFeeling } from './posing.ts';

function areNear(a: Actor, b: Actor): boolean {
  const reach = reachOf(a) + reachOf(b);
  return Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
}

/** Whether two sprites or clones have a pixel at the same point of the stage, shown or not. */
export function overlaps(a: Actor, b: Actor): boolean {
  return areNear(a, b) && sharePixel(a, b);
}

function sharePixel(a: Actor, b: Actor): boolean {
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
  if (poseA.isClearOf(poseB, bx - ax, by - ay)) return false;
  const width = (right - left + 1) | 0;
  const height = (top - bottom + 1) | 0;
  return poseA
    .maskAt(ax, ay)
    .meets(left - ax, bottom - ay, poseB.maskAt(bx, by), left - bx, bottom - by, width, height);
}

/** The first of a sprite and its clones that the actor touches. */
export function touchedMember(actor: Actor, { members }: Family): Actor | undefined {
  startFeeling(actor);
  if (!actor.visible) return undefined;
  actor.runtime.pace.spend(members.length >> 4);
  const { x, y } = actor;
  const ownReach = reachOf(actor);
  for (let index = 0; index < members.length; index++) {
    const other = members[index];
    if (!other?.visible) continue;
    const reach = ownReach + reachOf(other);
    if (Math.abs(other.x - x) > reach || Math.abs(other.y - y) > reach) continue;
    if (other === actor || other.dragged || !sharePixel(actor, other)) continue;
    if (!actor.runtime.keepsApart?.(actor, other)) return other;
  }
  return undefined;
}

/** Each distortion has an outline of its own, to be found if the actor comes near an edge. */
function outline(actor: Actor): void {
  const { picture, effects } = (actor.outlined = poseOf(actor));
  if (effects !== NO_EFFECTS) actor.runtime.pace.allowFor(Math.ceil((picture.width * picture.height) / 8));
}

/** Begins every test for an edge. If it is false, the costume need not be drawn at all. */
export function mayTouchEdge(actor: Actor): boolean {
  if (actor.visible && !actor.outlined) outline(actor);
  const reach = reachOf(actor);
  if (Math.abs(actor.x) + reach < HALF_WIDTH && Math.abs(actor.y) + reach < HALF_HEIGHT) return false;
  const { left, right, bottom, top } = poseOf(actor).wholeBox;
  // The outline goes through the middles of pixels, which can lie beyond the costume's box.
  const margin = 1 + Math.abs(actor.size) / 100;
  return (
    Math.max(-left - actor.x, right + actor.x) + margin >= HALF_WIDTH ||
    Math.max(-bottom - actor.y, top + actor.y) + margin >= HALF_HEIGHT
  );
}

export function touchesEdge(actor: Actor): boolean {
  if (!mayTouchEdge(actor)) return false;
  const { left, right, bottom, top } = opaqueBox(actor);
  return left < -HALF_WIDTH || right > HALF_WIDTH || bottom < -HALF_HEIGHT || top > HALF_HEIGHT;
}

export function touchesPoint(actor: Actor, x: number, y: number): boolean {
  if (Math.max(Math.abs(x - actor.x), Math.abs(y - actor.y)) > reachOf(actor)) return false;
  const pose = poseOf(actor);
  const { left, right, bottom, top } = pose.wholeBox;
  const across = x - Math.round(actor.x);
  const up = y - Math.round(actor.y);
  return across >= left && across <= right && up >= bottom && up <= top && pose.covers(across, up);
}

/** A vector's shape reaches a little beyond its costume, but a click there misses it. */
function isInBox(actor: Actor, x: number, y: number): boolean {
  const { left, right, bottom, top } = shifted(poseOf(actor).box, Math.round(actor.x), Math.round(actor.y));
  return x >= left && x <= right && y >= bottom && y <= top;
}

/** What a click at a point lands on: the frontmost sprite or clone that can be seen there, or else the stage. */
export function actorAt(runtime: Runtime, x: number, y: number): Actor {
  const isHit = (actor: Actor): boolean =>
    actor.visible && actor.effects.ghost < 100 && touchesPoint(actor, x, y) && isInBox(actor, x, y);
  return runtime.cast.layers.findLast(isHit) ?? runtime.stage;
}
