import { defineMessages } from '../messages/index.ts';
import { wording } from '../ui/index.ts';

const message = defineMessages('replay', {
  replay: 'Replay',
  'close-replay': 'Close the replay',
  play: 'Play',
  pause: 'Pause',
  'play-again': 'Watch again',
  time: 'Time in the replay',
  seconds: '{seconds, number, ::.0} s',
  watching: 'I watch your game.',
  restart: 'Green flag',
  look: 'Look!',
});

export const text = wording(message);
