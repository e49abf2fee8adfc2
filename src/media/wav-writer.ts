import { createAsset, viewOf, type Sound } from '../project/index.ts';
import type { Samples } from './types.ts';

const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;

/** A 16-bit WAV file. Whatever is too loud for it is clipped. */
function encodeWav({ rate, channels }: Samples): Uint8Array {
  const frameBytes = channels.length * SAMPLE_BYTES;
  const bytes = new Uint8Array(HEADER_BYTES + (channels[0]?.length ?? 0) * frameBytes);
  const view = viewOf(bytes);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // The format chunk's length
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, channels.length, true);
  view.setUint32(24, rate, true);
  view.setUint32(28, rate * frameBytes, true);
  view.setUint16(32, frameBytes, true);
  view.setUint16(34, 8 * SAMPLE_BYTES, true);
  view.setUint32(40, bytes.length - HEADER_BYTES, true);
  for (const [side, channel] of channels.entries()) {
    channel.forEach((sample, index) => {
      const level = Math.round(Math.max(-1, Math.min(1, sample)) * 0x7fff);
      view.setInt16(HEADER_BYTES + index * frameBytes + side * SAMPLE_BYTES, level, true);
    });
  }
  return bytes;
}

/** Samples as a sound that a project can hold. */
export function soundOf(name: string, samples: Samples): Sound {
  const sampleCount = samples.channels[0]?.length ?? 0;
  return { name, asset: createAsset(encodeWav(samples), 'wav'), rate: samples.rate, sampleCount };
}
