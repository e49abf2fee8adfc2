import {
  choices,
  colour,
  command,
  field,
  menu,
  predicate,
  reporter,
  text,
  type Category,
  type Choices,
} from '../src/compiler/index.ts';
import type { Value } from '../src/project/index.ts';
import {
  named,
  toColour,
  touchedMember,
  touchesColour,
  touchesEdge,
  touchesPoint,
  type Actor,
} from '../src/runtime/index.ts';
import { KEYS } from './keys.ts';
import { MOUSE, MOUSE_OR_SPRITE, placeNamed } from './places.ts';

const EDGE = '_edge_';
const STAGE = '_stage_';
/** What Scratch gives as the distance to nothing. */
const FAR_AWAY = 10_000;
/** Scratch's limit for the legacy `loud?`. */
const LOUD = 10;
const DAY_MS = 86_400_000;

export const TOUCHABLES: Choices = [...choices([MOUSE, 'mouse-pointer'], [EDGE, 'edge']), { from: 'other-sprites' }];

type Readings<Subject> = ReadonlyMap<string, (subject: Subject) => Value>;

const STAGE_PROPERTIES: Readings<Actor> = new Map<string, (stage: Actor) => Value>([
  ['backdrop #', (stage) => stage.costumeIndex + 1],
  ['background #', (stage) => stage.costumeIndex + 1],
  ['backdrop name', (stage) => stage.costume.name],
  ['volume', (stage) => stage.volume],
]);

const SPRITE_PROPERTIES: Readings<Actor> = new Map<string, (sprite: Actor) => Value>([
  ['x position', (sprite) => sprite.x],
  ['y position', (sprite) => sprite.y],
  ['direction', (sprite) => sprite.direction],
  ['costume #', (sprite) => sprite.costumeIndex + 1],
  ['costume name', (sprite) => sprite.costume.name],
  ['size', (sprite) => sprite.size],
  ['volume', (sprite) => sprite.volume],
]);

const DATE_PARTS: Readings<Date> = new Map([
  ['YEAR', (date) => date.getUTCFullYear()],
  ['MONTH', (date) => date.getUTCMonth() + 1],
  ['DATE', (date) => date.getUTCDate()],
  ['DAYOFWEEK', (date) => date.getUTCDay() + 1],
  ['HOUR', (date) => date.getUTCHours()],
  ['MINUTE', (date) => date.getUTCMinutes()],
  ['SECOND', (date: Date) => date.getUTCSeconds()],
]);

/** Passes on whether something was touched, and in traced mode notes it as a cause. */
function touched(
  { runtime: { trace } }: Actor,
  thing: Actor | 'edge' | 'mouse' | 'colour' | false | undefined,
): boolean {
  if (thing && trace.detailed) trace.sensed({ kind: 'touch', with: thing });
  return Boolean(thing);
}

export function isTouching(sprite: Actor, name: Value): boolean {
  const { mouse, cast } = sprite.runtime;
  if (name === MOUSE) return touched(sprite, touchesPoint(sprite, mouse.x, mouse.y) && 'mouse');
  if (name === EDGE) return touched(sprite, touchesEdge(sprite) && 'edge');
  const other = cast.sprite(String(name));
  return touched(sprite, other && touchedMember(sprite, other.family));
}

const touching = predicate({
  opcode: 'sensing_touchingobject',
  text: 'touching [TOUCHINGOBJECTMENU] ?',
  inputs: { TOUCHINGOBJECTMENU: menu('sensing_touchingobjectmenu', 'TOUCHINGOBJECTMENU', TOUCHABLES) },
  help: 'True while the sprite touches the mouse, an edge, or another sprite or one of its clones.',
  palette: 'sprite',
  facts: { reads: ['touch'] },
  run: (sprite, name) => isTouching(sprite, name),
});

const touchingColour = predicate({
  opcode: 'sensing_touchingcolor',
  text: 'touching color [COLOR] ?',
  inputs: { COLOR: colour('#e5484d') },
  help: 'True while any part of the sprite is on this color.',
  palette: 'sprite',
  facts: { reads: ['touch'] },
  run: (sprite, wanted) => touched(sprite, touchesColour(sprite, toColour(wanted)) && 'colour'),
});

const colourTouchingColour = predicate({
  opcode: 'sensing_coloristouchingcolor',
  text: 'color [COLOR] is touching [COLOR2] ?',
  inputs: { COLOR: colour('#30a46c'), COLOR2: colour('#e5484d') },
  help: 'True while a part of the sprite that has the first color is on the second color.',
  palette: 'sprite',
  facts: { reads: ['touch'] },
  run: (sprite, own, wanted) => touched(sprite, touchesColour(sprite, toColour(wanted), toColour(own)) && 'colour'),
});

/** Games also sense contact by distance, so sprites that an experiment keeps apart never seem nearer than this. */
const OUT_OF_REACH = 61;

const distanceTo = reporter({
  opcode: 'sensing_distanceto',
  text: 'distance to [DISTANCETOMENU]',
  inputs: { DISTANCETOMENU: menu('sensing_distancetomenu', 'DISTANCETOMENU', MOUSE_OR_SPRITE) },
  help: 'How many steps away the mouse or another sprite is.',
  palette: 'sprite',
  facts: { reads: ['position'] },
  gives: 'number',
  run(sprite, name) {
    const place = placeNamed(sprite, name);
    if (!place || sprite.isStage) return FAR_AWAY;
    const across = sprite.x - place.x;
    const up = sprite.y - place.y;
    const distance = Math.sqrt(across * across + up * up);
    const other = distance < OUT_OF_REACH && sprite.visible && sprite.runtime.cast.sprite(String(name));
    return other && sprite.runtime.keepsApart?.(sprite, other) ? OUT_OF_REACH : distance;
  },
});

const ask = command({
  opcode: 'sensing_askandwait',
  text: 'ask [QUESTION] and wait',
  inputs: { QUESTION: text("What's your name?") },
  help: 'Asks a question and waits for the player to type an answer.',
  facts: { writes: ['answer', 'speech'], waits: 'outside' },
  run: (sprite, question) => sprite.runtime.questions.ask(sprite, question),
});

const answer = reporter({
  opcode: 'sensing_answer',
  text: 'answer',
  help: 'What the player typed for the last question.',
  monitor: 'global',
  facts: { reads: ['answer'] },
  gives: 'string',
  run: (sprite) => sprite.runtime.questions.answer,
});

const keyPressed = predicate({
  opcode: 'sensing_keypressed',
  text: 'key [KEY_OPTION] pressed?',
  inputs: { KEY_OPTION: menu('sensing_keyoptions', 'KEY_OPTION', KEYS) },
  help: 'True while a key is held down.',
  facts: { reads: ['keys'] },
  run({ runtime: { keyboard, trace } }, asked) {
    const key = keyboard.find(asked);
    if (key !== undefined && trace.detailed) trace.sensed({ kind: 'key', key });
    return key !== undefined;
  },
});

const mouseDown = predicate({
  opcode: 'sensing_mousedown',
  text: 'mouse down?',
  help: 'True while the mouse button is held, or a finger is on the stage.',
  facts: { reads: ['mouse'] },
  run({ runtime: { mouse, trace } }) {
    if (mouse.down && trace.detailed) trace.sensed({ kind: 'mouse-down' });
    return mouse.down;
  },
});

const mouseX = reporter({
  opcode: 'sensing_mousex',
  text: 'mouse x',
  help: 'How far the mouse is right of the middle.',
  facts: { reads: ['mouse'] },
  gives: 'number',
  run: (sprite) => sprite.runtime.mouse.x,
});

const mouseY = reporter({
  opcode: 'sensing_mousey',
  text: 'mouse y',
  help: 'How far the mouse is above the middle.',
  facts: { reads: ['mouse'] },
  gives: 'number',
  run: (sprite) => sprite.runtime.mouse.y,
});

const setDragMode = command({
  opcode: 'sensing_setdragmode',
  text: 'set drag mode [DRAG_MODE]',
  inputs: { DRAG_MODE: field(choices('draggable', 'not draggable')) },
  help: 'Chooses whether a player can drag the sprite around.',
  palette: 'sprite',
  facts: { idles: true },
  run(sprite, mode) {
    sprite.draggable = !sprite.isStage && mode === 'draggable';
  },
});

const loudness = reporter({
  opcode: 'sensing_loudness',
  text: 'loudness',
  help: 'How loud it is at the microphone, from 0 to 100. Without a microphone it is -1.',
  monitor: 'global',
  gives: 'number',
  run: (sprite) => sprite.runtime.loudness(),
});

const timer = reporter({
  opcode: 'sensing_timer',
  text: 'timer',
  help: 'The seconds since the green flag, or since the timer was reset.',
  monitor: 'global',
  facts: { reads: ['time'] },
  gives: 'number',
  run: (sprite) => sprite.runtime.clock.timer,
});

const resetTimer = command({
  opcode: 'sensing_resettimer',
  text: 'reset timer',
  help: 'Starts the timer from 0 again.',
  facts: { writes: ['time'], idles: true },
  run({ runtime: { clock, pace } }) {
    if (clock.timer !== 0) pace.changed = true;
    clock.resetTimer();
  },
});

const propertyOf = reporter({
  opcode: 'sensing_of',
  text: '[PROPERTY] of [OBJECT]',
  inputs: {
    PROPERTY: field([{ from: 'properties' }], 'backdrop #'),
    OBJECT: menu('sensing_of_object_menu', 'OBJECT', [...choices([STAGE, 'Stage']), { from: 'other-sprites' }]),
  },
  help: 'Looks up something about another sprite or the stage, such as where it is.',
  idiom: 'property($PROPERTY, $OBJECT)',
  facts: { reads: ['position', 'direction', 'costume', 'backdrop', 'size', 'variable'] },
  gives: 'any',
  run({ runtime }, property, name) {
    const other = name === STAGE ? runtime.stage : runtime.cast.sprite(String(name));
    if (!other) return 0;
    const read = (other.isStage ? STAGE_PROPERTIES : SPRITE_PROPERTIES).get(property);
    return read ? read(other) : (named(other.variables, property)?.value ?? 0);
  },
});

const current = reporter({
  opcode: 'sensing_current',
  text: 'current [CURRENTMENU]',
  inputs: {
    CURRENTMENU: field(
      choices(
        ['YEAR', 'year'],
        ['MONTH', 'month'],
        ['DATE', 'date'],
        ['DAYOFWEEK', 'day of week'],
        ['HOUR', 'hour'],
        ['MINUTE', 'minute'],
        ['SECOND', 'second'],
      ),
    ),
  },
  help: "A part of today's date or of the time. Sunday is day 1 of the week.",
  monitor: 'global',
  facts: { reads: ['time'] },
  gives: 'any',
  run: (sprite, part) => DATE_PARTS.get(part.toUpperCase())?.(sprite.runtime.clock.localDate) ?? 0,
});

const daysSince2000 = reporter({
  opcode: 'sensing_dayssince2000',
  text: 'days since 2000',
  help: 'How many days have gone by since the year 2000 began.',
  facts: { reads: ['time'] },
  gives: 'number',
  run: ({ runtime: { clock } }) => (clock.calendar.startedAt + clock.now - Date.UTC(2000, 0, 1)) / DAY_MS,
});

const online = predicate({
  opcode: 'sensing_online',
  text: 'online?',
  help: 'Always false here, because a project never uses the network.',
  monitor: 'global',
  run: () => false,
});

const username = reporter({
  opcode: 'sensing_username',
  text: 'username',
  help: 'Always empty here, because there are no accounts.',
  monitor: 'global',
  gives: 'string',
  run: () => '',
});

const loud = predicate({
  opcode: 'sensing_loud',
  text: 'loud?',
  help: 'True while it is loud at the microphone.',
  palette: 'none',
  run: (sprite) => sprite.runtime.loudness() > LOUD,
});

const userId = reporter({
  opcode: 'sensing_userid',
  text: 'user id',
  help: 'An old block that gives nothing.',
  palette: 'none',
  gives: 'string',
  run: () => '',
});

export const sensing: Category = {
  id: 'sensing',
  name: 'Sensing',
  colours: ['#5cb1d6', '#47a8d1', '#2e8eb8'],
  groups: [
    [touching, touchingColour, colourTouchingColour, distanceTo],
    [ask, answer],
    [keyPressed, mouseDown, mouseX, mouseY],
    [setDragMode],
    [loudness],
    [timer, resetTimer],
    [propertyOf],
    [current, daysSince2000],
    [online, username],
    [loud, userId],
  ],
};
