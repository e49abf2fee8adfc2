import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.tools', {
    tools: 'Tools',
    find: 'Find',
    backpack: 'Backpack',
    debugger: 'Debug',
    javascript: 'Show code',
    close: 'Back to the blocks',
  }),
);
