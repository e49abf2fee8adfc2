import { defineMessages, wordingOf } from '../messages/index.ts';

const message = defineMessages('stage', {
  stage: 'Stage',
  owned: '{sprite}: {name}',
  answer: 'Your answer',
  send: 'Send answer',
  'close-notice': 'Close this message',
  says: '{sprite} says',
  thinks: '{sprite} thinks',
  'set-up': 'Set up {name}',
  'list-empty': '(empty)',
  'list-length': 'length {count}',
  'list-item': 'Item {position} of {name}',
  'list-add': 'Add an item to {name}',
  'list-delete': 'Delete item {position}',
});

export const wording = wordingOf(message);
