import { expect, test } from 'vitest';
import { loadSound, search } from '../../src/library/index.ts';
import { flute } from '../../src/library/synth/instruments.ts';
import { mix } from '../../src/library/synth/mix.ts';
import { phrase } from '../../src/library/synth/notes.ts';
import { loop } from '../../src/library/synth/song.ts';
import { media } from '../support/media.ts';

const loudness = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

test.each(search('', { kind: 'sound' }))('$id decodes, can be heard, and neither clips nor clicks', async (item) => {
  const sound = await loadSound(item.id);
  const { rate, channels } = await media.samples(sound);
  const [samples] = channels;
  expect([rate, channels.length, samples.length]).toEqual([sound.rate, 1, sound.sampleCount]);
  expect(loudness(samples)).toBeGreaterThan(0.05);
  expect(samples.every((sample) => Math.abs(sample) < 0.9)).toBe(true);
  expect([samples[0], samples.at(-1)]).toEqual([0, 0]);
  if (item.category !== 'music') return;
  // A loop lasts whole frames, and is still sounding in its last half second.
  expect(samples.length % (rate / 30)).toBe(0);
  expect(samples.length / rate).toBeGreaterThan(10);
  expect(loudness(samples.slice(-rate / 2))).toBeGreaterThan(loudness(samples) / 3);
});

test('there are at least ten music loops', () => {
  expect(search('', { category: 'music' }).length).toBeGreaterThanOrEqual(10);
});

test('a noisy sound comes out the same every time', async () => {
  expect((await loadSound('sound/explode')).asset.id).toBe((await loadSound('sound/explode')).asset.id);
});

test.each([
  ['A4', 440],
  ['C4', 262],
  ['F#5', 740],
  ['Bb2', 117],
])('%s sounds at %i Hz', (note, hz) => {
  const second = mix(phrase(flute, 1, note));
  const cycles = second.filter((sample, index) => sample > 0 && second[index - 1] <= 0).length;
  expect(Math.abs(cycles - hz)).toBeLessThanOrEqual(1);
});

const silent = { instrument: flute, level: 1, from: 'C3', bars: '.' };
const songOf = (bars) => ({
  beatsAMinute: 120,
  chords: 'C',
  melody: { ...silent, bars },
  bass: silent,
  harmony: [],
  drums: {},
});

test('the echo of a loop’s last note is heard at its start', () => {
  expect(loudness(loop(songOf('. . . C5')).slice(0, 2000))).toBeGreaterThan(0.01);
});

test('a bar with the wrong number of steps is refused', () => {
  expect(() => loop(songOf('C5 D5 E5 F5 G5'))).toThrow('does not fit 4 beats');
});
