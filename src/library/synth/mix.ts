import { play, samplesIn, type Tone } from './tone.ts';

/** Loudness is the root mean square of the loudest stretch of this length. */
const LOUDNESS_SECONDS = 0.1;
const EFFECT_LOUDNESS = 0.26;
const HIGHEST_PEAK = 0.85;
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

/** Brings a track to a loudness, or as near as it goes without clipping, and starts and ends it on zero. */
export function master(track: Float32Array, loudness: number): Float32Array {
  const peak = track.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(loudness / loudnessOf(track), HIGHEST_PEAK / peak);
  const edge = samplesIn(EDGE_SECONDS);
  return track.map((sample, index) => sample * gain * Math.min(1, index / edge, (track.length - 1 - index) / edge));
}

/** A finished sound effect, about as loud as every other. */
export function effect(tones: readonly Tone[]): Float32Array {
  return master(mix(tones), EFFECT_LOUDNESS);
}

/** For sounds that are shrill, or that play over and over. */
export function softEffect(tones: readonly Tone[]): Float32Array {
  return master(mix(tones), EFFECT_LOUDNESS / 2);
}
