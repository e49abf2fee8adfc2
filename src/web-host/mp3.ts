import type { Samples } from '../media/index.ts';

const RATE = 48000;

/** The browser's own decoder, which works without holding up the page. Workers do not have it. */
export async function decodeMp3(bytes: Uint8Array): Promise<Samples> {
  // Decoding takes the buffer away, so it gets a copy.
  const audio = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(new Uint8Array(bytes).buffer);
  return { rate: RATE, channels: Array.from({ length: audio.numberOfChannels }, (_, i) => audio.getChannelData(i)) };
}
