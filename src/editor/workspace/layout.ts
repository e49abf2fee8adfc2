import type * as Blockly from 'blockly/core';
import type { Slot } from './vocabulary.ts';

/** A part of a block's face: a word, picture or menu, or a place for other blocks. */
export type Piece =
  | { readonly field: Blockly.Field; readonly name?: string }
  | { readonly slot: Slot; readonly name: string };

/** Blockly hangs each field on the input that follows it. */
export function layOut(block: Blockly.Block, pieces: readonly Piece[]): void {
  const waiting: { field: Blockly.Field; name?: string }[] = [];
  const hangOn = (input: Blockly.Input): void => {
    for (const { field, name } of waiting.splice(0)) input.appendField(field, name);
  };
  for (const piece of pieces) {
    if ('field' in piece) waiting.push(piece);
    else if (piece.slot === 'stack') {
      if (waiting.length > 0) hangOn(block.appendDummyInput());
      block.appendStatementInput(piece.name);
    } else {
      // Zelos draws a slot as the first type that it takes, and as round if it takes any.
      hangOn(block.appendValueInput(piece.name).setCheck(piece.slot === 'condition' ? 'Boolean' : null));
    }
  }
  if (waiting.length > 0) hangOn(block.appendDummyInput());
}
