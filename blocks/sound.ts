import { choices, command, field, menu, number, reporter, type Category, type Facts } from '../src/compiler/index.ts';
import { sleepSeconds, type Actor, type Wait } from '../src/runtime/index.ts';

const SOUND = menu('sound_sounds_menu', 'SOUND_MENU', [{ from: 'sounds' }]);
const EFFECT = field(choices(['PITCH', 'pitch'], ['PAN', 'pan left/right']));

/** In Scratch, a change of volume or effect always takes until the next frame. */
const adjusts: Facts = { waits: 'outside' };

function* adjustEffect(sprite: Actor, name: string, adjust: (amount: number) => number): Wait {
  const { sounds } = sprite.runtime;
  const effect = name.toLowerCase();
  if (effect === 'pitch') sounds.setEffects(sprite, adjust(sprite.pitch), sprite.pan);
  else if (effect === 'pan') sounds.setEffects(sprite, sprite.pitch, adjust(sprite.pan));
  else return;
  yield* sleepSeconds(sprite, 0);
}

function adjustVolume(sprite: Actor, volume: number): Wait {
  sprite.runtime.sounds.setVolume(sprite, volume);
  return sleepSeconds(sprite, 0);
}

const playUntilDone = command({
  opcode: 'sound_playuntildone',
  text: 'play sound [SOUND_MENU] until done',
  inputs: { SOUND_MENU: SOUND },
  help: 'Plays a sound. The next block waits until it is over.',
  facts: { writes: ['sound'], waits: 'outside' },
  run: (sprite, sound) => sprite.runtime.sounds.playUntilDone(sprite, sound),
});

const startSound = command({
  opcode: 'sound_play',
  text: 'start sound [SOUND_MENU]',
  inputs: { SOUND_MENU: SOUND },
  help: 'Starts a sound and goes straight on.',
  facts: { writes: ['sound'] },
  run: (sprite, sound) => void sprite.runtime.sounds.start(sprite, sound),
});

const stopAllSounds = command({
  opcode: 'sound_stopallsounds',
  text: 'stop all sounds',
  help: 'Stops the sounds of every sprite.',
  facts: { writes: ['sound'], idles: true },
  run: (sprite) => sprite.runtime.sounds.stopAll(),
});

const changeEffect = command({
  opcode: 'sound_changeeffectby',
  text: 'change [EFFECT] effect by [VALUE]',
  inputs: { EFFECT, VALUE: number(10) },
  help: "Makes this sprite's sounds higher or lower, or moves them to one side.",
  facts: adjusts,
  run: (sprite, effect, change) => adjustEffect(sprite, effect, (amount) => amount + change),
});

const setEffect = command({
  opcode: 'sound_seteffectto',
  text: 'set [EFFECT] effect to [VALUE]',
  inputs: { EFFECT, VALUE: number(100) },
  help: "Sets how high this sprite's sounds are, or which side they come from. 0 is normal.",
  facts: adjusts,
  run: (sprite, effect, amount) => adjustEffect(sprite, effect, () => amount),
});

const clearEffects = command({
  opcode: 'sound_cleareffects',
  text: 'clear sound effects',
  help: "Puts this sprite's pitch and pan back to normal.",
  run: (sprite) => sprite.runtime.sounds.setEffects(sprite, 0, 0),
});

const changeVolume = command({
  opcode: 'sound_changevolumeby',
  text: 'change volume by [VOLUME]',
  inputs: { VOLUME: number(-10) },
  help: 'Makes this sprite louder, or quieter with a minus number.',
  facts: adjusts,
  run: (sprite, change) => adjustVolume(sprite, sprite.volume + change),
});

const setVolume = command({
  opcode: 'sound_setvolumeto',
  text: 'set volume to [VOLUME] %',
  inputs: { VOLUME: number(100) },
  help: 'Sets how loud this sprite is, from 0 to 100.',
  facts: adjusts,
  run: (sprite, volume) => adjustVolume(sprite, volume),
});

const volume = reporter({
  opcode: 'sound_volume',
  text: 'volume',
  help: 'How loud this sprite is, from 0 to 100.',
  monitor: 'sprite',
  facts: { reads: ['sound'] },
  gives: 'number',
  run: (sprite) => sprite.volume,
});

export const sound: Category = {
  id: 'sound',
  name: 'Sound',
  colours: ['#cf63cf', '#c94fc9', '#bd42bd'],
  groups: [
    [playUntilDone, startSound, stopAllSounds],
    [changeEffect, setEffect, clearEffects],
    [changeVolume, setVolume, volume],
  ],
};
