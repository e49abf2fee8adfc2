import { defineMessages } from '../../messages/index.ts';

export const message = defineMessages('editor.code-view', {
  about: 'These blocks as JavaScript, to read. Click a line to see its block.',
  code: 'JavaScript',
  shared: 'For all sprites',
  own: 'For this sprite only',
  loose: 'These blocks have no hat, so nothing starts them.',
  unknown: 'Unknown block: {opcode}',
  'more-items': 'and {count} more',
});
