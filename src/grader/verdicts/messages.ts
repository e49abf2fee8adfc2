import { defineMessages } from '../../messages/index.ts';

export const say = defineMessages('verdicts', {
  'for-a-person': 'This one is for your teacher to judge.',
});
