/** One part of a drum's sound: a tone that may slide, or noise around a pitch. Times are in seconds. */
interface Stroke {
  readonly wave: OscillatorType | 'noise';
  readonly hertz: number;
  readonly slidesTo?: number;
  readonly level: number;
  readonly decay: number;
  readonly delay?: number;
}

function skin(hertz: number, slidesTo: number, decay: number, level = 0.6): Stroke {
  return { wave: 'sine', hertz, slidesTo, level, decay };
}

function ping(hertz: number, decay: number, level: number, wave: OscillatorType = 'sine'): Stroke {
  return { wave, hertz, level, decay };
}

function hiss(hertz: number, decay: number, level = 0.5): Stroke {
  return { wave: 'noise', hertz, level, decay };
}

/** A stroke again and again, each time weaker by a factor. */
function rattle(stroke: Stroke, count: number, gap: number, fade = 1): Stroke[] {
  return Array.from({ length: count }, (_, i) => ({ ...stroke, delay: i * gap, level: stroke.level * fade ** i }));
}

/** In the order of the block's menu. */
const DRUMS: readonly (readonly Stroke[])[] = Object.values({
  snare: [skin(230, 160, 0.04, 0.35), hiss(3500, 0.06, 0.6)],
  bass: [skin(140, 45, 0.1, 0.8), hiss(1200, 0.006, 0.2)],
  sideStick: [ping(480, 0.012, 0.4, 'triangle'), hiss(2200, 0.012)],
  crash: [hiss(5500, 0.45, 0.4), hiss(10000, 0.25, 0.3)],
  openHiHat: [hiss(9000, 0.17, 0.4)],
  closedHiHat: [hiss(9500, 0.022)],
  tambourine: [...rattle(hiss(8000, 0.04, 0.35), 3, 0.035, 0.6), ping(5300, 0.07, 0.08), ping(7100, 0.08, 0.08)],
  clap: [...rattle(hiss(1300, 0.006, 0.9), 3, 0.011), { ...hiss(1400, 0.045, 0.8), delay: 0.033 }],
  claves: [ping(2500, 0.022, 0.5)],
  woodBlock: [ping(880, 0.025, 0.5), ping(2100, 0.01, 0.2)],
  cowbell: [ping(560, 0.08, 0.15, 'square'), ping(835, 0.07, 0.12, 'square')],
  triangle: [ping(1480, 0.4, 0.08), ping(4100, 0.45, 0.15), ping(6750, 0.3, 0.1)],
  bongo: [skin(440, 370, 0.04), hiss(2500, 0.005, 0.25)],
  conga: [skin(245, 200, 0.08), hiss(1500, 0.006, 0.25)],
  cabasa: rattle(hiss(7000, 0.02, 0.35), 4, 0.015, 0.85),
  guiro: rattle(hiss(2600, 0.005, 0.7), 14, 0.02),
  vibraslap: [...rattle(hiss(3000, 0.008, 0.7), 24, 0.034, 0.89), ping(700, 0.02, 0.2)],
  cuica: [{ wave: 'triangle', hertz: 380, slidesTo: 760, level: 0.5, decay: 0.09 }],
} satisfies Record<string, Stroke[]>);

/** After this many times its decay, a stroke cannot be heard. */
const DECAYS_HEARD = 6;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    buffer.copyToChannel(
      new Float32Array(buffer.length).map(() => Math.random() * 2 - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return buffer;
}

function endOf({ delay = 0, decay }: Stroke): number {
  return delay + decay * DECAYS_HEARD;
}

function playStroke(into: AudioNode, stroke: Stroke): AudioScheduledSourceNode {
  const { wave, hertz, slidesTo, level, decay, delay = 0 } = stroke;
  const { context } = into;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: level });
  envelope.gain.setTargetAtTime(0, start, decay);
  envelope.connect(into);

  let source: AudioScheduledSourceNode;
  if (wave === 'noise') {
    source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
    source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz })).connect(envelope);
  } else {
    const tone = new OscillatorNode(context, { type: wave, frequency: hertz });
    if (slidesTo) tone.frequency.setTargetAtTime(slidesTo, start, decay / 2);
    tone.connect(envelope);
    source = tone;
  }
  source.start(start);
  source.stop(context.currentTime + endOf(stroke));
  return source;
}

/** Plays a drum into a node. Returns the source that ends last. */
export function playDrum(into: AudioNode, drum: number): AudioScheduledSourceNode {
  const strokes = (DRUMS[drum] ?? DRUMS[0]!).toSorted((a, b) => endOf(a) - endOf(b));
  return strokes.map((stroke) => playStroke(into, stroke)).at(-1)!;
}
