/** The recipe for one of Music's instruments. Times are in seconds. */
interface Instrument {
  /** The strength of each harmonic, from the note itself upwards. */
  readonly harmonics: readonly number[];
  readonly attack: number;
  /** How fast a struck or plucked note dies away. One that is blown or bowed has none. */
  readonly decay?: number;
  readonly release: number;
  /** How far the pitch wavers, in cents. */
  readonly vibrato?: number;
  /** The ring of a bar or a pan: a short tone at this multiple of the pitch, and its strength. */
  readonly ring?: readonly [multiple: number, strength: number];
}

/** Harmonics that weaken evenly: the smaller the slope, the brighter. */
function falling(count: number, slope: number): number[] {
  return Array.from({ length: count }, (_, index) => (index + 1) ** -slope);
}

/** In the order of the block's menu. */
const INSTRUMENTS: readonly Instrument[] = Object.values({
  piano: { harmonics: [1, 0.55, 0.3, 0.2, 0.14, 0.08, 0.03, 0.04], attack: 0.004, decay: 0.7, release: 0.12 },
  electricPiano: { harmonics: [1, 0.25, 0.04, 0.08], attack: 0.004, decay: 0.9, release: 0.12, ring: [7, 0.12] },
  organ: { harmonics: [1, 0.8, 0.6, 0.5, 0, 0.35, 0, 0.3], attack: 0.012, release: 0.04, vibrato: 4 },
  guitar: { harmonics: [1, 0.8, 0.5, 0.25, 0.02, 0.15, 0.16, 0.1, 0.05], attack: 0.003, decay: 0.45, release: 0.1 },
  electricGuitar: { harmonics: falling(20, 0.7), attack: 0.003, decay: 1.2, release: 0.08, vibrato: 6 },
  bass: { harmonics: [1, 0.7, 0.25, 0.1, 0.04], attack: 0.008, decay: 0.55, release: 0.07 },
  pizzicato: { harmonics: falling(8, 1.4), attack: 0.004, decay: 0.11, release: 0.12 },
  cello: { harmonics: falling(14, 1.05), attack: 0.08, release: 0.1, vibrato: 14 },
  trombone: { harmonics: [0.6, 1, 0.9, 0.7, 0.5, 0.3, 0.18, 0.1, 0.05], attack: 0.045, release: 0.06 },
  clarinet: { harmonics: [1, 0.03, 0.65, 0.05, 0.4, 0.05, 0.18, 0.02, 0.08], attack: 0.03, release: 0.05 },
  saxophone: { harmonics: [1, 0.75, 0.4, 0.55, 0.3, 0.28, 0.15, 0.12, 0.1], attack: 0.03, release: 0.06, vibrato: 12 },
  flute: { harmonics: [1, 0.35, 0.12, 0.04], attack: 0.06, release: 0.07, vibrato: 11 },
  woodenFlute: { harmonics: [1, 0.04, 0.16, 0.01, 0.03], attack: 0.04, release: 0.07, vibrato: 6 },
  bassoon: { harmonics: [0.35, 1, 0.85, 0.3, 0.35, 0.12, 0.06], attack: 0.04, release: 0.06, vibrato: 4 },
  choir: { harmonics: [1, 0.6, 0.75, 0.2, 0.04, 0.02, 0.02, 0.06, 0.08], attack: 0.14, release: 0.2, vibrato: 20 },
  vibraphone: { harmonics: [1], attack: 0.003, decay: 1.1, release: 0.3, vibrato: 7, ring: [4, 0.3] },
  musicBox: { harmonics: [1, 0.08], attack: 0.002, decay: 0.45, release: 0.35, ring: [6.27, 0.4] },
  steelDrum: { harmonics: [1, 0.85, 0.3, 0.15], attack: 0.01, decay: 0.3, release: 0.2, ring: [3.07, 0.3] },
  marimba: { harmonics: [1], attack: 0.002, decay: 0.17, release: 0.15, ring: [3.93, 0.45] },
  synthLead: { harmonics: falling(32, 1), attack: 0.006, release: 0.05 },
  synthPad: { harmonics: falling(10, 1.3), attack: 0.25, release: 0.35, vibrato: 8 },
} satisfies Record<string, Instrument>);

const LEVEL = 0.3;
const VIBRATO_HERTZ = 5.5;
const RING_DECAY = 0.08;

/** Plays a MIDI note into a node. Returns the source that ends last. */
export function playNote(into: AudioNode, instrument: number, note: number, seconds: number): AudioScheduledSourceNode {
  const { harmonics, attack, decay, release, vibrato, ring } = INSTRUMENTS[instrument] ?? INSTRUMENTS[0]!;
  const { context } = into;
  const start = context.currentTime;
  const peak = start + Math.min(attack, seconds);
  const frequency = 440 * 2 ** ((note - 69) / 12);
  const audible = (hertz: number): number => Math.min(hertz, context.sampleRate / 2);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(LEVEL, peak);
  if (decay) envelope.gain.setTargetAtTime(0, peak, decay);
  envelope.gain.setTargetAtTime(0, start + seconds, release / 3);
  envelope.connect(into);

  // A string loses its high harmonics first.
  const mellowing = new BiquadFilterNode(context, { frequency: audible(frequency * (harmonics.length + 1)) });
  if (decay) mellowing.frequency.setTargetAtTime(audible(frequency * 2), peak, decay);

  const periodicWave = new PeriodicWave(context, { imag: [0, ...harmonics] });
  const tone = new OscillatorNode(context, { frequency, periodicWave });
  tone.connect(mellowing).connect(envelope);
  const sources = [tone];
  if (vibrato) {
    const waver = new OscillatorNode(context, { frequency: VIBRATO_HERTZ });
    waver.connect(new GainNode(context, { gain: vibrato })).connect(tone.detune);
    sources.push(waver);
  }
  if (ring) {
    const overtone = new OscillatorNode(context, { frequency: audible(frequency * ring[0]) });
    const fade = new GainNode(context, { gain: ring[1] });
    fade.gain.setTargetAtTime(0, start, RING_DECAY);
    overtone.connect(fade).connect(envelope);
    sources.push(overtone);
  }
  for (const source of sources) {
    source.start(start);
    source.stop(start + seconds + release * 2);
  }
  return tone;
}
