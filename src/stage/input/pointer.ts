import {
  actorAt,
  place,
  STAGE_HEIGHT,
  STAGE_WIDTH,
  type Actor,
  type InputEvent,
  type Runtime,
} from '../../runtime/index.ts';
import type { StageEditing } from '../types.ts';

type Point = readonly [x: number, y: number];

/** Far enough that a hasty click in a game does not move the sprite. */
const DRAG_DISTANCE = 6;

interface Surface {
  /** The picture, under the monitors. */
  readonly element: HTMLElement;
  runtime(): Runtime | undefined;
  editing(): StageEditing | undefined;
  send(event: InputEvent): void;
}

/** The editor's hold on a sprite. One that is draggable in play is moved by the runtime instead. */
class Grip {
  private readonly actor: Actor;
  private readonly editing: StageEditing;
  private readonly from: Point;
  private readonly offset: Point;
  private isDragging = false;

  constructor(actor: Actor, [x, y]: Point, editing: StageEditing) {
    this.actor = actor;
    this.editing = editing;
    this.from = [x, y];
    this.offset = [actor.x - x, actor.y - y];
  }

  move([x, y]: Point): void {
    const { actor } = this;
    this.isDragging ||= Math.hypot(x - this.from[0], y - this.from[1]) > DRAG_DISTANCE;
    if (!this.isDragging || actor.draggable || actor.deleted) return;
    actor.dragged = true;
    actor.runtime.cast.shiftLayer(actor, Infinity);
    place(actor, Math.round(x + this.offset[0]), Math.round(y + this.offset[1]));
  }

  drop(): void {
    const { actor, editing } = this;
    if (!this.isDragging || actor.deleted) return;
    const { id } = actor.family.target;
    if (!actor.draggable) {
      actor.dragged = false;
      if (!actor.isClone) editing.moveSprite(id, actor.x, actor.y);
    }
    editing.pickSprite(id);
  }
}

/** Sends the mouse, or the first finger, to the game. In the editor it also drags and picks sprites. */
export function listenToPointer(surface: Surface, signal: AbortSignal): void {
  const { element } = surface;
  let last: Point = [0, 0];
  let isDown = false;
  let grip: Grip | undefined;

  function locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = element.getBoundingClientRect();
    if (width > 0)
      last = [((clientX - left) / width - 0.5) * STAGE_WIDTH, (0.5 - (clientY - top) / height) * STAGE_HEIGHT];
    return last;
  }

  function spriteAt([x, y]: Point): Actor | undefined {
    const runtime = surface.runtime();
    const actor = runtime && actorAt(runtime, Math.round(x), Math.round(y));
    return actor?.isStage ? undefined : actor;
  }

  function press(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    release();
    const point = locate(event);
    const editing = surface.editing();
    const sprite = editing && spriteAt(point);
    grip = sprite && new Grip(sprite, point, editing);
    isDown = true;
    element.setPointerCapture(event.pointerId);
    surface.send({ mouse: point, down: true });
  }

  function move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const point = locate(event);
    grip?.move(point);
    surface.send({ mouse: point });
  }

  function release(): void {
    if (!isDown) return;
    isDown = false;
    surface.send({ mouse: last, down: false });
    grip?.drop();
    grip = undefined;
  }

  function pick(event: MouseEvent): void {
    const sprite = spriteAt(locate(event));
    if (sprite) surface.editing()?.pickSprite(sprite.family.target.id);
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('lostpointercapture', release, { signal });
  element.addEventListener('dblclick', pick, { signal });
  // A long press is play, not a request for the browser's menu.
  element.addEventListener('contextmenu', (event) => isDown && event.preventDefault(), { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', (event) => event.isPrimary && release(), { signal });
  addEventListener('blur', release, { signal });
}
