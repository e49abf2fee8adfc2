import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

const message = defineMessages('editor.check', {
  check: 'Check my work',
  stop: 'Stop checking',
  invitation: 'I will play your game and tell you what works.',
  promise: 'Check as often as you like. It never changes your project.',
  broken: 'I could not finish checking. That is no fault of your game. {cause}',
  'not-loaded': 'The checker could not be loaded. Check the connection and try again.',
  stale: 'You have changed your project since this check.',

  'of-points': 'of {possible, plural, one {# point} other {# points}}',
  starting: 'Getting ready…',
  playing: 'Playing your game… {done, number} of {count, number}',
  stopped: 'Stopped before the end.',
  perfect: 'Everything works. Well done!',
  'nothing-wrong': 'I found nothing to fix.',
  'to-fix': '{count, plural, one {Just one thing} other {# things}} to fix.',
  pending: '{pending, plural, one {# more point waits} other {# more points wait}} for a closer look.',

  next: 'Fix this next',
  scored: 'For points',
  required: 'Also needed',
  bonus: 'Bonus',
  pass: 'Works',
  fail: 'Not yet',
  review: 'Not sure',
  unearned: 'Not earned yet',
  waiting: 'Not checked yet',
  fixed: 'Fixed!',
  fraction: '{points, number}/{possible, number}',
  hint: '{shown, plural, =0 {Give me a hint} other {Another hint}}',
  'no-more-hints': 'No more hints',
  watch: 'Watch',
  'blocks-in': 'Blocks in {sprite}',
  advice: 'Tips',
  'advice-note': 'These cost no points.',
  'show-me': 'Show me',
});

export const text = wording(message);
