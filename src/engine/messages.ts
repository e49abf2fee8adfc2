import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('engine', {
  'unknown-blocks': 'Blocks that Blockstage does not have are kept, but do nothing: {opcodes}.',
});
