import type { Samples } from '../../media/index.ts';

/** A take is brought up to this level, though never by more than `MOST_GAIN`, which would only bring up hiss. */
const TAKE_LEVEL = 0.6;
const MOST_GAIN = 8;
const SILENCE = 0.04;
const BREATH_SECONDS = 0.08;

export function peakOf(wave: Float32Array): number {
  let peak = 0;
  for (const sample of wave) peak = Math.max(peak, Math.abs(sample));
  return peak;
}

/** A new recording or effect at a usual volume, without the silence at its ends. Absent if it is all silence. */
export function tidied(wave: Float32Array, rate: number, mostGain = MOST_GAIN): Samples | undefined {
  const gain = Math.min(TAKE_LEVEL / peakOf(wave), mostGain);
  const levelled = wave.map((sample) => sample * gain);
  const isHeard = (sample: number): boolean => Math.abs(sample) > SILENCE * TAKE_LEVEL;
  const [first, last] = [levelled.findIndex(isHeard), levelled.findLastIndex(isHeard)];
  const breath = Math.round(BREATH_SECONDS * rate);
  return first < 0 ? undefined : { rate, channels: [levelled.slice(Math.max(0, first - breath), last + 1 + breath)] };
}
