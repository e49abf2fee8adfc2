import { play, samplesIn, withoutBass, type Tone } from './tone.ts';

/** Loudness is the root mean square of the loudest stretch of this length, as far as a laptop can play it. */
const LOUDNESS_SECONDS = 0.1;
const LOWEST_PLAYED_HZ = 200;
/** Below this there is only drift, which takes up room and thumps. */
const LOWEST_KEPT_HZ = 25;
const EFFECT_LOUDNESS = 0.24;
/** Peaks above the knee are squeezed towards the ceiling, so that a growl can be as loud as a beep. */
const KNEE = 0.7;
const CEILING = 0.88;
const HIGHEST_SQUEEZED = 1.4;
const EDGE_SECONDS = 0.002;

/** Adds a sound into a track. What runs past the end comes round to the start, which makes a loop seamless. */
export function addTo(track: Float32Array, sound: Float32Array, seconds: number, level = 1): void {
  const start = samplesIn(seconds);
  for (let index = 0; index < sound.length; index++) {
    const place = (start + index) % track.length;
    track[place] = (track[place] ?? 0) + (sound[index] ?? 0) * level;
  }
}

export function mix(tones: readonly Tone[]): Float32Array {
  const ends = tones.map(({ at = 0, seconds }) => samplesIn(at) + samplesIn(seconds));
  const track = new Float32Array(Math.max(...ends));
  for (const tone of tones) addTo(track, play(tone), tone.at ?? 0);
  return track;
}

function loudnessOf(track: Float32Array): number {
  const stretch = samplesIn(LOUDNESS_SECONDS);
  let energy = 0;
  let most = 0;
  for (let index = 0; index < track.length; index++) {
    energy += (track[index] ?? 0) ** 2 - (index < stretch ? 0 : (track[index - stretch] ?? 0) ** 2);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / stretch);
}

function squeezed(sample: number): number {
  const excess = Math.abs(sample) - KNEE;
  const room = CEILING - KNEE;
  return excess <= 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(excess / room));
}

/** Brings a track to a loudness, or as near as it goes without clipping, and starts and ends it on zero. */
export function master(mixed: Float32Array, loudness: number, fadeSeconds = EDGE_SECONDS): Float32Array {
  const track = withoutBass(mixed, LOWEST_KEPT_HZ);
  const peak = track.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(loudness / loudnessOf(withoutBass(track, LOWEST_PLAYED_HZ)), HIGHEST_SQUEEZED / peak);
  const [edge, fade] = [samplesIn(EDGE_SECONDS), samplesIn(fadeSeconds)];
  return track.map(
    (sample, index) => squeezed(sample * gain) * Math.min(1, index / edge, (track.length - 1 - index) / fade),
  );
}

/** A finished sound effect, about as loud as every other. */
export function effect(tones: readonly Tone[]): Float32Array {
  return master(mix(tones), EFFECT_LOUDNESS);
}

/** For sounds that are shrill, or that play over and over. */
export function softEffect(tones: readonly Tone[]): Float32Array {
  return master(mix(tones), EFFECT_LOUDNESS / 2);
}
