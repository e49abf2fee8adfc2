import type { Actor } from './actor.ts';
import { startOwnHats } from './hats.ts';
import { place } from './motion.ts';
import { HALF_HEIGHT, HALF_WIDTH } from './pixels/box.ts';
import { actorAt } from './pixels/touching.ts';
import type { Runtime } from './runtime.ts';
import { clamp } from './values.ts';

/** A press on a draggable sprite becomes a drag once it has moved this far. */
const DRAG_DISTANCE = 3;

interface Grip {
  readonly actor: Actor;
  readonly pressedX: number;
  readonly pressedY: number;
  readonly offsetX: number;
  readonly offsetY: number;
}

/** The pointer: its place, its clicks, and the dragging of draggable sprites. */
export class Mouse {
  /** Whole, and on the stage. */
  x = 0;
  y = 0;
  down = false;
  private readonly runtime: Runtime;
  private onStage = true;
  private grip: Grip | undefined;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  moveTo(x: number, y: number): void {
    // Adding 0 turns -0 into 0.
    this.x = Math.round(clamp(x, -HALF_WIDTH, HALF_WIDTH)) + 0;
    this.y = Math.round(clamp(y, -HALF_HEIGHT, HALF_HEIGHT)) + 0;
    this.onStage = Math.abs(x) <= HALF_WIDTH && Math.abs(y) <= HALF_HEIGHT;
    if (this.grip) this.drag(this.grip);
  }

  press(): void {
    if (this.down) return;
    this.down = true;
    if (!this.onStage) return;
    const actor = actorAt(this.runtime, this.x, this.y);
    if (!actor.draggable) return this.click(actor);
    this.grip = { actor, pressedX: this.x, pressedY: this.y, offsetX: actor.x - this.x, offsetY: actor.y - this.y };
  }

  release(): void {
    const { grip, down } = this;
    this.down = false;
    this.grip = undefined;
    if (grip?.actor.dragged) {
      grip.actor.dragged = false;
    } else if (down && this.onStage) {
      const actor = actorAt(this.runtime, this.x, this.y);
      if (actor.draggable) this.click(actor);
    }
  }

  private click(actor: Actor): void {
    startOwnHats(actor, 'click', undefined, this.runtime.trace.because({ kind: 'click', on: actor }));
  }

  private drag({ actor, pressedX, pressedY, offsetX, offsetY }: Grip): void {
    if (!actor.dragged) {
      if (Math.max(Math.abs(this.x - pressedX), Math.abs(this.y - pressedY)) <= DRAG_DISTANCE) return;
      actor.dragged = true;
      this.runtime.cast.shiftLayer(actor, Infinity);
    }
    place(actor, this.x + offsetX, this.y + offsetY);
  }
}
