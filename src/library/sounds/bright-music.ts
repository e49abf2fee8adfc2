import {
  beep,
  bell,
  brass,
  buzzBass,
  chip,
  flute,
  marimba,
  organ,
  pluck,
  roundBass,
  steelDrum,
  strings,
} from '../synth/instruments.ts';
import { loop, type Song } from '../synth/song.ts';

// Each tempo makes its loop a whole number of frames long, so that "play sound until done" comes round on the beat.

const sunnyDay: Song = {
  beatsAMinute: 120,
  chords: 'C G Am F C F G C',
  melody: {
    instrument: marimba,
    level: 0.85,
    bars: `E5 . G5 E5 C5 . D5 E5 | D5 . G5 D5 B4 - . G4 | C5 . E5 C5 A4 . B4 C5 | A4 C5 F5 A5 G5 - F5 . |
           E5 . G5 E5 C6 . B5 G5 | A5 . F5 A5 C6 - A5 F5 | G5 . D5 F5 E5 . D5 B4 | C5 - . . . G4 C5 D5`,
  },
  bass: { instrument: roundBass, level: 0.6, from: 'F2', bars: '1 - . 1 5 - . 5 | 1 - . 1 5 . 3 .' },
  harmony: [{ instrument: pluck, level: 0.2, from: 'F3', bars: '. 1+3+5 . 1+3+5 . 1+3+5 . 3+5+8' }],
  drums: { kick: 'x...x...', snare: '..o...o.|..o...o.|..o...o.|..o..oxo', shaker: 'oxoxoxox' },
};

const fruitMarket: Song = {
  beatsAMinute: 120,
  chords: 'F Bb C F F Bb C F',
  melody: {
    instrument: steelDrum,
    level: 0.8,
    bars: `A4 . C5 F5 - C5 A4 C5 | D5 - . F5 - D5 Bb4 . | G4 . C5 E5 - G5 E5 C5 | F5 - . C5 - A4 . . |
           A5 . A5 G5 - F5 C5 . | D5 . F5 Bb5 - A5 G5 F5 | E5 . G5 E5 - C5 D5 E5 | F5 - . F5 . . C5 Bb4`,
  },
  bass: { instrument: roundBass, level: 0.65, from: 'F2', bars: '1 - . 3 - . 5 .' },
  harmony: [{ instrument: organ, level: 0.17, from: 'F3', bars: '. 1+3+5 . 1+3+5 . 1+3+5 . 1+3+5' }],
  drums: {
    kick: 'x...x...',
    block: 'x..x..x.|..x.x...',
    shaker: 'xoooxoooxoooxooo',
    tom: '......o.|......oo|......o.|....oxox',
  },
};

const pixelQuest: Song = {
  beatsAMinute: 160,
  chords: 'Am F C G Am F G E F G Em Am Dm F E E',
  melody: {
    instrument: chip,
    level: 0.6,
    bars: `A4 - C5 E5 A5 - G5 E5 | F5 - E5 C5 A4 - - C5 | G4 - C5 E5 G5 - F5 E5 | D5 - - B4 G4 - . . |
           A4 - C5 E5 A5 - B5 C6 | C6 - A5 F5 A5 - - F5 | G5 - D5 G5 B5 - A5 G5 | G#5 - - - E5 - . . |
           A5 - - G5 F5 - C5 - | B5 - - A5 G5 - D5 - | G5 - E5 G5 B5 - G5 B5 | C6 - B5 A5 E5 - - . |
           F5 - D5 F5 A5 - G5 F5 | C5 - F5 A5 C6 - B5 A5 | B5 - G#5 - E5 - G#5 - | B5 - - - E5 D5 C5 B4`,
  },
  bass: { instrument: roundBass, level: 0.65, from: 'E2', bars: '1 8 1 8 1 8 5 8' },
  harmony: [{ instrument: beep, level: 0.2, from: 'E3', bars: '1 3 5 8 5 3 5 8 1 3 5 8 10 8 5 3' }],
  drums: { kick: 'x..ox...', snare: '..x...x.|..x...x.|..x...x.|..x.oxox', hat: 'xoxoxoxo' },
};

const arcadeDash: Song = {
  beatsAMinute: 144,
  chords: 'G Em C D G Em D G',
  melody: {
    instrument: chip,
    level: 0.6,
    bars: `G5 . G5 D5 B4 D5 G5 A5 | B5 - G5 E5 - B4 E5 G5 | E5 . E5 G5 C6 - B5 G5 | A5 - F#5 D5 - . E5 F#5 |
           G5 . G5 D5 B4 D5 G5 A5 | B5 - G5 B5 - C6 B5 G5 | A5 - D5 E5 F#5 - A5 F#5 | G5 - D5 B4 G4 - . D5`,
  },
  bass: { instrument: roundBass, level: 0.7, from: 'E2', bars: '1 . 1 8 . 1 5 8' },
  harmony: [{ instrument: beep, level: 0.16, from: 'G3', bars: '. . 1+3+5 . . 1+3+5 . 3+5+8' }],
  drums: { kick: 'x.x.x.x.', snare: '..x...x.|..x...xo', hat: 'o.xoo.xoo.xoo.xo' },
};

const bubblePop: Song = {
  beatsAMinute: 128,
  chords: 'D Bm G A D Bm A D',
  melody: {
    instrument: pluck,
    level: 0.95,
    bars: `F#5 . F#5 A5 . F#5 E5 D5 | F#5 - . D5 . B4 . . | G5 . G5 B5 . G5 F#5 D5 | E5 - . C#5 . A4 . . |
           F#5 . F#5 A5 . F#5 A5 B5 | D6 - . B5 . F#5 . D5 | E5 . A5 G5 . E5 C#5 E5 | D5 - . . A4 B4 D5 E5`,
  },
  bass: { instrument: buzzBass, level: 0.65, from: 'E2', bars: '1 8 1 8 1 8 1 8' },
  harmony: [
    { instrument: strings, level: 0.17, from: 'F3', bars: '1+3+5' },
    { instrument: bell, level: 0.1, from: 'F4', bars: '. . . . | . . . . . . 5 8' },
  ],
  drums: { kick: 'x.x.x.x.', snare: '..o...o.', hat: '.x.x.x.x' },
};

const heroMarch: Song = {
  beatsAMinute: 120,
  chords: 'Bb Eb Bb F Gm Eb F Bb',
  melody: {
    instrument: brass,
    level: 0.7,
    bars: `Bb4 - - F4 Bb4 - D5 - | Eb5 - - F5 G5 - Eb5 - | F5 - - D5 Bb4 - C5 D5 | C5 - - - F4 - . F4 |
           G4 - - Bb4 D5 - G5 - | G5 - - F5 Eb5 - G5 - | F5 - Eb5 D5 C5 - A4 - | Bb4 - - - . F4 G4 A4`,
  },
  bass: { instrument: roundBass, level: 0.65, from: 'Eb2', bars: '1 . 5 . 1 . 5 3' },
  harmony: [{ instrument: strings, level: 0.22, from: 'Eb3', bars: '1+3+5' }],
  drums: { kick: 'x...x...', snare: 'o...x.ooo...x...|o...x.ooo.oox.o.', hat: 'x.......' },
};

const quietMeadow: Song = {
  beatsAMinute: 90,
  beatsABar: 3,
  chords: 'G D Em C G C D G',
  melody: {
    instrument: flute,
    level: 0.55,
    bars: `B4 - - C5 D5 - | A4 - - - F#4 A4 | G4 - B4 - E5 - | E5 - - D5 C5 - |
           B4 - D5 - G5 - | G5 - - F#5 E5 - | D5 - C5 - A4 - | G4 - - - . A4`,
  },
  bass: { instrument: roundBass, level: 0.4, from: 'E2', bars: '1 - 5' },
  harmony: [{ instrument: marimba, level: 0.3, from: 'E3', bars: '1 5 8 10 8 5' }],
  drums: { kick: 'o.....', shaker: '..o.oo' },
};

export const recipes = {
  'Sunny Day': () => loop(sunnyDay),
  'Fruit Market': () => loop(fruitMarket),
  'Pixel Quest': () => loop(pixelQuest),
  'Arcade Dash': () => loop(arcadeDash),
  'Bubble Pop': () => loop(bubblePop),
  'Hero March': () => loop(heroMarch),
  'Quiet Meadow': () => loop(quietMeadow),
};
