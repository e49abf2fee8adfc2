import { viewOf } from '../project/index.ts';
import { hasTag } from './bytes.ts';
import type { SoundFile } from './sound-file.ts';
import type { Samples } from './types.ts';

/** Layer III's tables, in kilobits a second and in hertz. */
const BITRATES_MPEG_1 = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const BITRATES_MPEG_2 = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const RATES_MPEG_1 = [44100, 48000, 32000];
/** By the version's two bits: MPEG 2.5, none, 2 and 1. */
const RATE_DIVISORS = [4, 0, 2, 1];

/** How far into a file its first frame may stand, tags aside. */
const MAX_JUNK = 4096;
/** Three headers in a row are too many for chance. */
const FRAMES_TO_TRUST = 3;

interface Frame {
  readonly rate: number;
  readonly sampleCount: number;
  readonly length: number;
  /** Where an encoder's summary stands, if this frame holds one in place of sound. */
  readonly summaryOffset: number;
}

function frameAt(bytes: Uint8Array, offset: number): Frame | undefined {
  if (offset + 4 > bytes.length || bytes[offset] !== 0xff) return undefined;
  const [, kind = 0, speed = 0, mode = 0] = bytes.subarray(offset, offset + 4);
  const isLayerThree = (kind & 0xe6) === 0xe2;
  const divisor = RATE_DIVISORS[(kind >> 3) & 3];
  const bitrate = (divisor === 1 ? BITRATES_MPEG_1 : BITRATES_MPEG_2)[speed >> 4];
  const fullRate = RATES_MPEG_1[(speed >> 2) & 3];
  if (!isLayerThree || !divisor || !bitrate || !fullRate) return undefined;
  const rate = fullRate / divisor;
  const sampleCount = divisor === 1 ? 1152 : 576;
  const [monoSide, stereoSide] = divisor === 1 ? [17, 32] : [9, 17];
  return {
    rate,
    sampleCount,
    length: Math.floor((sampleCount * bitrate * 125) / rate) + ((speed >> 1) & 1),
    summaryOffset: offset + 4 + (mode >> 6 === 3 ? monoSide : stereoSide),
  };
}

function startsFrames(bytes: Uint8Array, offset: number, count = FRAMES_TO_TRUST): boolean {
  const frame = frameAt(bytes, offset);
  if (!frame) return false;
  const next = offset + frame.length;
  return count === 1 || next === bytes.length || startsFrames(bytes, next, count - 1);
}

function firstFrameOffset(bytes: Uint8Array): number | undefined {
  let start = 0;
  while (hasTag(bytes, start, 'ID3')) {
    start += 10 + bytes.subarray(start + 6, start + 10).reduce((size, byte) => size * 128 + (byte & 127), 0);
  }
  for (let offset = start; offset < start + MAX_JUNK; offset++) {
    if (startsFrames(bytes, offset)) return offset;
  }
  return undefined;
}

/** The samples that players leave out: the summary's own frame, and the silence that the encoder added at both ends. */
function skippedSamples(bytes: Uint8Array, { summaryOffset, sampleCount }: Frame): number {
  if (!hasTag(bytes, summaryOffset, 'Xing') && !hasTag(bytes, summaryOffset, 'Info')) return 0;
  const view = viewOf(bytes);
  const flags = view.getUint32(summaryOffset + 4);
  const fields = [4, 4, 100, 4].filter((_, bit) => flags & (1 << bit)).reduce((sum, length) => sum + length, 0);
  const encoder = summaryOffset + 8 + fields;
  if (!['LAME', 'Lavc', 'Lavf'].some((name) => hasTag(bytes, encoder, name))) return sampleCount;
  const silences = view.getUint32(encoder + 20);
  return sampleCount + ((silences >> 12) & 0xfff) + (silences & 0xfff);
}

/** Absent if the bytes are no MP3. */
export function readMp3(bytes: Uint8Array): SoundFile | undefined {
  let offset = firstFrameOffset(bytes);
  if (offset === undefined) return undefined;
  const first = frameAt(bytes, offset)!;
  let sampleCount = -skippedSamples(bytes, first);
  while (offset < bytes.length) {
    const frame = frameAt(bytes, offset);
    const isSound = frame?.rate === first.rate && offset + frame.length <= bytes.length;
    if (isSound) sampleCount += frame.sampleCount;
    offset += isSound ? frame.length : 1;
  }
  return {
    format: 'mp3',
    rate: first.rate,
    sampleCount: Math.max(0, sampleCount),
    decode: (host) => (host.decodeMp3 ?? decode)(bytes),
  };
}

async function decode(bytes: Uint8Array): Promise<Samples> {
  const { MPEGDecoder } = await import('mpg123-decoder');
  const decoder = new MPEGDecoder();
  await decoder.ready;
  try {
    const { channelData, sampleRate } = decoder.decode(bytes);
    return { rate: sampleRate, channels: channelData };
  } finally {
    decoder.free();
  }
}
