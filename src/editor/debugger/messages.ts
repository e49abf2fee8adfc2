import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.debugger', {
    pause: 'Pause',
    resume: 'Play on',
    'next-block': 'Next block',
    'next-frame': 'Next frame',
    running: 'To stop at a block, right-click it or hold a finger on it, and choose “Pause here”.',
    paused: 'Paused after frame {frame, number}.',
    waiting: 'Waiting for the next block to run.',
    held: '{name} is about to run this block:',
    slow: 'Slow motion',
    outlines: 'Show what counts as touching',
    breakpoints: 'Pauses at',
    remove: 'Do not pause at {words}',
    'look-at': 'Look at',
    stage: 'Stage',
    clone: '{name}, clone {number}',
    x: 'x',
    y: 'y',
    direction: 'direction',
    size: 'size',
    costume: 'costume',
    backdrop: 'backdrop',
    visible: 'shown',
    own: 'Its own variables',
    shared: 'Variables for all sprites',
    items: '{count, plural, =0 {empty} one {# item: {items}} other {# items: {items}}}',
  }),
);
