import { SAMPLE_RATE } from './tone.ts';

const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;

/** A 16-bit mono WAV file. */
export function wavOf(samples: Float32Array): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + samples.length * SAMPLE_BYTES);
  const view = new DataView(bytes.buffer);
  const encoder = new TextEncoder();
  bytes.set(encoder.encode('RIFF'), 0);
  view.setUint32(4, bytes.length - 8, true);
  bytes.set(encoder.encode('WAVEfmt '), 8);
  view.setUint32(16, 16, true); // The format chunk's length
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // Channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * SAMPLE_BYTES, true);
  view.setUint16(32, SAMPLE_BYTES, true);
  view.setUint16(34, 8 * SAMPLE_BYTES, true);
  bytes.set(encoder.encode('data'), 36);
  view.setUint32(40, samples.length * SAMPLE_BYTES, true);
  samples.forEach((sample, index) => {
    view.setInt16(HEADER_BYTES + index * SAMPLE_BYTES, Math.round(sample * 0x7fff), true);
  });
  return bytes;
}
