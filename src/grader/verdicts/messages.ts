import { defineMessages } from '../../messages/index.ts';

export const say = defineMessages('verdicts', {
  'for-a-person': 'This one is for a person to judge.',
  'out-of-budget': 'This game is so busy that I could not finish trying this. A person will have to look.',
  'out-of-memory':
    'This game takes so much memory, with its clones, lists or texts, that I could not finish trying this. A person will have to look.',
  'blocked-by': '{finding} There are blocks for it, but I cannot try them until this works: "{item}".',
  'all-parts': 'Every part of this works.',
});
