import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.stage', {
    stage: 'Stage',
    go: 'Go',
    stop: 'Stop',
    'screen-keys': 'Keys on the screen',
    key: '{name} key',
    paused: 'Paused',
    turbo: 'Turbo mode',
    'turbo-on': 'Turbo',
    controls: 'Controls',
    small: 'Small stage',
    'full-screen': 'Full screen',
    'leave-full-screen': 'Leave full screen',
    fault: 'The game had to stop',
  }),
);
