import {
  choices,
  command,
  menu,
  note,
  number,
  reporter,
  type Category,
  type Choice,
  type Facts,
} from '../src/compiler/index.ts';
import { clamp, toNumber, waitSeconds, wrap, type Actor, type Wait } from '../src/runtime/index.ts';
import { drumForMidi, instrumentForMidi } from './midi.ts';

const DRUMS = [
  'Snare Drum',
  'Bass Drum',
  'Side Stick',
  'Crash Cymbal',
  'Open Hi-Hat',
  'Closed Hi-Hat',
  'Tambourine',
  'Hand Clap',
  'Claves',
  'Wood Block',
  'Cowbell',
  'Triangle',
  'Bongo',
  'Conga',
  'Cabasa',
  'Guiro',
  'Vibraslap',
  'Cuica',
];

const INSTRUMENTS = [
  'Piano',
  'Electric Piano',
  'Organ',
  'Guitar',
  'Electric Guitar',
  'Bass',
  'Pizzicato',
  'Cello',
  'Trombone',
  'Clarinet',
  'Saxophone',
  'Flute',
  'Wooden Flute',
  'Bassoon',
  'Choir',
  'Vibraphone',
  'Music Box',
  'Steel Drum',
  'Marimba',
  'Synth Lead',
  'Synth Pad',
];

/** Scratch's limits. */
const MAX_BEATS = 100;
const MAX_NOTE = 130;
const SLOWEST = 20;
const FASTEST = 500;

const plays: Facts = { writes: ['sound'], waits: 'turns' };

function numbered(names: readonly string[]): Choice[] {
  return choices(...names.map((name, index) => [`${index + 1}`, `(${index + 1}) ${name}`] as const));
}

/** From a number in the menu, which may be any. */
function indexAmong(names: readonly string[], chosen: number): number {
  return wrap(Math.round(chosen) - 1, names.length) || 0;
}

function secondsOf({ runtime }: Actor, beats: number): number {
  return (60 / runtime.tempo) * clamp(beats, 0, MAX_BEATS);
}

function strike(sprite: Actor, drum: number, beats: number): Wait {
  sprite.runtime.trace.report(sprite, { kind: 'drum', drum: indexAmong(DRUMS, drum) });
  return waitSeconds(sprite, secondsOf(sprite, beats));
}

function takeInstrument(sprite: Actor, instrument: number): void {
  sprite.instrument = indexAmong(INSTRUMENTS, instrument);
}

function takeTempo({ runtime }: Actor, tempo: number): void {
  runtime.tempo = clamp(tempo, SLOWEST, FASTEST);
}

const playDrum = command({
  opcode: 'music_playDrumForBeats',
  text: 'play drum [DRUM] for [BEATS] beats',
  inputs: { DRUM: menu('music_menu_DRUM', 'DRUM', numbered(DRUMS)), BEATS: number(0.25) },
  help: 'Hits a drum, and waits for some beats.',
  facts: plays,
  run: (sprite, drum, beats) => strike(sprite, toNumber(drum), beats),
});

const rest = command({
  opcode: 'music_restForBeats',
  text: 'rest for [BEATS] beats',
  inputs: { BEATS: number(0.25) },
  help: 'Waits for some beats without a sound.',
  facts: { waits: 'turns' },
  run: (sprite, beats) => waitSeconds(sprite, secondsOf(sprite, beats)),
});

const playNote = command({
  opcode: 'music_playNoteForBeats',
  text: 'play note [NOTE] for [BEATS] beats',
  inputs: { NOTE: note(60), BEATS: number(0.25) },
  help: 'Plays a note. 60 is middle C, and each step up is the next key of a piano.',
  facts: plays,
  *run(sprite, pitch, beats) {
    const seconds = secondsOf(sprite, beats);
    if (seconds === 0) return;
    const { instrument } = sprite;
    sprite.runtime.trace.report(sprite, { kind: 'note', note: clamp(pitch, 0, MAX_NOTE), instrument, seconds });
    yield* waitSeconds(sprite, seconds);
  },
});

const setInstrument = command({
  opcode: 'music_setInstrument',
  text: 'set instrument to [INSTRUMENT]',
  inputs: { INSTRUMENT: menu('music_menu_INSTRUMENT', 'INSTRUMENT', numbered(INSTRUMENTS)) },
  help: "Chooses what plays this sprite's notes.",
  run: (sprite, instrument) => takeInstrument(sprite, toNumber(instrument)),
});

const setTempo = command({
  opcode: 'music_setTempo',
  text: 'set tempo to [TEMPO]',
  inputs: { TEMPO: number(60) },
  help: 'Sets how many beats there are in a minute.',
  run: (sprite, tempo) => takeTempo(sprite, tempo),
});

const changeTempo = command({
  opcode: 'music_changeTempo',
  text: 'change tempo by [TEMPO]',
  inputs: { TEMPO: number(20) },
  help: 'Makes the music faster, or slower with a minus number.',
  run: (sprite, change) => takeTempo(sprite, sprite.runtime.tempo + change),
});

const tempo = reporter({
  opcode: 'music_getTempo',
  text: 'tempo',
  help: 'How many beats there are in a minute.',
  monitor: 'global',
  gives: 'number',
  run: (sprite) => sprite.runtime.tempo,
});

const playMidiDrum = command({
  opcode: 'music_midiPlayDrumForBeats',
  text: 'play MIDI drum [DRUM] for [BEATS] beats',
  inputs: { DRUM: number(48), BEATS: number(0.25) },
  help: 'An old block that hits a drum by its MIDI number.',
  palette: 'none',
  facts: plays,
  run: (sprite, drum, beats) => strike(sprite, DRUMS.indexOf(drumForMidi(Math.round(drum))) + 1, beats),
});

const setMidiInstrument = command({
  opcode: 'music_midiSetInstrument',
  text: 'set MIDI instrument to [INSTRUMENT]',
  inputs: { INSTRUMENT: number(1) },
  help: 'An old block that chooses an instrument by its MIDI number.',
  palette: 'none',
  run: (sprite, program) => takeInstrument(sprite, INSTRUMENTS.indexOf(instrumentForMidi(Math.round(program))) + 1),
});

export const music: Category = {
  id: 'music',
  name: 'Music',
  colours: ['#0fbd8c', '#0da57a', '#0b8e69'],
  extension: 'music',
  groups: [
    [playDrum, rest, playNote],
    [setInstrument],
    [setTempo, changeTempo, tempo],
    [playMidiDrum, setMidiInstrument],
  ],
};
