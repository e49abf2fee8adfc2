import { bloop } from '../mascot.ts';
import { phrase } from '../synth/notes.ts';
import { beep } from '../synth/instruments.ts';
import { effect, softEffect } from '../synth/mix.ts';
import type { Tone } from '../synth/tone.ts';

/** A throat: one buzz, heard through the resonances that make a vowel. */
function voice(buzz: Omit<Tone, 'wave'>, ...resonances: number[][]): Tone[] {
  return resonances.map((hz, index) => ({
    wave: 'saw',
    ...buzz,
    level: 1 / (index + 1),
    filter: { pass: 'band', hz, resonance: 4 },
  }));
}

function whistles(hz: number[], seconds: number, ...starts: number[]): Tone[] {
  return starts.map((at) => ({
    wave: 'sine',
    hz,
    seconds,
    at,
    attack: 0.012,
    fade: 0.6,
    vibrato: { hz: 45, depth: 0.025 },
  }));
}

export const recipes = {
  Bloop: bloop,
  'Zombie Groan': () =>
    effect(
      voice(
        {
          hz: [88, 112, 96, 68],
          seconds: 1.2,
          attack: 0.15,
          fade: 0.6,
          vibrato: { hz: 6, depth: 0.04 },
          tremolo: { hz: 27, depth: 0.45 },
        },
        [380, 650, 520, 330],
        [850, 1100, 950, 750],
        [2400],
      ),
    ),
  'Zombie Down': () =>
    effect([
      ...voice(
        { hz: [170, 120, 55], seconds: 0.45, attack: 0.02, fade: 0.7, tremolo: { hz: 33, depth: 0.6 } },
        [750, 350],
        [1300, 750],
      ),
      { wave: 'sine', hz: [140, 50], seconds: 0.15, at: 0.36, level: 0.3 },
    ]),
  Growl: () =>
    effect(
      voice(
        {
          hz: [62, 88, 58],
          seconds: 0.8,
          attack: 0.08,
          fade: 0.6,
          vibrato: { hz: 37, depth: 0.25 },
          tremolo: { hz: 23, depth: 0.7 },
        },
        [350, 700, 400],
        [1000, 1400, 900],
      ),
    ),
  Squeak: () => softEffect(whistles([2000, 3000, 2400], 0.09, 0, 0.13)),
  Chirp: () => softEffect(whistles([3100, 1900, 2700], 0.07, 0, 0.11, 0.22)),
  Ouch: () =>
    effect(voice({ hz: [330, 400, 230], seconds: 0.32, attack: 0.02, fade: 0.6 }, [850, 750, 380], [1400, 1150, 800])),
  Giggle: () =>
    effect(
      [520, 500, 460, 430, 390].flatMap((hz, index) =>
        voice({ hz: [hz * 1.1, hz], seconds: 0.085, at: index * 0.125, attack: 0.015 }, [520], [2300]),
      ),
    ),
  'Ghost Moan': () =>
    effect([
      {
        wave: 'triangle',
        hz: [300, 520, 440, 260],
        seconds: 1.5,
        attack: 0.35,
        fade: 0.6,
        vibrato: { hz: 5.5, depth: 0.035 },
      },
    ]),
  Croak: () =>
    effect(
      [0, 0.2].flatMap((at) =>
        voice(
          { hz: [110, 150], seconds: 0.15, at, attack: 0.015, fade: 0.4, tremolo: { hz: 42, depth: 1 } },
          [550, 800],
          [1700],
        ),
      ),
    ),
  Buzz: () =>
    effect([
      {
        wave: 'saw',
        hz: [190, 235, 200, 225],
        seconds: 0.9,
        attack: 0.15,
        fade: 0.5,
        vibrato: { hz: 11, depth: 0.025 },
        filter: { pass: 'band', hz: 1100 },
      },
    ]),
  'Robot Talk': () => effect(phrase(beep, 0.06, 'E5 B5 G4 . D6 A4 F5 . C5 G5 -')),
};
