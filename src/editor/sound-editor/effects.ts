import type { Samples } from '../../media/index.ts';

/** A stretch of a sound, as shares of its length from 0 to 1. */
export interface Part {
  readonly from: number;
  readonly to: number;
}

export const WHOLE: Part = { from: 0, to: 1 };

/** Makes one channel's samples into others, of any length. */
type Effect = (wave: Float32Array, rate: number) => Float32Array;

const SPEED_STEP = 1.25;
const VOLUME_STEP = 1.4;
const ECHO_SECONDS = 0.22;
const ECHO_LEVEL = 0.45;
const ECHOES = 4;
const ROBOT_HERTZ = 55;
const ROBOT_RING_SECONDS = 0.009;

function atSpeed(speed: number): Effect {
  return (wave) =>
    new Float32Array(Math.max(1, Math.round(wave.length / speed))).map((_, index) => {
      const before = Math.floor(index * speed);
      const [first = 0, second = first] = [wave[before], wave[before + 1]];
      return first + (second - first) * (index * speed - before);
    });
}

/** Past this level, louder samples are bent under the top rather than cut off, which would crackle. */
const KNEE = 0.7;

function limited(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE)));
}

/** Each sample gets a share of what was heard a moment before. */
function ringing(wave: Float32Array, delay: number, level: number, tail: number): Float32Array {
  const rung = new Float32Array(wave.length + tail);
  for (let index = 0; index < rung.length; index++)
    rung[index] = (wave[index] ?? 0) + level * (rung[index - delay] ?? 0);
  return rung.map(limited);
}

export const effects = {
  faster: atSpeed(SPEED_STEP),
  slower: atSpeed(1 / SPEED_STEP),
  louder: (wave) => wave.map((sample) => limited(sample * VOLUME_STEP)),
  softer: (wave) => wave.map((sample) => sample / VOLUME_STEP),
  mute: (wave) => new Float32Array(wave.length),
  'fade-in': (wave) => wave.map((sample, index) => (sample * index) / wave.length),
  'fade-out': (wave) => wave.map((sample, index) => sample * (1 - (index + 1) / wave.length)),
  reverse: (wave) => wave.toReversed(),
  echo: (wave, rate) => {
    const delay = Math.round(ECHO_SECONDS * rate);
    return ringing(wave, delay, ECHO_LEVEL, ECHOES * delay);
  },
  robot: (wave, rate) => {
    const wobbling = wave.map((sample, index) => sample * Math.sin((2 * Math.PI * ROBOT_HERTZ * index) / rate));
    return ringing(wobbling, Math.round(ROBOT_RING_SECONDS * rate), 0.6, 0);
  },
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof effects;

export function lengthOf({ channels }: Samples): number {
  return channels[0]?.length ?? 0;
}

function endsOf(samples: Samples, { from, to }: Part): [start: number, end: number] {
  return [Math.floor(from * lengthOf(samples)), Math.ceil(to * lengthOf(samples))];
}

/** The sound with an effect on a part of it, and where that part now lies. */
export function applied(effect: Effect, samples: Samples, part: Part): { samples: Samples; part: Part } {
  const [start, end] = endsOf(samples, part);
  const channels = samples.channels.map((wave) => {
    const changed = effect(wave.subarray(start, end), samples.rate);
    const joined = new Float32Array(start + changed.length + wave.length - end);
    joined.set(wave.subarray(0, start));
    joined.set(changed, start);
    joined.set(wave.subarray(end), start + changed.length);
    return joined;
  });
  const next = { ...samples, channels };
  const after = lengthOf(samples) - end;
  return { samples: next, part: { from: start / lengthOf(next), to: 1 - after / lengthOf(next) } };
}

export function only(samples: Samples, part: Part): Samples {
  return { ...samples, channels: samples.channels.map((wave) => wave.slice(...endsOf(samples, part))) };
}

export function without(samples: Samples, part: Part): Samples {
  return applied(() => new Float32Array(0), samples, part).samples;
}
