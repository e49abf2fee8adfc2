import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('assignments', {
  unknown: 'There is no assignment "{id}". The assignments are: {known}.',
});
