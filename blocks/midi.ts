/** General MIDI's programs, as runs that each start at a number, with the nearest of our instruments. */
const PROGRAM_RUNS: readonly (readonly [first: number, instrument: string])[] = [
  [1, 'Piano'],
  [5, 'Electric Piano'],
  [9, 'Music Box'],
  [12, 'Vibraphone'],
  [13, 'Marimba'],
  [17, 'Organ'],
  [25, 'Guitar'],
  [27, 'Electric Guitar'],
  [33, 'Bass'],
  [41, 'Cello'],
  [46, 'Pizzicato'],
  [49, 'Cello'],
  [53, 'Choir'],
  [57, 'Trombone'],
  [65, 'Saxophone'],
  [69, 'Bassoon'],
  [72, 'Clarinet'],
  [73, 'Flute'],
  [75, 'Wooden Flute'],
  [81, 'Synth Lead'],
  [89, 'Synth Pad'],
  [105, 'Guitar'],
  [113, 'Steel Drum'],
  [121, 'Synth Pad'],
];

/** General MIDI's percussion keys, by the nearest of our drums. */
const DRUM_KEYS: Readonly<Record<string, readonly number[]>> = {
  'Bass Drum': [35, 36, 41, 43],
  'Snare Drum': [38, 40],
  'Hand Clap': [39],
  'Closed Hi-Hat': [42, 44],
  'Open Hi-Hat': [46, 51, 59],
  'Crash Cymbal': [49, 52, 55, 57],
  Tambourine: [54],
  Cowbell: [53, 56, 67, 68],
  Vibraslap: [58],
  Bongo: [48, 50, 60, 61, 65, 66],
  Conga: [45, 47, 62, 63, 64],
  Cabasa: [69, 70],
  Guiro: [73, 74],
  Claves: [75],
  'Wood Block': [76, 77],
  Cuica: [71, 72, 78, 79],
  Triangle: [80, 81],
};

export function instrumentForMidi(program: number): string {
  return PROGRAM_RUNS.findLast(([first]) => first <= program)?.[1] ?? 'Piano';
}

export function drumForMidi(key: number): string {
  return Object.entries(DRUM_KEYS).find(([, keys]) => keys.includes(key))?.[0] ?? 'Side Stick';
}
