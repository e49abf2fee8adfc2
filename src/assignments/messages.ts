import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('assignments', {
  unknown: 'There is no assignment "{id}". The assignments are: {known}.',
  'not-an-assignment': 'This is not a Blockstage assignment, or a part of it is missing. Get its file or link again.',
  newer: 'This assignment was made with a newer Blockstage.',
});
