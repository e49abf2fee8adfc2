import {
  anything,
  choices,
  command,
  field,
  integer,
  menu,
  number,
  reporter,
  type Category,
  type Choices,
  type Facts,
} from '../src/compiler/index.ts';
import type { Value } from '../src/project/index.ts';
import {
  clearEffects,
  isGraphicEffect,
  NO_EFFECTS,
  setCostume,
  setEffect,
  setSize,
  setVisible,
  showBackdrop,
  speak,
  speakFor,
  switchBackdrop,
  switchCostume,
  waitForThreads,
  type Actor,
} from '../src/runtime/index.ts';
import { retiredCommand } from './retired.ts';

const BACKDROPS: Choices = [{ from: 'backdrops' }, ...choices('next backdrop', 'previous backdrop', 'random backdrop')];
const EFFECTS = choices(...Object.keys(NO_EFFECTS).map((name) => [name.toUpperCase(), name] as const));
const NUMBER_OR_NAME = choices('number', 'name');

const speaks: Facts = { writes: ['speech'], idles: true };
const speaksFor: Facts = { writes: ['speech'], waits: 'outside' };
const changesBackdrop: Facts = { writes: ['backdrop'], sends: 'backdrop', idles: true };

function costumeOf(actor: Actor, which: string): Value {
  return which === 'number' ? actor.costumeIndex + 1 : actor.costume.name;
}

const sayFor = command({
  opcode: 'looks_sayforsecs',
  text: 'say [MESSAGE] for [SECS] seconds',
  inputs: { MESSAGE: anything('Hello!'), SECS: number(2) },
  help: 'Shows a speech bubble, waits, and takes it away again.',
  palette: 'sprite',
  facts: speaksFor,
  run: (sprite, message, seconds) => speakFor(sprite, 'say', message, seconds),
});

const say = command({
  opcode: 'looks_say',
  text: 'say [MESSAGE]',
  inputs: { MESSAGE: anything('Hello!') },
  help: 'Shows a speech bubble and goes straight on. Say nothing to take it away.',
  palette: 'sprite',
  facts: speaks,
  run: (sprite, message) => speak(sprite, 'say', message),
});

const thinkFor = command({
  opcode: 'looks_thinkforsecs',
  text: 'think [MESSAGE] for [SECS] seconds',
  inputs: { MESSAGE: anything('Hmm...'), SECS: number(2) },
  help: 'Shows a thought bubble, waits, and takes it away again.',
  palette: 'sprite',
  facts: speaksFor,
  run: (sprite, message, seconds) => speakFor(sprite, 'think', message, seconds),
});

const think = command({
  opcode: 'looks_think',
  text: 'think [MESSAGE]',
  inputs: { MESSAGE: anything('Hmm...') },
  help: 'Shows a thought bubble and goes straight on. Think nothing to take it away.',
  palette: 'sprite',
  facts: speaks,
  run: (sprite, message) => speak(sprite, 'think', message),
});

const switchCostumeTo = command({
  opcode: 'looks_switchcostumeto',
  text: 'switch costume to [COSTUME]',
  inputs: { COSTUME: menu('looks_costume', 'COSTUME', [{ from: 'costumes' }]) },
  help: 'Gives the sprite another of its pictures, by name or by number.',
  palette: 'sprite',
  facts: { writes: ['costume'], idles: true },
  run: (sprite, costume) => switchCostume(sprite, costume),
});

const nextCostume = command({
  opcode: 'looks_nextcostume',
  text: 'next costume',
  help: 'Gives the sprite its next picture. After the last comes the first.',
  palette: 'sprite',
  facts: { reads: ['costume'], writes: ['costume'], idles: true },
  run: (sprite) => setCostume(sprite, sprite.costumeIndex + 1),
});

const switchBackdropTo = command({
  opcode: 'looks_switchbackdropto',
  text: 'switch backdrop to [BACKDROP]',
  inputs: { BACKDROP: menu('looks_backdrops', 'BACKDROP', BACKDROPS) },
  help: 'Changes the picture on the stage.',
  facts: { ...changesBackdrop, random: true },
  run: (sprite, backdrop, dice) => void switchBackdrop(sprite, backdrop, dice),
});

const switchBackdropAndWait = command({
  opcode: 'looks_switchbackdroptoandwait',
  text: 'switch backdrop to [BACKDROP] and wait',
  inputs: { BACKDROP: menu('looks_backdrops', 'BACKDROP', BACKDROPS) },
  help: 'Changes the picture on the stage, and waits for the scripts that this starts.',
  palette: 'stage',
  facts: { ...changesBackdrop, random: true, waits: 'turns' },
  run: (sprite, backdrop, dice) => waitForThreads(sprite, switchBackdrop(sprite, backdrop, dice)),
});

const nextBackdrop = command({
  opcode: 'looks_nextbackdrop',
  text: 'next backdrop',
  help: 'Shows the next picture on the stage. After the last comes the first.',
  facts: { ...changesBackdrop, reads: ['backdrop'] },
  run: (sprite) => void showBackdrop(sprite, sprite.runtime.stage.costumeIndex + 1),
});

const changeSize = command({
  opcode: 'looks_changesizeby',
  text: 'change size by [CHANGE]',
  inputs: { CHANGE: number(10) },
  help: 'Makes the sprite bigger, or smaller with a minus number.',
  palette: 'sprite',
  facts: { reads: ['size'], writes: ['size'], idles: true },
  run: (sprite, change) => setSize(sprite, sprite.size + change),
});

const setSizeTo = command({
  opcode: 'looks_setsizeto',
  text: 'set size to [SIZE] %',
  inputs: { SIZE: number(100) },
  help: 'Sets how big the sprite is: 100 is as it was drawn, and 50 is half of that.',
  palette: 'sprite',
  facts: { writes: ['size'], idles: true },
  run: (sprite, size) => setSize(sprite, size),
});

const changeEffect = command({
  opcode: 'looks_changeeffectby',
  text: 'change [EFFECT] effect by [CHANGE]',
  inputs: { EFFECT: field(EFFECTS), CHANGE: number(25) },
  help: 'Makes a picture effect stronger, or weaker with a minus number.',
  facts: { reads: ['effects'], writes: ['effects'], idles: true },
  run(sprite, name, change) {
    const effect = name.toLowerCase();
    if (isGraphicEffect(effect)) setEffect(sprite, effect, sprite.effects[effect] + change);
  },
});

const setEffectTo = command({
  opcode: 'looks_seteffectto',
  text: 'set [EFFECT] effect to [VALUE]',
  inputs: { EFFECT: field(EFFECTS), VALUE: number(0) },
  help: 'Sets how strong a picture effect is. 0 turns it off.',
  facts: { writes: ['effects'], idles: true },
  run(sprite, name, amount) {
    const effect = name.toLowerCase();
    if (isGraphicEffect(effect)) setEffect(sprite, effect, amount);
  },
});

const clearGraphicEffects = command({
  opcode: 'looks_cleargraphiceffects',
  text: 'clear graphic effects',
  help: 'Turns all picture effects off.',
  facts: { writes: ['effects'], idles: true },
  run: (sprite) => clearEffects(sprite),
});

const show = command({
  opcode: 'looks_show',
  text: 'show',
  help: 'Lets the sprite be seen.',
  palette: 'sprite',
  facts: { writes: ['visibility'], idles: true },
  run: (sprite) => setVisible(sprite, true),
});

const hide = command({
  opcode: 'looks_hide',
  text: 'hide',
  help: 'Makes the sprite vanish. A hidden sprite touches no other sprite.',
  palette: 'sprite',
  facts: { writes: ['visibility'], idles: true },
  run: (sprite) => setVisible(sprite, false),
});

const goToLayer = command({
  opcode: 'looks_gotofrontback',
  text: 'go to [FRONT_BACK] layer',
  inputs: { FRONT_BACK: field(choices('front', 'back')) },
  help: 'Puts the sprite in front of all the others, or behind them.',
  palette: 'sprite',
  facts: { writes: ['layers'], idles: true },
  run: (sprite, end) => sprite.runtime.cast.shiftLayer(sprite, end === 'front' ? Infinity : -Infinity),
});

const shiftLayers = command({
  opcode: 'looks_goforwardbackwardlayers',
  text: 'go [FORWARD_BACKWARD] [NUM] layers',
  inputs: { FORWARD_BACKWARD: field(choices('forward', 'backward')), NUM: integer(1) },
  help: 'Moves the sprite in front of some other sprites, or behind them.',
  palette: 'sprite',
  facts: { reads: ['layers'], writes: ['layers'], idles: true },
  run: (sprite, way, count) => sprite.runtime.cast.shiftLayer(sprite, way === 'forward' ? count : -count),
});

const costume = reporter({
  opcode: 'looks_costumenumbername',
  text: 'costume [NUMBER_NAME]',
  inputs: { NUMBER_NAME: field(NUMBER_OR_NAME) },
  help: 'The number or the name of the picture that the sprite has now.',
  palette: 'sprite',
  monitor: 'sprite',
  facts: { reads: ['costume'] },
  gives: 'any',
  run: (sprite, which) => costumeOf(sprite, which),
});

const backdrop = reporter({
  opcode: 'looks_backdropnumbername',
  text: 'backdrop [NUMBER_NAME]',
  inputs: { NUMBER_NAME: field(NUMBER_OR_NAME) },
  help: 'The number or the name of the picture on the stage.',
  monitor: 'global',
  facts: { reads: ['backdrop'] },
  gives: 'any',
  run: (sprite, which) => costumeOf(sprite.runtime.stage, which),
});

const size = reporter({
  opcode: 'looks_size',
  text: 'size',
  help: 'How big the sprite is: 100 is as it was drawn.',
  palette: 'sprite',
  monitor: 'sprite',
  facts: { reads: ['size'] },
  gives: 'number',
  run: (sprite) => Math.round(sprite.size),
});

const legacy = [
  command({ ...retiredCommand, opcode: 'looks_hideallsprites', text: 'hide all sprites' }),
  command({
    ...retiredCommand,
    opcode: 'looks_changestretchby',
    text: 'change stretch by [CHANGE]',
    inputs: { CHANGE: number(10) },
  }),
  command({
    ...retiredCommand,
    opcode: 'looks_setstretchto',
    text: 'set stretch to [STRETCH] %',
    inputs: { STRETCH: number(100) },
  }),
];

export const looks: Category = {
  id: 'looks',
  name: 'Looks',
  colours: ['#9966ff', '#855cd6', '#774dcb'],
  groups: [
    [sayFor, say, thinkFor, think],
    [switchCostumeTo, nextCostume, switchBackdropTo, switchBackdropAndWait, nextBackdrop],
    [changeSize, setSizeTo],
    [changeEffect, setEffectTo, clearGraphicEffects],
    [show, hide],
    [goToLayer, shiftLayers],
    [costume, backdrop, size],
    legacy,
  ],
};
