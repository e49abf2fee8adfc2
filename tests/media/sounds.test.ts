import { expect, test } from 'vitest';
import { createAsset } from '../../src/project/index.ts';
import { media } from '../support/media.ts';
import { mp3, text, wav } from './making.ts';

const soundOf = (bytes) => ({ name: 'noise', asset: createAsset(bytes, 'wav'), rate: 1, sampleCount: 99 });
const channelsOf = async (bytes) => (await media.samples(soundOf(bytes))).channels.map((channel) => [...channel]);

test.each([
  [{ bits: 8 }, [192, 0]],
  [{ bits: 16 }, [0, 64, 0, 128]],
  [{ bits: 24 }, [0, 0, 64, 0, 0, 128]],
  [{ bits: 32 }, [0, 0, 0, 64, 0, 0, 0, 128]],
  [{ bits: 32, encoding: 3 }, new Uint8Array(Float32Array.of(0.5, -1).buffer)],
])('PCM as %o is decoded', async (format, data) => {
  expect(await channelsOf(wav(format, data))).toEqual([[0.5, -1]]);
});

test('stereo is split into its channels', async () => {
  expect(await channelsOf(wav({ bits: 8, channels: 2 }, [192, 0, 128, 64]))).toEqual([
    [0.5, 0],
    [-1, -0.5],
  ]);
});

test('ADPCM is decoded block by block, a short last one too', async () => {
  const bytes = wav({ encoding: 17, bits: 4, blockSize: 6 }, [100, 0, 0, 0, 0x77, 0x0f, 0, 1, 0, 0, 0x04]);
  const [samples] = await channelsOf(bytes);
  expect(samples.map((sample) => sample * 32768)).toEqual([100, 111, 141, 78, 87, 256, 263, 264]);
  expect(media.seconds(soundOf(bytes))).toBe(8 / 8000);
});

test('the length is that of the file, whatever the project or the header claims', () => {
  const cutShort = wav({}, new Uint8Array(16000)).slice(0, 44 + 8000);
  expect(media.seconds(soundOf(cutShort))).toBe(0.5);
});

test('an MP3 behind a tag lasts as long as its decoded samples', async () => {
  const sound = soundOf(Uint8Array.from([...text('ID3'), 3, 0, 0, 0, 0, 1, 0, ...Array(128).fill(255), ...mp3(20)]));
  const { rate, channels } = await media.samples(sound);
  expect(media.seconds(sound)).toBe((20 * 1152) / 44100);
  expect(channels[0].length / rate).toBe(media.seconds(sound));
});
