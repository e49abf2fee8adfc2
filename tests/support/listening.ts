// Measures of a sound that share no code with the synthesiser.

export const RATE = 22_050;

export function rms(samples: Float32Array): number {
  let energy = 0;
  for (const sample of samples) energy += sample * sample;
  return Math.sqrt(energy / samples.length);
}

/** Stretches of a tenth of a second, each half over the last. */
function momentsOf(samples: Float32Array): Float32Array[] {
  const step = Math.floor(RATE / 20);
  const count = Math.max(1, Math.floor(samples.length / step) - 1);
  return Array.from({ length: count }, (_, index) => samples.subarray(index * step, (index + 2) * step));
}

/** In decibels, of the loudest moment, without the bass that a laptop cannot play. */
export function loudness(samples: Float32Array): number {
  let bass = 0;
  const played = samples.map((sample) => sample - (bass += 0.06 * (sample - bass)));
  return 20 * Math.log10(Math.max(...momentsOf(played).map(rms)));
}

/** The energy at one frequency (Goertzel's method). */
export function energyAt(samples: Float32Array, hz: number): number {
  const factor = 2 * Math.cos((2 * Math.PI * hz) / RATE);
  let last = 0;
  let before = 0;
  for (let index = 0; index < samples.length; index++) {
    const next = samples[index] + factor * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - factor * last * before;
}

/** MIDI numbers, from E4 to B6: where tunes lie. */
const PITCHES = Array.from({ length: 32 }, (_, index) => 64 + index);

function energyOfPitch(moment: Float32Array, pitch: number): number {
  return energyAt(moment, 440 * 2 ** ((pitch - 69) / 12));
}

function strongestNote(moment: Float32Array): number {
  const energies = PITCHES.map((pitch) => energyOfPitch(moment, pitch));
  return PITCHES[energies.indexOf(Math.max(...energies))];
}

/** By how many semitones a sound ends higher than it begins. */
export function rise(samples: Float32Array): number {
  const moments = momentsOf(samples);
  const loudest = Math.max(...moments.map(rms));
  return strongestNote(moments.findLast((moment) => rms(moment) > loudest / 3)!) - strongestNote(moments[0]);
}

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

/** The share of a tune's energy that is on notes rather than between them, and the share of that in its best key. */
export function harmony(samples: Float32Array): { inTune: number; inKey: number } {
  const moments = momentsOf(samples).filter((_, index) => index % 5 === 0);
  const sum = (pitches: number[]) =>
    pitches.reduce((all, pitch) => moments.reduce((more, moment) => more + energyOfPitch(moment, pitch), all), 0);
  const byNote = Array.from({ length: 12 }, (_, note) => sum(PITCHES.filter((pitch) => pitch % 12 === note)));
  const onNotes = byNote.reduce((all, energy) => all + energy);
  const byKey = byNote.map((_, key) => MAJOR_SCALE.reduce((all, step) => all + byNote[(key + step) % 12], 0));
  return {
    inTune: onNotes / (onNotes + sum(PITCHES.map((pitch) => pitch + 0.5))),
    inKey: Math.max(...byKey) / onNotes,
  };
}
