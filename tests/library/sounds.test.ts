import { expect, test } from 'vitest';
import { loadSound, search } from '../../src/library/index.ts';
import { flute } from '../../src/library/synth/instruments.ts';
import { mix } from '../../src/library/synth/mix.ts';
import { phrase } from '../../src/library/synth/notes.ts';
import { loop } from '../../src/library/synth/song.ts';
import { play } from '../../src/library/synth/tone.ts';
import { energyAt, harmony, loudness, RATE, rise, rms } from '../support/listening.ts';
import { media } from '../support/media.ts';

const samplesOf = async (id) => (await media.samples(await loadSound(id))).channels[0];

test.each(search('', { kind: 'sound' }))(
  '$id is as loud as its kind, and does not clip, click or drift',
  async (item) => {
    const sound = await loadSound(item.id);
    const { rate, channels } = await media.samples(sound);
    const [samples] = channels;
    expect([rate, channels.length, samples.length]).toEqual([sound.rate, 1, sound.sampleCount]);
    expect(rms(samples)).toBeGreaterThan(0.04);
    expect(samples.every((sample) => Math.abs(sample) < 0.9)).toBe(true);
    expect([samples[0], samples.at(-1)]).toEqual([0, 0]);
    expect(rms(samples.subarray(-20))).toBeLessThan(0.01);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.002);
    const [least, most] = item.category === 'music' ? [-22, -20] : [-19, -12];
    expect(loudness(samples)).toSatisfy((decibels) => decibels > least && decibels < most);
    if (item.category !== 'music') return;
    // A loop stops half a frame short of whole frames, and is still sounding in its last half second.
    expect(((samples.length / rate) * 30) % 1).toBeCloseTo(0.5);
    expect(samples.length / rate).toBeGreaterThan(10);
    expect(rms(samples.slice(-rate / 2))).toBeGreaterThan(rms(samples) / 3);
    const { inTune, inKey } = harmony(samples);
    expect(inTune).toBeGreaterThan(0.85);
    expect(inKey).toBeGreaterThan(0.8);
  },
);

test.each(['win', 'chip-win', 'level-up', 'correct', 'heal', 'collect', 'coin', 'catch', 'power-up'])(
  'good news rises: %s',
  async (name) => expect(rise(await samplesOf(`sound/${name}`))).toBeGreaterThan(2),
);

test.each(['lose', 'chip-lose', 'spooky-lose', 'time-up', 'fall', 'power-down'])('bad news falls: %s', async (name) =>
  expect(rise(await samplesOf(`sound/${name}`))).toBeLessThan(-2),
);

test.each(['triangle', 'saw', 'square', 'pulse'] as const)('a high %s has no false note beside it', (wave) => {
  const second = play({ wave, hz: 1000, seconds: 1, attack: 0.1 });
  // The 21st overtone does not fit the sample rate, and would fold back to here.
  const folded = energyAt(second, RATE - 21_000);
  expect(10 * Math.log10(folded / energyAt(second, 1000))).toBeLessThan(-70);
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
  expect(rms(loop(songOf('. . . C5')).slice(0, 2000))).toBeGreaterThan(0.01);
});

test('a bar with the wrong number of steps is refused', () => {
  expect(() => loop(songOf('C5 D5 E5 F5 G5'))).toThrow('does not fit 4 beats');
});
