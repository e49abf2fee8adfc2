import * as Blockly from 'blockly/core';

/** Changes the view without it counting as something that the user did. */
export function quietly<Result>(change: () => Result): Result {
  Blockly.Events.disable();
  try {
    return change();
  } finally {
    Blockly.Events.enable();
  }
}
