import { signal } from '@preact/signals';
import { copy, cut, duplicate, nudge, paste, remove, selectAll } from './arranging.ts';
import type { Easel, Press } from './easel.ts';
import { kit } from './kit.ts';
import { Point, PointText } from './paper.ts';
import { deleteCorner } from './tools/reshape.ts';
import { typeIn } from './tools/text.ts';
import { tools } from './tools/tools.ts';

const MOUSE_REACH = 10;
const FINGER_REACH = 20;
const PEN_STEP_PIXELS = 8;
const MIDDLE_BUTTON = 1;

const ARROWS = new Map([
  ['ArrowLeft', new Point(-1, 0)],
  ['ArrowRight', new Point(1, 0)],
  ['ArrowUp', new Point(0, -1)],
  ['ArrowDown', new Point(0, 1)],
]);

const SHORTCUTS = new Map<string, (easel: Easel) => void>([
  ['a', selectAll],
  ['c', copy],
  ['x', cut],
  ['v', paste],
  ['d', duplicate],
]);

/** Turns the mouse, fingers and keys on the board into the easel's strokes. */
export class Hands {
  /** Where the tool is. Arrow keys move it too, so that every tool works without a mouse. */
  readonly pen = signal<{ point: Point; byKeys: boolean } | undefined>(undefined);
  private readonly easel: Easel;
  private readonly board: HTMLElement;
  /** The pointers that are down, and where they are on the board. */
  private readonly down = new Map<number, Point>();
  private isPanning = false;

  /** `editor` holds the board and the tools around it. */
  constructor(easel: Easel, board: HTMLElement, editor: HTMLElement, life: AbortSignal) {
    const options = { signal: life };
    this.easel = easel;
    this.board = board;
    board.addEventListener('pointerdown', (event) => this.press(event), options);
    board.addEventListener('pointermove', (event) => this.move(event), options);
    board.addEventListener('pointerup', (event) => this.lift(event), options);
    board.addEventListener('lostpointercapture', (event) => this.lift(event), options);
    board.addEventListener('pointerleave', () => (this.pen.value = undefined), options);
    board.addEventListener('dblclick', (event) => this.doubleClick(event), options);
    board.addEventListener('wheel', (event) => this.wheel(event), { ...options, passive: false });
    editor.addEventListener(
      'keydown',
      (event) => this.takes(event) && this.key(event) && event.preventDefault(),
      options,
    );
    board.addEventListener('blur', () => this.down.size === 0 && easel.release(), options);
  }

  private spotOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.board.getBoundingClientRect();
    return new Point(clientX - left, clientY - top);
  }

  private pressAt(point: Point, shift: boolean, pixels = MOUSE_REACH): Press {
    return { point, shift, reach: pixels / this.easel.camera.zoom.value };
  }

  private pressOf(event: MouseEvent): Press {
    const isFinger = event instanceof PointerEvent && event.pointerType === 'touch';
    const point = this.easel.camera.fromScreen(this.spotOf(event));
    return this.pressAt(point, event.shiftKey, isFinger ? FINGER_REACH : MOUSE_REACH);
  }

  private press(event: PointerEvent): void {
    if (event.button > MIDDLE_BUTTON) return;
    this.board.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, this.spotOf(event));
    this.isPanning = this.down.size > 1 || event.button === MIDDLE_BUTTON;
    if (this.isPanning) this.easel.cancel();
    else this.easel.press(tools[kit.tool.value].use, this.pressOf(event));
  }

  private move(event: PointerEvent): void {
    if (this.isPanning) return this.pan(event);
    if (this.down.has(event.pointerId)) this.down.set(event.pointerId, this.spotOf(event));
    this.pen.value = { point: this.pressOf(event).point, byKeys: false };
    const passed = event.getCoalescedEvents?.() ?? [];
    for (const each of passed.length > 0 ? passed : [event]) this.easel.move(this.pressOf(each));
  }

  /** Two fingers, or the middle button. */
  private pan(event: PointerEvent): void {
    const { camera } = this.easel;
    const [before, now] = [this.down.get(event.pointerId), this.spotOf(event)];
    if (!before) return;
    const [, other] = [...this.down].find(([id]) => id !== event.pointerId) ?? [];
    this.down.set(event.pointerId, now);
    camera.panBy(before.subtract(now).divide(this.down.size));
    if (!other || before.equals(other)) return;
    camera.zoomBy(now.getDistance(other) / before.getDistance(other), camera.fromScreen(now.add(other).divide(2)));
  }

  private lift(event: PointerEvent): void {
    if (!this.down.delete(event.pointerId)) return;
    this.isPanning &&= this.down.size > 0;
    this.easel.release();
  }

  private doubleClick(event: MouseEvent): void {
    const leaf = kit.tool.value === 'select' && this.easel.leafAt(this.pressOf(event));
    if (!(leaf instanceof PointText)) return;
    kit.tool.value = 'text';
    typeIn(this.easel, leaf);
  }

  /** A pinch on a touchpad comes as a wheel with Ctrl. */
  private wheel(event: WheelEvent): void {
    const { camera } = this.easel;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) camera.zoomBy(1.003 ** -event.deltaY, this.pressOf(event).point);
    else camera.panBy(new Point(event.deltaX, event.deltaY));
  }

  /** A tool or colour that was just clicked has the focus, yet Delete and the shortcuts still mean the selection. */
  private takes({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (target === this.board) return true;
    return !(target instanceof HTMLTextAreaElement) && (ctrlKey || metaKey || key === 'Delete' || key === 'Backspace');
  }

  /** Returns whether the key had a meaning. */
  private key({ key, shiftKey, ctrlKey, metaKey, repeat }: KeyboardEvent): boolean {
    const { easel } = this;
    const arrow = ARROWS.get(key);
    if (ctrlKey || metaKey) {
      const shortcut = SHORTCUTS.get(key.toLowerCase());
      if (shortcut && !easel.isDrawing) {
        // The arrows now move what this selects.
        this.pen.value = undefined;
        shortcut(easel);
      }
      return shortcut !== undefined;
    }
    if (arrow) this.step(arrow, shiftKey);
    else if (key === ' ' || key === 'Enter') this.tap(key, shiftKey, repeat);
    else if (key === 'Escape') this.letGo();
    else if (key !== 'Delete' && key !== 'Backspace') return false;
    else if (!easel.isDrawing) (easel.corner.value ? deleteCorner : remove)(easel);
    return true;
  }

  private letGo(): void {
    this.easel.cancel();
    this.easel.select([]);
  }

  private placePen(by: Point): Point {
    const { camera } = this.easel;
    const spot = camera.toScreen(this.pen.value?.point ?? camera.centre.value).add(by);
    const point = camera.fromScreen(Point.min(Point.max(spot, new Point(0, 0)), camera.size.value));
    this.pen.value = { point, byKeys: true };
    return point;
  }

  /** Arrows move what was selected by hand, and otherwise the pen. */
  private step(arrow: Point, shift: boolean): void {
    const { easel } = this;
    const nudges = kit.tool.value === 'select' && easel.selection.value.length > 0 && !this.pen.value?.byKeys;
    if (nudges && !easel.isDrawing) nudge(easel, arrow.multiply(shift ? 10 : 1));
    else easel.move(this.pressAt(this.placePen(arrow.multiply(shift ? 1 : PEN_STEP_PIXELS)), false));
  }

  /** Space puts the pen down, or lifts it. Enter is a click. */
  private tap(key: string, shift: boolean, repeat: boolean): void {
    const { easel } = this;
    if (repeat) return;
    if (easel.isDrawing) return easel.release();
    easel.press(tools[kit.tool.value].use, this.pressAt(this.placePen(new Point(0, 0)), shift));
    if (key === 'Enter') easel.release();
  }
}
