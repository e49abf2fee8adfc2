import { viewOf } from '../project/index.ts';

/** The IMA standard's tables. */
const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const INDEX_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];

/** A block takes its channels in turn, a word each: first a sample and a step index, then eight codes to a word. */
const WORD = 4;

function samplesInBlock(length: number, channelCount: number): number {
  const header = WORD * channelCount;
  return length < header ? 0 : 1 + Math.floor(((length - header) * 2) / channelCount);
}

export function adpcmSampleCount(length: number, blockSize: number, channelCount: number): number {
  const whole = Math.floor(length / blockSize) * samplesInBlock(blockSize, channelCount);
  return whole + samplesInBlock(length % blockSize, channelCount);
}

export function decodeAdpcm(data: Uint8Array, blockSize: number, channelCount: number): Float32Array[] {
  return Array.from({ length: channelCount }, (_, channel) => {
    const samples = new Float32Array(adpcmSampleCount(data.length, blockSize, channelCount));
    for (let from = 0, to = 0; to < samples.length; from += blockSize) {
      const block = data.subarray(from, from + blockSize);
      const count = samplesInBlock(block.length, channelCount);
      decodeBlock(block.subarray(channel * WORD), channelCount * WORD, samples.subarray(to, to + count));
      to += count;
    }
    return samples;
  });
}

function decodeBlock(block: Uint8Array, stride: number, samples: Float32Array): void {
  let sample = viewOf(block).getInt16(0, true);
  let index = Math.min(block[2]!, STEPS.length - 1);
  samples[0] = sample / 32768;
  for (let i = 0; i < samples.length - 1; i++) {
    const pair = block[stride * (1 + (i >> 3)) + ((i & 7) >> 1)] ?? 0;
    const code = i & 1 ? pair >> 4 : pair & 15;
    const step = STEPS[index]!;
    const change = (step >> 3) + (code & 1 ? step >> 2 : 0) + (code & 2 ? step >> 1 : 0) + (code & 4 ? step : 0);
    sample = Math.max(-32768, Math.min(32767, code & 8 ? sample - change : sample + change));
    index = Math.max(0, Math.min(STEPS.length - 1, index + INDEX_CHANGES[code & 7]!));
    samples[i + 1] = sample / 32768;
  }
}
