import type { Tone } from './tone.ts';

/** Turns a pitch and a length into the layers of one note. */
export type Instrument = (hz: number, seconds: number) => Tone[];

const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** The MIDI number of a note such as `C4` (middle C), `F#3` or `Bb5`. */
export function pitchOf(name: string): number {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  const semitone = SEMITONES[letter];
  if (semitone === undefined) throw new Error(`"${name}" is not a note.`);
  return 12 * (Number(octave) + 1) + semitone + Number(accidental === '#') - Number(accidental === 'b');
}

export function hzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

export interface Note {
  readonly name: string;
  readonly step: number;
  readonly steps: number;
}

/** Reads a row of equal steps with spaces between: a name starts a note, `-` holds it and `.` is a rest. */
export function notesIn(row: string): Note[] {
  const names = row.split(' ');
  return names.flatMap((name, step) => {
    if (name === '-' || name === '.') return [];
    let steps = 1;
    while (names[step + steps] === '-') steps++;
    return [{ name, step, steps }];
  });
}

/** A short tune, as layers of a sound effect. */
export function phrase(instrument: Instrument, stepSeconds: number, row: string): Tone[] {
  return notesIn(row).flatMap(({ name, step, steps }) =>
    instrument(hzOf(pitchOf(name)), steps * stepSeconds).map((tone) => ({
      ...tone,
      at: step * stepSeconds + (tone.at ?? 0),
    })),
  );
}
