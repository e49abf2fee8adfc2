import {
  bell,
  brass,
  buzzBass,
  marimba,
  organ,
  pluck,
  roundBass,
  strings,
  theremin,
  beep,
} from '../synth/instruments.ts';
import { loop, type Song } from '../synth/song.ts';

const graveyardStomp: Song = {
  beatsAMinute: 120,
  chords: 'Dm Dm Gm A Dm Bb A A',
  melody: {
    instrument: theremin,
    level: 0.65,
    bars: `D5 - - - F5 - E5 D5 | A5 - - G#5 A5 - - . | Bb5 - - A5 G5 - D5 - | E5 - - - C#5 - A4 . |
           D5 - F5 - A5 - D6 - | D6 - - C6 Bb5 - F5 - | A5 - G5 F5 E5 - F5 E5 | C#5 - - - A4 - . .`,
  },
  bass: { instrument: buzzBass, level: 0.8, from: 'D2', bars: '1 . 5 . 8 . 5 . | 1 . 5 . 8 5 3 5' },
  harmony: [{ instrument: organ, level: 0.2, from: 'G3', bars: '. 1+3+5 . 1+3+5 . 1+3+5 . 1+3+5' }],
  drums: { kick: 'x...x..o', snare: '..x...x.', block: '................|..........o.ooo.', hat: 'oooooooo' },
};

const hauntedWaltz: Song = {
  beatsAMinute: 96,
  beatsABar: 3,
  chords: 'Em Em Am B Em C B B',
  melody: {
    instrument: bell,
    level: 0.65,
    bars: `B4 - E5 - G5 F#5 | E5 - - - B4 - | C5 - E5 - A5 G5 | F#5 - - - D#5 - |
           G5 - B5 - A#5 B5 | C6 - G5 - E5 - | F#5 - G5 F#5 E5 - | D#5 - - - F#4 -`,
  },
  bass: { instrument: roundBass, level: 0.55, from: 'E2', bars: '1 - . | 1 . 5' },
  harmony: [
    { instrument: pluck, level: 0.16, from: 'E3', bars: '. 1+3+5 1+3+5' },
    { instrument: strings, level: 0.12, from: 'A3', bars: '1+5' },
  ],
  drums: { kick: 'o..', block: '.oo', tom: '......|......|......|....oo' },
};

const closeChase: Song = {
  beatsAMinute: 150,
  chords: 'Cm Cm Ab G Cm Fm Ab G',
  melody: {
    instrument: brass,
    level: 0.65,
    bars: `C5 . C5 Eb5 . C5 G5 - | F#5 G5 . Eb5 . D5 C5 . | C5 . C5 Eb5 . C5 Ab5 - | G5 - - D5 - - B4 - |
           C5 . Eb5 G5 . Eb5 C6 - | C6 - Ab5 F5 . G5 Ab5 . | Ab5 - G5 Eb5 - C5 Eb5 - | D5 . D5 . G5 F5 Eb5 D5`,
  },
  bass: { instrument: buzzBass, level: 0.8, from: 'F2', bars: '1 1 8 1 1 8 1 5' },
  harmony: [{ instrument: pluck, level: 0.17, from: 'F3', bars: '8 5 3 5 8 5 3 5 8 5 3 5 8 5 10 5' }],
  drums: { kick: 'x..x.x..', snare: '..x...x.', hat: 'xoooxoooxoooxooo', tom: '........|........|........|....xoxx' },
};

const tiptoe: Song = {
  beatsAMinute: 100,
  chords: 'Am Am Dm E Am F E Am',
  melody: {
    instrument: marimba,
    level: 0.8,
    bars: `A4 . C5 . E5 . D#5 E5 | . . C5 . A4 . . . | D5 . F5 . A5 . G#5 A5 | . . G#5 . E5 . . . |
           A5 . E5 . C5 . B4 C5 | F5 . C5 . A4 . . C5 | B4 . E5 . D5 C5 B4 G#4 | A4 . . . . E4 F#4 G#4`,
  },
  bass: { instrument: pluck, level: 1, from: 'D2', bars: '1 . 3 . 5 . 3 . | 1 . 5 . 8 . 5 .' },
  harmony: [{ instrument: organ, level: 0.1, from: 'D3', bars: '. . . 3+5+8 . . . . | . . . . . 3+5+8 . 3+5+8' }],
  drums: { kick: 'o...o...', block: '..o...o.', hat: 'x.oox.oo' },
};

const starDrift: Song = {
  beatsAMinute: 96,
  chords: 'Bm G D A Bm G Em F#m',
  melody: {
    instrument: bell,
    level: 0.6,
    bars: `F#5 - - - D5 - E5 F#5 | B5 - - - - - G5 - | A5 - - - F#5 - D5 - | E5 - - - - - C#5 - |
           D5 - F#5 - B5 - C#6 - | D6 - - - B5 - G5 - | G5 - - F#5 E5 - B4 - | C#5 - - - A4 - C#5 E5`,
  },
  bass: { instrument: roundBass, level: 0.45, from: 'E2', bars: '1 - - 1 - - 5 -' },
  harmony: [
    { instrument: strings, level: 0.2, from: 'E3', bars: '1+5+10' },
    { instrument: beep, level: 0.09, from: 'A3', bars: '1 5 8 5 10 5 8 5 1 5 8 5 10 8 5 3' },
  ],
  drums: { kick: 'o..o....', snare: '....o...', shaker: '.o.o.o.o' },
};

export const recipes = {
  'Graveyard Stomp': () => loop(graveyardStomp),
  'Haunted Waltz': () => loop(hauntedWaltz),
  'Close Chase': () => loop(closeChase),
  Tiptoe: () => loop(tiptoe),
  'Star Drift': () => loop(starDrift),
};
