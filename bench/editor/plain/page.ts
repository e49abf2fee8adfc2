// Blockly as it comes, with one screenful of simple blocks and nothing else: the least that an editor on it can cost.
// Its blocks and its mark are named as the editor's are, so that the same scenes play on both.
import * as Blockly from 'blockly/core';
import * as english from 'blockly/msg/en';

const SCRIPT_ROWS = 18;
const PALETTE_ROWS = 12;
const SETTLED_MS = 1000;

const command = (type: string, message0: string) => ({
  type,
  message0,
  args0: [{ type: 'input_value', name: 'AMOUNT' }],
  inputsInline: true,
  previousStatement: null,
  nextStatement: null,
  colour: 210,
});
const inputs = { AMOUNT: { shadow: { type: 'number' } } };

function moves(count: number): Blockly.serialization.blocks.State {
  return { type: 'motion_movesteps', inputs, ...(count > 1 && { next: { block: moves(count - 1) } }) };
}

Blockly.setLocale(Object.fromEntries(Object.entries(english).filter(([, words]) => typeof words === 'string')));
Blockly.common.defineBlocksWithJsonArray([
  command('motion_movesteps', 'move %1 steps'),
  command('motion_turnleft', 'turn %1 degrees'),
  { type: 'number', message0: '%1', args0: [{ type: 'field_number', name: 'NUM', value: 10 }], output: null },
]);

const offered = Array.from({ length: PALETTE_ROWS }, () => ({ kind: 'block', type: 'motion_turnleft', inputs }));
const workspace = Blockly.inject(document.querySelector('.workspace')!, {
  renderer: 'zelos',
  toolbox: { kind: 'flyoutToolbox', contents: offered },
  move: { scrollbars: true },
  zoom: { startScale: 0.75 },
  media: 'data:,',
  sounds: false,
});
Blockly.serialization.blocks.append({ ...moves(SCRIPT_ROWS), x: 40, y: 40 }, workspace);

const mark = document.querySelector<HTMLElement>('.save-mark')!;
let settling = 0;
workspace.addChangeListener((event) => {
  if (event.isUiEvent || workspace.isDragging()) return;
  mark.dataset.state = 'saving';
  clearTimeout(settling);
  settling = window.setTimeout(() => (mark.dataset.state = 'saved'), SETTLED_MS);
});
