import { defineMessages, wordingOf } from '../messages/index.ts';

const message = defineMessages('player', {
  play: 'Play',
  go: 'Go',
  stop: 'Stop',
  'full-screen': 'Full screen',
  loading: 'Loading…',
  'needs-scripts': 'This game needs JavaScript. Open the file in a web browser.',
  failed: 'The game could not go on: {cause}',
});

export const wording = wordingOf(message);
