import { beep, bell, drums } from '../synth/instruments.ts';
import { effect, softEffect } from '../synth/mix.ts';
import { phrase } from '../synth/notes.ts';
import type { Tone } from '../synth/tone.ts';

function bubble(hz: number, at: number): Tone {
  return { wave: 'sine', hz: [hz, hz * 2.2], seconds: 0.08, at, level: 0.5 };
}

function crunch(at: number, hz: number): Tone {
  return { wave: 'noise', seconds: 0.1, at, fade: 1.5, tremolo: { hz: 70, depth: 0.8 }, filter: { pass: 'band', hz } };
}

/** Struck metal rings at pitches that are not in tune with each other. */
function metal(hz: number, at: number, seconds: number): Tone[] {
  return [1, 1.59, 2.33, 3.17, 4.41].map((ratio) => ({
    wave: 'sine',
    hz: hz * ratio,
    at,
    seconds,
    fade: 2 + ratio,
    level: 1 / ratio,
  }));
}

function blast(seconds: number): Tone[] {
  return [
    { wave: 'noise', seconds, fade: 1.6, level: 1.5, filter: { pass: 'low', hz: [4000, 700, 300, 120] } },
    { wave: 'sine', hz: [130, 35], seconds: seconds * 0.6, fade: 2, level: 0.7 },
  ];
}

export const recipes = {
  Collect: () => effect(phrase(beep, 0.05, 'G5 C6 E6 - -')),
  Coin: () => effect(phrase(beep, 0.07, 'A5 E6 - - -')),
  Gem: () => effect(phrase(bell, 0.05, 'E6 B6')),
  Catch: () =>
    effect([
      { wave: 'triangle', hz: [440, 660], seconds: 0.09 },
      { wave: 'triangle', hz: 1047, seconds: 0.16, at: 0.08 },
    ]),
  Miss: () =>
    effect([
      { wave: 'square', hz: [310, 260, 130], seconds: 0.32, fade: 0.7, filter: { pass: 'low', hz: [1600, 500] } },
    ]),
  Pop: () => effect([{ wave: 'sine', hz: [320, 1200], seconds: 0.08, fade: 1.2 }]),
  Click: () => softEffect([{ wave: 'triangle', hz: [1500, 800], seconds: 0.05, attack: 0.001, fade: 2.5 }]),
  Blip: () => softEffect(phrase(beep, 0.08, 'A5')),
  Ding: () => effect(bell(1319, 0.3)),
  Tick: () => softEffect(drums.block),
  Jump: () =>
    effect([{ wave: 'pulse', hz: [220, 330, 740], seconds: 0.2, fade: 0.8, filter: { pass: 'low', hz: 3500 } }]),
  Boing: () =>
    effect([{ wave: 'triangle', hz: [190, 400, 480], seconds: 0.5, fade: 1.3, vibrato: { hz: 17, depth: 0.2 } }]),
  Fall: () =>
    effect([
      { wave: 'sine', hz: [1500, 900, 260], seconds: 0.8, attack: 0.03, fade: 0.4, vibrato: { hz: 9, depth: 0.012 } },
    ]),
  Footstep: () =>
    softEffect([
      { wave: 'noise', seconds: 0.08, fade: 2, filter: { pass: 'low', hz: [1200, 300] } },
      { wave: 'sine', hz: [130, 70], seconds: 0.06, level: 0.3 },
    ]),
  Hit: () =>
    effect([
      { wave: 'noise', seconds: 0.12, fade: 2, filter: { pass: 'low', hz: [4000, 600] } },
      { wave: 'triangle', hz: [260, 70], seconds: 0.16, fade: 1.4 },
    ]),
  Hurt: () =>
    effect([
      {
        wave: 'saw',
        hz: [520, 340, 120],
        seconds: 0.3,
        vibrato: { hz: 32, depth: 0.12 },
        filter: { pass: 'low', hz: 2800 },
      },
      ...drums.snare,
    ]),
  Shoot: () =>
    effect([
      { wave: 'noise', seconds: 0.16, fade: 2.5, filter: { pass: 'low', hz: [7000, 700] } },
      { wave: 'square', hz: [900, 240, 110], seconds: 0.15, fade: 1.6, level: 0.5 },
    ]),
  Laser: () => effect([{ wave: 'saw', hz: [2200, 700, 260], seconds: 0.22, filter: { pass: 'low', hz: 5000 } }]),
  Zap: () =>
    effect([
      { wave: 'saw', hz: [900, 500], seconds: 0.3, vibrato: { hz: 55, depth: 0.6 } },
      { wave: 'noise', seconds: 0.25, level: 0.4, tremolo: { hz: 40, depth: 1 } },
    ]),
  Explode: () => effect(blast(0.7)),
  'Big Explosion': () => effect([...blast(1.7), ...blast(0.9).map((tone) => ({ ...tone, at: 0.16 }))]),
  Splat: () =>
    effect([
      {
        wave: 'noise',
        seconds: 0.26,
        fade: 1.4,
        level: 2.2,
        tremolo: { hz: 38, depth: 0.7 },
        filter: { pass: 'band', hz: [2400, 600, 350], resonance: 2.5 },
      },
      { wave: 'sine', hz: [300, 70], seconds: 0.12, level: 0.5 },
    ]),
  Splash: () =>
    effect([
      { wave: 'noise', seconds: 0.65, attack: 0.03, fade: 2, filter: { pass: 'band', hz: [900, 3200, 2200] } },
      bubble(260, 0),
      bubble(520, 0.2),
      bubble(700, 0.33),
    ]),
  Bubbles: () => effect([bubble(380, 0), bubble(540, 0.1), bubble(440, 0.24), bubble(680, 0.31), bubble(820, 0.44)]),
  Whoosh: () =>
    effect([
      { wave: 'noise', seconds: 0.45, attack: 0.2, filter: { pass: 'band', hz: [350, 2200, 600], resonance: 1.8 } },
    ]),
  'Power Up': () =>
    effect([
      {
        wave: 'square',
        hz: [220, 1320],
        seconds: 0.55,
        fade: 0.5,
        vibrato: { hz: 16, depth: 0.16 },
        filter: { pass: 'low', hz: 4000 },
      },
    ]),
  'Power Down': () =>
    effect([
      {
        wave: 'square',
        hz: [900, 110],
        seconds: 0.6,
        fade: 0.5,
        vibrato: { hz: 13, depth: 0.14 },
        filter: { pass: 'low', hz: 3000 },
      },
    ]),
  Freeze: () =>
    effect([
      ...phrase(bell, 0.05, 'B6 G6 E6 C#6 B5'),
      { wave: 'noise', seconds: 0.6, attack: 0.08, level: 0.3, filter: { pass: 'high', hz: [7000, 4000] } },
    ]),
  Teleport: () =>
    effect([
      { wave: 'sine', hz: [300, 2000, 500], seconds: 0.6, attack: 0.05, fade: 0.6, vibrato: { hz: 28, depth: 0.25 } },
    ]),
  Alarm: () =>
    effect([
      {
        wave: 'square',
        hz: 740,
        seconds: 1.2,
        fade: 0,
        vibrato: { hz: 2.5, depth: 0.2 },
        filter: { pass: 'low', hz: 2200 },
      },
    ]),
  Crunch: () => effect([crunch(0, 2200), crunch(0.13, 1500), crunch(0.28, 1800)]),
  Clang: () => effect([...metal(340, 0, 0.3), ...metal(355, 0.12, 0.6), ...drums.snare]),
  'Car Horn': () =>
    effect(
      [0, 0.22].flatMap((at) =>
        [349, 440].map((hz): Tone => ({
          wave: 'saw',
          hz,
          at,
          seconds: 0.15 + at,
          fade: 0.1,
          filter: { pass: 'low', hz: 2000, resonance: 2 },
        })),
      ),
    ),
  Thunder: () =>
    effect([
      {
        wave: 'noise',
        seconds: 2.2,
        attack: 0.04,
        fade: 1.3,
        tremolo: { hz: 6.3, depth: 0.5 },
        filter: { pass: 'low', hz: [1800, 320, 220, 120] },
      },
    ]),
};
