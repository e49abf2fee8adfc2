import {
  choices,
  command,
  field,
  hat,
  menu,
  message,
  messageField,
  number,
  type Category,
} from '../src/compiler/index.ts';
import { broadcast, waitForThreads } from '../src/runtime/index.ts';
import { KEYS } from './keys.ts';
import { isTouching, TOUCHABLES } from './sensing.ts';

const whenFlagClicked = hat({
  opcode: 'event_whenflagclicked',
  text: 'when green flag clicked',
  icon: { name: 'flag', replaces: 'green flag' },
  help: 'Starts this script when the green flag is clicked.',
  trigger: 'flag',
});

const whenKeyPressed = hat({
  opcode: 'event_whenkeypressed',
  text: 'when [KEY_OPTION] key pressed',
  inputs: { KEY_OPTION: field(KEYS) },
  help: 'Starts this script when a key goes down, and again and again while it is held.',
  facts: { reads: ['keys'] },
  trigger: 'key',
});

const whenSpriteClicked = hat({
  opcode: 'event_whenthisspriteclicked',
  text: 'when this sprite clicked',
  help: 'Starts this script when the sprite, or this clone of it, is clicked.',
  palette: 'sprite',
  facts: { reads: ['mouse'] },
  trigger: 'click',
});

const whenStageClicked = hat({
  opcode: 'event_whenstageclicked',
  text: 'when stage clicked',
  help: 'Starts this script when the stage is clicked where there is no sprite.',
  palette: 'stage',
  facts: { reads: ['mouse'] },
  trigger: 'click',
});

const whenBackdropSwitches = hat({
  opcode: 'event_whenbackdropswitchesto',
  text: 'when backdrop switches to [BACKDROP]',
  inputs: { BACKDROP: field([{ from: 'backdrops' }]) },
  help: 'Starts this script when the stage changes to this picture.',
  facts: { reads: ['backdrop'] },
  trigger: 'backdrop',
});

const whenGreaterThan = hat({
  opcode: 'event_whengreaterthan',
  text: 'when [WHENGREATERTHANMENU] > [VALUE]',
  inputs: { WHENGREATERTHANMENU: field(choices(['LOUDNESS', 'loudness'], ['TIMER', 'timer'])), VALUE: number(10) },
  help: 'Starts this script when the timer, or the noise at the microphone, goes above a number.',
  facts: { reads: ['time'] },
  trigger: 'test',
  run({ runtime }, name, limit) {
    const measure = name.toLowerCase();
    if (measure === 'timer') return runtime.clock.timer > limit;
    return measure === 'loudness' && runtime.loudness() > limit;
  },
});

const whenReceived = hat({
  opcode: 'event_whenbroadcastreceived',
  text: 'when I receive [BROADCAST_OPTION]',
  inputs: { BROADCAST_OPTION: messageField() },
  help: 'Starts this script when any script broadcasts this message.',
  trigger: 'message',
});

const send = command({
  opcode: 'event_broadcast',
  text: 'broadcast [BROADCAST_INPUT]',
  inputs: { BROADCAST_INPUT: message() },
  help: 'Sends a message to every sprite and clone, and goes straight on.',
  facts: { sends: 'message', idles: true },
  run: (sprite, name) => void broadcast(sprite, name),
});

const sendAndWait = command({
  opcode: 'event_broadcastandwait',
  text: 'broadcast [BROADCAST_INPUT] and wait',
  inputs: { BROADCAST_INPUT: message() },
  help: 'Sends a message, and waits until every script that it starts has finished.',
  facts: { sends: 'message', waits: 'turns', idles: true },
  run: (sprite, name) => waitForThreads(sprite, broadcast(sprite, name)),
});

const whenTouching = hat({
  opcode: 'event_whentouchingobject',
  text: 'when this sprite touches [TOUCHINGOBJECTMENU]',
  inputs: { TOUCHINGOBJECTMENU: menu('event_touchingobjectmenu', 'TOUCHINGOBJECTMENU', TOUCHABLES) },
  help: 'Starts this script when the sprite begins to touch something.',
  palette: 'none',
  facts: { reads: ['touch'] },
  trigger: 'test',
  run: (sprite, name) => isTouching(sprite, name),
});

export const events: Category = {
  id: 'events',
  name: 'Events',
  colours: ['#ffbf00', '#e6ac00', '#cc9900'],
  groups: [
    [whenFlagClicked, whenKeyPressed, whenSpriteClicked, whenStageClicked, whenBackdropSwitches],
    [whenGreaterThan],
    [whenReceived, send, sendAndWait],
    [whenTouching],
  ],
};
