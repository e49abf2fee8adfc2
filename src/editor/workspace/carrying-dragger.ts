import * as Blockly from 'blockly/core';
import { render } from '../../messages/index.ts';
import type { Script } from '../../project/index.ts';
import { toast } from '../../ui/index.ts';
import { BACKPACK, keepScripts } from '../backpack/backpack.ts';
import { deliver, parcelOf } from '../edits/carrying.ts';
import { newId } from '../edits/ids.ts';
import { freePlace } from '../edits/places.ts';
import { targetOf } from '../edits/targets.ts';
import { edit, project, target } from '../state/store.ts';
import { readScript } from './from-blockly.ts';
import { message } from './messages.ts';

type Coordinate = Blockly.utils.Coordinate;

function handOver(script: Script, receiverId: string): void {
  const parcel = parcelOf(target.peek(), script);
  if (receiverId === BACKPACK) return void keepScripts(parcel);
  const receiver = targetOf(project.peek(), receiverId);
  const label = message('copied-to', { name: receiver.name });
  edit(label, (before) => deliver(before, receiverId, parcel, freePlace(receiver), newId()));
  toast(render(label));
}

/** Copies blocks to whatever has `data-takes-blocks`. Blocks let go anywhere outside the workspace go back. */
export class CarryingDragger extends Blockly.dragging.Dragger {
  private receiver: HTMLElement | undefined;
  /** Measured once, since asking makes the browser lay the page out. */
  private readonly area = this.draggable.workspace.getInjectionDiv().getBoundingClientRect();

  override onDragStart(event?: PointerEvent | KeyboardEvent): Blockly.IDraggable {
    if (event instanceof PointerEvent) this.showDragging(true);
    return super.onDragStart(event);
  }

  override onDrag(event: PointerEvent | KeyboardEvent | undefined, delta: Coordinate): void {
    if (event instanceof PointerEvent && this.draggable instanceof Blockly.BlockSvg) {
      const { clientX, clientY } = event;
      const under = document.elementsFromPoint(clientX, clientY);
      this.offerTo(under.map((each) => each.closest<HTMLElement>('[data-takes-blocks]')).find(Boolean) ?? undefined);
      // Snapping goes by this, and Blockly would set it only after it has looked for a place to snap.
      this.draggable.setDeleteStyle(
        this.wouldDeleteDraggable(new Blockly.utils.Coordinate(clientX, clientY), this.draggable),
      );
    }
    super.onDrag(event, delta);
  }

  override onDragEnd(event?: PointerEvent | KeyboardEvent): void {
    const receiverId = this.receiver?.dataset.takesBlocks;
    const { x, y } = this.startLoc;
    const isCarried = receiverId !== undefined && this.draggable instanceof Blockly.BlockSvg;
    const script = isCarried && { ...readScript(this.draggable as Blockly.BlockSvg), x, y };
    this.offerTo(undefined);
    this.showDragging(false);
    super.onDragEnd(event);
    if (script) queueMicrotask(() => handOver(script, receiverId));
  }

  protected override shouldReturnToStart(at: Coordinate): boolean {
    return !this.revertShouldDelete && this.isOutside(at);
  }

  protected override wouldDeleteDraggable(at: Coordinate, dragged: Blockly.IDraggable & Blockly.IDeletable): boolean {
    return this.isOutside(at) ? this.revertShouldDelete : super.wouldDeleteDraggable(at, dragged);
  }

  /** The column of categories counts as the palette. */
  private isOutside({ x, y }: Coordinate): boolean {
    const { left, right, top, bottom } = this.area;
    const hasPalette = this.draggable.workspace.getFlyout()?.getWidth() !== 0;
    return x > right || y < top || y > bottom || (x < left && !hasPalette);
  }

  private showDragging(isDragging: boolean): void {
    document.querySelector('.work-area')?.toggleAttribute('data-dragging', isDragging);
  }

  private offerTo(receiver: HTMLElement | undefined): void {
    if (receiver === this.receiver) return;
    this.receiver?.removeAttribute('data-receiving');
    receiver?.toggleAttribute('data-receiving', true);
    this.receiver = receiver;
  }
}
