import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.state', {
    undo: 'Undo',
    undone: 'Undone: {step}',
    redone: 'Redone: {step}',
  }),
);
