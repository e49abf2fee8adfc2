import { InputError } from '../messages/index.ts';
import { viewOf } from '../project/index.ts';
import { adpcmSampleCount, decodeAdpcm } from './adpcm.ts';
import { hasTag } from './bytes.ts';
import { message } from './messages.ts';
import type { SoundFile } from './sound-file.ts';

const PCM = 1;
const FLOAT = 3;
const IMA_ADPCM = 17;
/** The real encoding stands further on in the header. */
const EXTENSIBLE = 0xfffe;

const MAX_CHANNELS = 32;

type SampleReader = (view: DataView, offset: number) => number;

/** By encoding and bytes to a sample. */
const sampleReaders = new Map<string, SampleReader>([
  [`${PCM}/1`, (view, offset) => (view.getUint8(offset) - 128) / 128],
  [`${PCM}/2`, (view, offset) => view.getInt16(offset, true) / 2 ** 15],
  [`${PCM}/3`, (view, offset) => (view.getInt16(offset + 1, true) * 256 + view.getUint8(offset)) / 2 ** 23],
  [`${PCM}/4`, (view, offset) => view.getInt32(offset, true) / 2 ** 31],
  [`${FLOAT}/4`, (view, offset) => view.getFloat32(offset, true)],
  [`${FLOAT}/8`, (view, offset) => view.getFloat64(offset, true)],
]);

export function isWav(bytes: Uint8Array): boolean {
  return hasTag(bytes, 0, 'RIFF') && hasTag(bytes, 8, 'WAVE');
}

/** A chunk that claims to run past the file's end, as recorders leave it, holds what is there. */
function chunk(bytes: Uint8Array, tag: string): Uint8Array {
  for (let offset = 12; offset + 8 <= bytes.length;) {
    const length = viewOf(bytes).getUint32(offset + 4, true);
    if (hasTag(bytes, offset, tag)) return bytes.subarray(offset + 8, offset + 8 + length);
    offset += 8 + length + (length % 2);
  }
  throw new InputError(message('damaged'));
}

export function readWav(bytes: Uint8Array): SoundFile {
  const header = viewOf(chunk(bytes, 'fmt '));
  const data = chunk(bytes, 'data');
  const encoding = header.getUint16(header.getUint16(0, true) === EXTENSIBLE ? 24 : 0, true);
  const channelCount = header.getUint16(2, true);
  const rate = header.getUint32(4, true);
  if (channelCount === 0 || channelCount > MAX_CHANNELS || rate === 0) throw new InputError(message('damaged'));

  if (encoding === IMA_ADPCM) {
    const blockSize = header.getUint16(12, true);
    if (blockSize === 0) throw new InputError(message('damaged'));
    const sampleCount = adpcmSampleCount(data.length, blockSize, channelCount);
    const decode: SoundFile['decode'] = async () => ({ rate, channels: decodeAdpcm(data, blockSize, channelCount) });
    return { format: 'wav', rate, sampleCount, decode };
  }

  const width = Math.ceil(header.getUint16(14, true) / 8);
  const read = sampleReaders.get(`${encoding}/${width}`);
  if (!read) throw new InputError(message('unknown-encoding'));
  const sampleCount = Math.floor(data.length / (width * channelCount));
  const view = viewOf(data);
  const decodeChannel = (_: unknown, channel: number): Float32Array =>
    new Float32Array(sampleCount).map((_zero, i) => read(view, (i * channelCount + channel) * width));
  const decode: SoundFile['decode'] = async () => ({
    rate,
    channels: Array.from({ length: channelCount }, decodeChannel),
  });
  return { format: 'wav', rate, sampleCount, decode };
}
