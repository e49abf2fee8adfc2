import * as Blockly from 'blockly/core';
import { render, type VNode } from 'preact';

export interface Picker {
  draw(content: VNode): void;
}

/** Opens a bubble under a field, in its block's colour. One that leaves the keyboard alone lets typing go on. */
export function openPicker(
  field: Blockly.Field,
  content: VNode,
  options: { takesKeyboard: boolean; onClose: () => void },
): Picker {
  const holder = document.createElement('div');
  holder.className = 'picker';
  if (!options.takesKeyboard) holder.addEventListener('pointerdown', (event) => event.preventDefault());
  Blockly.DropDownDiv.clearContent();
  Blockly.DropDownDiv.getContentDiv().append(holder);
  render(content, holder);

  const block = field.getSourceBlock() as Blockly.BlockSvg;
  const owner = block.getParent() ?? block;
  Blockly.DropDownDiv.setColour(owner.getColour(), owner.getColourTertiary());
  const close = (): void => {
    render(null, holder);
    options.onClose();
  };
  Blockly.DropDownDiv.showPositionedByField(field, close, undefined, options.takesKeyboard);
  return { draw: (next) => render(next, holder) };
}
