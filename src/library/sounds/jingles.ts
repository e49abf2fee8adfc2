import { beep, bell, brass, chip, marimba, organ, roundBass, theremin } from '../synth/instruments.ts';
import { effect } from '../synth/mix.ts';
import { phrase } from '../synth/notes.ts';

export const recipes = {
  Win: () =>
    effect([
      ...phrase(brass, 0.11, 'G4 C5 E5 G5 - E5 C6 - - - - - -'),
      ...phrase(brass, 0.11, 'E4 G4 C5 E5 - C5 E5 - - - - - -'),
      ...phrase(roundBass, 0.11, 'C3 - - G2 - - C3 - - - - - -'),
    ]),
  Lose: () =>
    effect([
      ...phrase(brass, 0.16, 'G4 - F#4 - F4 - E4 - - - -'),
      ...phrase(roundBass, 0.16, 'Eb3 - D3 - Db3 - C3 - - - -'),
    ]),
  'Chip Win': () =>
    effect([
      ...phrase(chip, 0.08, 'D5 F#5 A5 D6 . B5 . C#6 . D6 - - - -'),
      ...phrase(roundBass, 0.08, 'D3 - - - . G3 . A3 . D3 - - - -'),
    ]),
  'Chip Lose': () =>
    effect([
      ...phrase(chip, 0.12, 'E5 C5 A4 . F4 - G#4 - A4 - - -'),
      ...phrase(roundBass, 0.12, 'A2 - - . D3 - E3 - A2 - - -'),
    ]),
  'Spooky Lose': () =>
    effect([
      ...phrase(theremin, 0.17, 'A5 - F5 D5 Bb4 - A4 - - - -'),
      ...phrase(organ, 0.17, 'D3 - - - G2 - D3 - - - -'),
      ...phrase(organ, 0.17, 'D5 - - - G4 - F4 - - - -'),
    ]),
  'Level Up': () => effect(phrase(beep, 0.06, 'C5 E5 G5 D5 F#5 A5 E5 G#5 B5 E6 - - - -')),
  'Game Start': () => effect(phrase(marimba, 0.09, 'C5 G4 C5 E5 G5 -')),
  'Ready Set Go': () => effect(phrase(beep, 0.2, 'A4 . . . . A4 . . . . A4 . . . . A5 - -')),
  'Ta Da': () => effect(['C4', 'G4', 'C5', 'E5'].flatMap((note) => phrase(brass, 0.11, `${note} . ${note} - - - - -`))),
  'Time Up': () => effect(phrase(bell, 0.12, 'G5 E5 G5 E5 C5 -')),
  Correct: () => effect(phrase(bell, 0.1, 'E5 A5')),
  Wrong: () => effect([...phrase(beep, 0.09, 'D3 - . Bb2 - - -'), ...phrase(beep, 0.09, 'Eb3 - . B2 - - -')]),
  Heal: () => effect(phrase(marimba, 0.06, 'F4 A4 C5 F5 A5')),
  Magic: () => effect(phrase(bell, 0.045, 'C5 D5 E5 G5 A5 C6 D6 E6 G6 A6')),
};
