import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const message = defineMessages('editor.sound', {
  play: 'Play',
  stop: 'Stop playing',
  start: 'Start of the chosen part',
  end: 'End of the chosen part',
  seconds: '{seconds, number, ::.00} s',
  'part-seconds': '{seconds, number, ::.00} s of {all, number, ::.00} s',
  hint: 'Drag across the wave to choose a part.',
  keep: 'Keep only this',
  cut: 'Cut this out',
  effects: 'Effects',
  faster: 'Faster',
  slower: 'Slower',
  louder: 'Louder',
  softer: 'Softer',
  mute: 'Silence',
  'fade-in': 'Fade in',
  'fade-out': 'Fade out',
  reverse: 'Reverse',
  echo: 'Echo',
  robot: 'Robot',
  'too-long': 'That would make the sound longer than {minutes} minutes.',
  silent: 'There is nothing to hear in this sound. Its file may be missing or damaged.',

  'record-title': 'Record a sound',
  record: 'Start recording',
  'stop-recording': 'Stop recording',
  'record-hint': 'Press the red button, then make your sound.',
  asking: 'Please let Blockstage use the microphone.',
  level: 'How loud you are',
  recording: 'recording',
  'heard-nothing': 'The microphone heard nothing. Check that it is on, and try again.',
  'microphone-refused':
    'The microphone is blocked. Allow it beside the address at the top of the browser, and try again.',
  'no-microphone': 'No microphone could be used here. You can still choose a sound, or make one.',

  'maker-title': 'Make a game sound',
  'maker-hint': 'Each press makes a new sound. Press again until you like it.',
  'maker-keep': 'Keep it',
  'maker-again': 'Hear it again',
  coin: 'Coin',
  jump: 'Jump',
  laser: 'Laser',
  hit: 'Hit',
  boom: 'Boom',
  'power-up': 'Power-up',
  blip: 'Blip',
  note: 'Note',
});

export const text = wording(message);
