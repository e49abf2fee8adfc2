import { chance } from '../chance.ts';

export const SAMPLE_RATE = 22_050;

/** One frequency, or several to glide through at an even pace. */
type Glide = number | readonly number[];

/** One layer of a sound: an oscillator, a filter and an envelope. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'square' | 'pulse' | 'saw' | 'noise';
  readonly hz?: Glide;
  readonly seconds: number;
  /** When it starts, in seconds. */
  readonly at?: number;
  readonly level?: number;
  /** Seconds to reach full level. */
  readonly attack?: number;
  /** How it dies away: 0 holds its level, 1 fades evenly, and more is more like a pluck. */
  readonly fade?: number;
  /** The depth is a share of the pitch. */
  readonly vibrato?: { readonly hz: number; readonly depth: number };
  /** The depth is a share of the level. */
  readonly tremolo?: { readonly hz: number; readonly depth: number };
  readonly filter?: { readonly pass: 'low' | 'band' | 'high'; readonly hz: Glide; readonly resonance?: number };
}

const TURN = 2 * Math.PI;
/** Even a held tone ends in a ramp this long, so that it does not click. */
const RELEASE_SECONDS = 0.015;

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

function along(glide: Glide, progress: number): number {
  if (typeof glide === 'number') return glide;
  const place = progress * (glide.length - 1);
  const from = glide[Math.floor(place)] ?? 0;
  const to = glide[Math.ceil(place)] ?? from;
  return from * (to / from) ** (place % 1);
}

/** A saw whose jump is rounded over two samples (PolyBLEP), which keeps high notes from sounding out of tune. */
function saw(phase: number, step: number): number {
  const plain = 2 * phase - 1;
  if (phase < step) return plain + (1 - phase / step) ** 2;
  if (phase > 1 - step) return plain - (1 - (1 - phase) / step) ** 2;
  return plain;
}

/** What rounds a triangle's corner over two samples (PolyBLAMP), for the same reason. The corner is at phase 0. */
function rounding(phase: number, step: number): number {
  const nearness = Math.max(0, 1 - Math.min(phase, 1 - phase) / step);
  return (4 / 3) * step * nearness ** 3;
}

function triangle(phase: number, step: number): number {
  const fromTop = (phase + 0.75) % 1;
  return 4 * Math.abs(fromTop - 0.5) - 1 - rounding(fromTop, step) + rounding((fromTop + 0.5) % 1, step);
}

const waves: Record<Tone['wave'], (phase: number, step: number, random: () => number) => number> = {
  sine: (phase) => Math.sin(TURN * phase),
  triangle,
  square: (phase, step) => saw(phase, step) - saw((phase + 0.5) % 1, step),
  pulse: (phase, step) => saw(phase, step) - saw((phase + 0.25) % 1, step),
  saw,
  noise: (_phase, _step, random) => 2 * random() - 1,
};

/** A state-variable filter, which stays stable while its frequency moves. */
function filterOf({
  pass,
  hz,
  resonance = 0.7,
}: NonNullable<Tone['filter']>): (input: number, progress: number) => number {
  const damping = 1 / resonance;
  let bandState = 0;
  let lowState = 0;
  return (input, progress) => {
    const gain = Math.tan((Math.PI * along(hz, progress)) / SAMPLE_RATE);
    const high = (input - (damping + gain) * bandState - lowState) / (1 + gain * (gain + damping));
    const band = gain * high + bandState;
    const low = gain * band + lowState;
    bandState = gain * high + band;
    lowState = gain * band + low;
    if (pass === 'band') return band * damping;
    return pass === 'low' ? low : high;
  };
}

export function withoutBass(track: Float32Array, belowHz: number): Float32Array {
  const filter = filterOf({ pass: 'high', hz: belowHz });
  return track.map((sample) => filter(sample, 0));
}

export function play(tone: Tone): Float32Array {
  const { hz = 440, seconds, level = 1, attack = 0.003, fade = 1, vibrato, tremolo } = tone;
  const samples = new Float32Array(samplesIn(seconds));
  const wave = waves[tone.wave];
  const filter = tone.filter && filterOf(tone.filter);
  const random = chance(samples.length + samplesIn(tone.at ?? 0));
  let phase = 0;
  for (let index = 0; index < samples.length; index++) {
    const time = index / SAMPLE_RATE;
    const progress = index / samples.length;
    const bend = vibrato ? 1 + vibrato.depth * Math.sin(TURN * vibrato.hz * time) : 1;
    const flutter = tremolo ? 1 - (tremolo.depth * (1 - Math.cos(TURN * tremolo.hz * time))) / 2 : 1;
    const envelope = Math.min(1, time / attack, (seconds - time) / RELEASE_SECONDS) * (1 - progress) ** fade;
    const step = (along(hz, progress) * bend) / SAMPLE_RATE;
    const raw = wave(phase, step, random);
    samples[index] = (filter ? filter(raw, progress) : raw) * envelope * flutter * level;
    phase = (phase + step) % 1;
  }
  return samples;
}
