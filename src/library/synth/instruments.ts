import type { Instrument } from './notes.ts';
import type { Tone } from './tone.ts';

const SINGING = { hz: 5.5, depth: 0.005 };

/** A filter that closes as the note goes on, as a plucked string dulls. */
function dulling(from: number, to: number): Tone['filter'] {
  return { pass: 'low', hz: [Math.min(from, 9000), Math.min(to, 9000)] };
}

export const chip: Instrument = (hz, seconds) => [
  {
    wave: 'pulse',
    hz,
    seconds: seconds * 0.95,
    fade: 0.35,
    level: 0.55,
    vibrato: SINGING,
    filter: { pass: 'low', hz: 5500 },
  },
];

export const beep: Instrument = (hz, seconds) => [
  { wave: 'square', hz, seconds, fade: 0.9, level: 0.55, filter: { pass: 'low', hz: 5000 } },
];

export const marimba: Instrument = (hz, seconds) => [
  { wave: 'sine', hz, seconds: seconds + 0.35, fade: 3 },
  { wave: 'sine', hz: hz * 4, seconds: 0.1, fade: 3, level: 0.3 },
];

export const bell: Instrument = (hz, seconds) => [
  { wave: 'sine', hz, seconds: seconds + 0.7, fade: 3, level: 0.85 },
  { wave: 'sine', hz: hz * 2, seconds: seconds + 0.3, fade: 4, level: 0.25 },
  { wave: 'sine', hz: hz * 3.01, seconds: 0.25, fade: 4, level: 0.14 },
];

export const steelDrum: Instrument = (hz, seconds) => [
  { wave: 'sine', hz, seconds: seconds + 0.25, fade: 2.5, level: 0.75 },
  { wave: 'sine', hz: hz * 2.005, seconds: seconds + 0.15, attack: 0.02, fade: 3, level: 0.5 },
  { wave: 'sine', hz: hz * 3, seconds: 0.2, attack: 0.03, fade: 2, level: 0.2 },
];

export const flute: Instrument = (hz, seconds) => [
  { wave: 'triangle', hz, seconds, attack: 0.03, fade: 0.3, level: 0.9, vibrato: SINGING },
  { wave: 'sine', hz: hz * 2, seconds, attack: 0.06, fade: 0.6, level: 0.12, vibrato: SINGING },
];

export const theremin: Instrument = (hz, seconds) => [
  {
    wave: 'triangle',
    hz,
    seconds: seconds + 0.08,
    attack: 0.07,
    fade: 0.4,
    level: 0.9,
    vibrato: { hz: 6, depth: 0.014 },
  },
];

export const brass: Instrument = (hz, seconds) => [
  {
    wave: 'saw',
    hz,
    seconds: seconds * 0.94,
    attack: 0.02,
    fade: 0.3,
    level: 0.8,
    vibrato: SINGING,
    filter: dulling(hz * 6, hz * 3),
  },
];

export const pluck: Instrument = (hz, seconds) => [
  { wave: 'saw', hz, seconds: seconds + 0.12, fade: 2, filter: dulling(hz * 8, hz * 1.2) },
];

export const organ: Instrument = (hz, seconds) =>
  [1, 2, 3, 4].map((overtone) => ({
    wave: 'sine',
    hz: hz * overtone,
    seconds: seconds * 0.9,
    attack: 0.012,
    fade: 0.2,
    level: 0.5 / overtone,
  }));

export const strings: Instrument = (hz, seconds) =>
  [0.997, 1.003].map((detune) => ({
    wave: 'saw',
    hz: hz * detune,
    seconds: seconds + 0.2,
    attack: 0.25,
    fade: 0.5,
    level: 0.45,
    filter: { pass: 'low', hz: 1300 },
  }));

/** Both basses have overtones, since a laptop's speakers cannot play their lowest notes. */
export const roundBass: Instrument = (hz, seconds) => [
  { wave: 'triangle', hz, seconds: seconds * 0.95, attack: 0.006, fade: 0.5, level: 0.85 },
  { wave: 'sine', hz: hz * 2, seconds: seconds * 0.95, attack: 0.006, fade: 1.2, level: 0.4 },
];

export const buzzBass: Instrument = (hz, seconds) => [
  { wave: 'saw', hz, seconds: seconds * 0.9, fade: 0.5, filter: dulling(1500, 350) },
];

export const drums = {
  kick: [{ wave: 'sine', hz: [170, 60, 45], seconds: 0.16, fade: 1.6 }],
  snare: [
    { wave: 'noise', seconds: 0.14, fade: 2.5, level: 0.7, filter: { pass: 'band', hz: 2800, resonance: 0.5 } },
    { wave: 'triangle', hz: [230, 160], seconds: 0.08, fade: 2, level: 0.45 },
  ],
  hat: [{ wave: 'noise', seconds: 0.045, fade: 2.5, level: 0.3, filter: { pass: 'high', hz: 6500 } }],
  shaker: [{ wave: 'noise', seconds: 0.08, attack: 0.02, fade: 2, level: 0.25, filter: { pass: 'band', hz: 6000 } }],
  block: [{ wave: 'sine', hz: [1050, 900], seconds: 0.05, fade: 3, level: 0.4 }],
  tom: [{ wave: 'sine', hz: [210, 120], seconds: 0.2, fade: 2.2, level: 0.6 }],
} satisfies Record<string, Tone[]>;
