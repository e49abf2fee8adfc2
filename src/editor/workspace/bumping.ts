import * as Blockly from 'blockly/core';

// oxlint-disable-next-line typescript/unbound-method -- It is called on a block below.
const { bumpNeighbours } = Blockly.BlockSvg.prototype;

// Blockly pushes scripts apart whenever it draws one, which would rearrange a project that is only looked at.
Blockly.BlockSvg.prototype.bumpNeighbours = () => {};

/** A block that is dropped on a slot which it does not fit is nudged off it, so that it does not look joined. */
export function bumpWhatIsDropped(workspace: Blockly.WorkspaceSvg): void {
  workspace.addChangeListener((event) => {
    if (!(event instanceof Blockly.Events.BlockDrag) || event.isStart) return;
    const block = workspace.getBlockById(event.blockId ?? '');
    if (!block || block.getParent()) return;
    Blockly.Events.setGroup(event.group);
    bumpNeighbours.call(block);
    Blockly.Events.setGroup(false);
  });
}
