import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const message = defineMessages('editor.backpack', {
  about: 'Drag a script here to keep it for any project in this browser. Click one to add it to the sprite.',
  kept: 'Put in the backpack',
  failed: 'The backpack could not be changed',
  added: 'Added blocks from the backpack',
  remove: 'Take out: {name}',
  removed: 'Taken out of the backpack',
  undo: 'Undo',
});

export const text = wording(message);
