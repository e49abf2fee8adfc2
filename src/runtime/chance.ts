import type { Actor } from './actor.ts';
import { SIZE } from './sizes.ts';

/** Names the stream of one random block. It comes from the structure of its script, never from names or ids. */
export type Dice = number;

/** Gives the next number, from 0 up to 1, that a block draws for a sprite or clone. */
export type RandomSource = (actor: Actor, dice: Dice) => number;

/** Folds a whole number into a 32-bit hash. */
export function mix(hash: number, value: number): number {
  let bits = (Math.imul(hash, 0x2c1b3c6d) + value + 0x9e3779b9) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Where one actor has got to in the numbers of one block. */
export interface Stream {
  readonly key: number;
  count: number;
}

/** A stream for each block and each sprite or clone, so that one extra draw does not reshuffle the others. */
export function seededStreams(seed: number): RandomSource {
  return (actor, dice) => {
    const streams = (actor.streams ??= new Map<Dice, Stream>());
    let stream = streams.get(dice);
    if (!stream) {
      actor.runtime.memory.take(SIZE.extra);
      streams.set(dice, (stream = { key: mix(mix(mix(0, seed), dice), actor.lineage), count: 0 }));
    }
    return (mix(stream.key, stream.count++) >>> 0) / 0x1_0000_0000;
  };
}

export function roll(actor: Actor, dice: Dice): number {
  actor.runtime.pace.changed = true;
  return actor.runtime.random(actor, dice);
}
