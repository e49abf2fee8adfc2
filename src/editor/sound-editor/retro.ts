import { sfxr } from 'jsfxr';
import type { Samples } from '../../media/index.ts';
import { lengthOf } from './effects.ts';
import { tidied } from './levels.ts';

const RATE = 44_100;

/** The generator's name for each, and the length under which it would be a mere click. */
const RECIPES = {
  coin: { name: 'pickupCoin', leastSeconds: 0.15 },
  jump: { name: 'jump', leastSeconds: 0.15 },
  laser: { name: 'laserShoot', leastSeconds: 0.12 },
  hit: { name: 'hitHurt', leastSeconds: 0.08 },
  boom: { name: 'explosion', leastSeconds: 0.35 },
  'power-up': { name: 'powerUp', leastSeconds: 0.35 },
  blip: { name: 'blipSelect', leastSeconds: 0.05 },
  note: { name: 'synth', leastSeconds: 0.3 },
};

export type RetroKind = keyof typeof RECIPES;

/** A new sound of a kind each time, as an old games console would make it. Chance sometimes gives a dud, which is skipped. */
export function retroSound(kind: RetroKind): Samples {
  const { name, leastSeconds } = RECIPES[kind];
  for (;;) {
    const { buffer } = sfxr.toWave(sfxr.generate(name, { sample_rate: RATE }));
    // It has no hiss, so however faint it comes out it can be brought up.
    const samples = tidied(Float32Array.from(buffer), RATE, Infinity);
    if (samples && lengthOf(samples) >= leastSeconds * RATE) return samples;
  }
}
