import { command, field, hat, predicate, reporter, type Category } from '../src/compiler/index.ts';

// None is in the palette as it stands: the editor offers a call for each definition, with that one's own wording.

/** Its input `custom_block` holds a `procedures_prototype`, which has the signature. */
const definition = hat({
  opcode: 'procedures_definition',
  text: 'define',
  help: 'Says what a block of your own does.',
  palette: 'none',
  facts: { custom: 'definition' },
});

const call = command({
  opcode: 'procedures_call',
  text: 'my block',
  help: 'Runs the blocks under its "define" hat, and then goes on.',
  palette: 'none',
  facts: { custom: 'call' },
  emit: (code) => code.callCustom(),
});

const valueArgument = reporter({
  opcode: 'argument_reporter_string_number',
  text: '[VALUE]',
  inputs: { VALUE: field([]) },
  help: 'The number or text that your block was given.',
  palette: 'none',
  facts: { custom: 'argument' },
  emit: (code) => code.argument(code.field('VALUE')),
});

const conditionArgument = predicate({
  opcode: 'argument_reporter_boolean',
  text: '[VALUE]',
  inputs: { VALUE: field([]) },
  help: 'The test that your block was given.',
  palette: 'none',
  facts: { custom: 'argument' },
  emit: (code) => code.argument(code.field('VALUE')),
});

export const myBlocks: Category = {
  id: 'my-blocks',
  name: 'My Blocks',
  colours: ['#ff6680', '#ff4d6a', '#ff3355'],
  groups: [[definition, call, valueArgument, conditionArgument]],
};
