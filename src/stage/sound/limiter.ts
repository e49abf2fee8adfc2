const THRESHOLD_DECIBELS = -2;
const RATIO = 20;
/** Web Audio turns a compressor's output up by this share of what it takes off a full-scale sound. */
const MAKE_UP = 0.6;

/** The way into `output` for sounds that may be too loud together. It turns them down where they would crackle. */
export function limiter(output: AudioNode): AudioNode {
  const { context } = output;
  const compressor = new DynamicsCompressorNode(context, {
    threshold: THRESHOLD_DECIBELS,
    ratio: RATIO,
    knee: 0,
    attack: 0.001,
    release: 0.1,
  });
  const gain = 10 ** ((MAKE_UP * THRESHOLD_DECIBELS * (1 - 1 / RATIO)) / 20);
  compressor.connect(new GainNode(context, { gain })).connect(output);
  return compressor;
}
