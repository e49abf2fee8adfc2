import { wrapDirection, type RotationStyle } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { atan2, cos, sin, toDegrees, toRadians } from './maths.ts';
import { drawPenTrail } from './pen.ts';
import { HALF_HEIGHT, HALF_WIDTH } from './pixels/box.ts';
import { opaqueBox } from './pixels/outline.ts';
import { poseOf, reachOf } from './pixels/posing.ts';
import { mayTouchEdge } from './pixels/touching.ts';
import { Signal, type Wait } from './thread.ts';

/** How much of a sprite Scratch keeps on the stage. */
const FENCE = 15;
/** After a bounce, Scratch makes at least this much of the heading point away from the edge. */
const LEAST_REBOUND = 0.2;

function fenced(position: number, low: number, high: number, limit: number): number {
  if (position + high < -limit) return Math.ceil(-limit - high);
  if (position + low > limit) return Math.floor(limit - low);
  return position;
}

/** Whether the fence is too far away to matter, so that the sprite's box need not be worked out. */
function isWellInside(actor: Actor, x: number, y: number): boolean {
  const room = Math.min(HALF_WIDTH - Math.abs(x), HALF_HEIGHT - Math.abs(y));
  if (room >= reachOf(actor)) return true;
  // The box always holds the costume's middle.
  const { width, height, centreX, centreY } = actor.picture;
  const offCentre = Math.abs(width / 2 - centreX) + Math.abs(height / 2 - centreY);
  return room >= FENCE + (offCentre * Math.abs(actor.size)) / 100;
}

/** Puts a sprite somewhere, as far as the fence allows, whether or not it is being dragged. */
export function place(actor: Actor, x: number, y: number): void {
  if (isWellInside(actor, x, y)) {
    actor.x = x;
    actor.y = y;
    return;
  }
  const { left, right, bottom, top } = poseOf(actor).box;
  const kept = Math.min(FENCE, Math.floor(Math.min(right - left, top - bottom) / 2));
  actor.x = fenced(x, left, right, HALF_WIDTH - kept);
  actor.y = fenced(y, bottom, top, HALF_HEIGHT - kept);
}

/** Moves as a motion block does: fenced, with the pen, and not while dragged. */
export function goTo(actor: Actor, x: number, y: number): void {
  if (actor.isStage || actor.dragged || Number.isNaN(x) || Number.isNaN(y)) return;
  const { x: fromX, y: fromY } = actor;
  const { pace, trace } = actor.runtime;
  place(actor, x, y);
  if (actor.x !== fromX || actor.y !== fromY) pace.rewrote = true;
  actor.requestRedraw();
  if (actor.pen.down) drawPenTrail(actor, fromX, fromY);
  if (trace.detailed) trace.reportMove(actor, fromX, fromY);
}

/** The last direction moved in, which is most often the next one too. */
const lastMove = { direction: NaN, rightward: 0, upward: 0 };

export function move(actor: Actor, steps: number): void {
  if (actor.direction !== lastMove.direction) {
    const heading = toRadians(90 - actor.direction);
    lastMove.direction = actor.direction;
    lastMove.rightward = cos(heading);
    lastMove.upward = sin(heading);
  }
  goTo(actor, actor.x + steps * lastMove.rightward, actor.y + steps * lastMove.upward);
}

export function pointIn(actor: Actor, direction: number): void {
  if (actor.isStage || !Number.isFinite(direction)) return;
  const { trace } = actor.runtime;
  const before = actor.direction;
  actor.direction = wrapDirection(direction);
  if (actor.direction !== before) actor.turned();
  actor.requestRedraw();
  if (trace.detailed) trace.reportChange(actor, 'turn', before, actor.direction);
}

export function pointAt(actor: Actor, x: number, y: number): void {
  pointIn(actor, 90 - toDegrees(atan2(y - actor.y, x - actor.x)));
}

export function setRotationStyle(actor: Actor, style: RotationStyle): void {
  if (style !== actor.rotationStyle) actor.restyled();
  actor.rotationStyle = style;
  actor.requestRedraw();
}

export function* glide(actor: Actor, seconds: number, x: number, y: number): Wait {
  const { clock } = actor.runtime;
  const { x: fromX, y: fromY } = actor;
  const start = clock.now;
  if (seconds > 0) yield Signal.again;
  while (clock.now - start < seconds * 1000) {
    const part = (clock.now - start) / (seconds * 1000);
    goTo(actor, fromX + part * (x - fromX), fromY + part * (y - fromY));
    yield Signal.blocked;
  }
  goTo(actor, x, y);
}

export function bounceOffEdge(actor: Actor): void {
  if (actor.isStage || !mayTouchEdge(actor)) return;
  const box = opaqueBox(actor);
  const inside = box.left > -HALF_WIDTH && box.top < HALF_HEIGHT && box.right < HALF_WIDTH && box.bottom > -HALF_HEIGHT;
  if (inside) return;

  const heading = toRadians(90 - actor.direction);
  const away = (part: number): number => Math.max(LEAST_REBOUND, Math.abs(part));
  let rightward = cos(heading);
  let downward = -sin(heading);
  if (box.left <= -HALF_WIDTH) rightward = away(rightward);
  else if (box.top >= HALF_HEIGHT) downward = away(downward);
  else if (box.right >= HALF_WIDTH) rightward = -away(rightward);
  else downward = -away(downward);
  pointIn(actor, toDegrees(atan2(downward, rightward)) + 90);

  const { left, right, bottom, top } = opaqueBox(actor);
  const shiftX = Math.max(0, -HALF_WIDTH - left) + Math.min(0, HALF_WIDTH - right);
  const shiftY = Math.max(0, -HALF_HEIGHT - bottom) + Math.min(0, HALF_HEIGHT - top);
  goTo(actor, actor.x + shiftX, actor.y + shiftY);
}
