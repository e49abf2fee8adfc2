import * as Blockly from 'blockly/core';
import { PROTOTYPE } from '../edits/custom-blocks.ts';

export function isInPrototype(block: Blockly.Block): boolean {
  return block.type === PROTOTYPE || block.getParent()?.type === PROTOTYPE;
}

/** A block of the palette, or an argument in a definition's hat, stays where it is and gives a copy to drag. */
export class CopyingDrag extends Blockly.dragging.BlockDragStrategy {
  protected override getTargetBlock(): Blockly.BlockSvg {
    const { block } = this;
    if (block.type === PROTOTYPE) return block.getParent() ?? block;
    if (block.isShadow() || !(block.isInFlyout || isInPrototype(block))) return super.getTargetBlock();

    const state = Blockly.serialization.blocks.save(block, { saveIds: false })!;
    const workspace = block.workspace.targetWorkspace ?? block.workspace;
    const copy = Blockly.serialization.blocks.append(state, workspace) as Blockly.BlockSvg;
    this.positionNewBlock(block, copy);
    copy.setDragging(true);
    return copy;
  }

  /** Blockly would focus the block at each step of putting it down, and each time the browser lays out all that moved. */
  override endDrag(event: PointerEvent | KeyboardEvent | undefined, disposition: Blockly.DragDisposition): void {
    const manager = Blockly.getFocusManager();
    manager.focusNode = () => {};
    try {
      super.endDrag(event, disposition);
    } finally {
      Reflect.deleteProperty(manager, 'focusNode');
    }
    // The dragger focuses it next.
    Blockly.renderManagement.triggerQueuedRenders();
  }
}

/** Lets a file's blocks load as they are, and keeps the user's to the slots that fit them. */
export class SlotChecker extends Blockly.ConnectionChecker {
  override doTypeChecks(a: Blockly.Connection, b: Blockly.Connection): boolean {
    const isLoading = !Blockly.Events.isEnabled();
    return isLoading || super.doTypeChecks(a, b);
  }

  override doDragChecks(a: Blockly.RenderedConnection, b: Blockly.RenderedConnection, distance: number): boolean {
    // Blocks that are about to be deleted must not take along a script that lies behind the palette.
    if (a.getSourceBlock().getRootBlock().getSvgRoot().classList.contains('blocklyDraggingDelete')) return false;
    const held = b.targetBlock();
    if (isInPrototype(b.getSourceBlock()) || (held && isInPrototype(held))) return false;
    return super.doDragChecks(a, b, distance);
  }
}
