import { expect, test } from 'vitest';
import { applied, effects, lengthOf, only, WHOLE, without } from '../../../src/editor/sound-editor/effects.ts';
import { peakOf, tidied } from '../../../src/editor/sound-editor/levels.ts';
import { retroSound } from '../../../src/editor/sound-editor/retro.ts';
import { soundOf } from '../../../src/media/index.ts';
import { media } from '../../support/media.ts';

const RATE = 8000;
const mono = (wave) => ({ rate: RATE, channels: [Float32Array.from(wave)] });
const tone = (level) => mono(Array.from({ length: RATE }, (_, i) => level * Math.sin((2 * Math.PI * 200 * i) / RATE)));
const numbers = ({ channels }) => channels.map((wave) => [...wave].map((sample) => Number(sample.toFixed(3))));
const hertzOf = ({ channels: [wave] }) =>
  (wave.filter((sample, i) => sample > 0 && wave[i - 1] <= 0).length * RATE) / wave.length;

const MIDDLE = { from: 0.25, to: 0.75 };

test.each([
  ['reverse', [0.1, 0.4, 0.2, 0.3]],
  ['mute', [0.1, 0, 0, 0.3]],
  ['louder', [0.1, 0.28, 0.56, 0.3]],
  ['softer', [0.1, 0.143, 0.286, 0.3]],
  ['fade-in', [0.1, 0, 0.2, 0.3]],
  ['fade-out', [0.1, 0.1, 0, 0.3]],
])('%s changes the chosen part alone', (name, wanted) => {
  expect(numbers(applied(effects[name], mono([0.1, 0.2, 0.4, 0.3]), MIDDLE).samples)).toEqual([wanted]);
});

test('trimming keeps or drops the part, on both sides of a stereo sound', () => {
  const stereo = { rate: RATE, channels: [Float32Array.of(1, 2, 3, 4), Float32Array.of(5, 6, 7, 8)] };
  expect(numbers(only(stereo, MIDDLE)).join(' ')).toBe('2,3 6,7');
  expect(numbers(without(stereo, MIDDLE)).join(' ')).toBe('1,4 5,8');
});

test('faster is shorter and higher, slower undoes it, and the chosen part follows', () => {
  const { samples: fast } = applied(effects.faster, tone(0.5), WHOLE);
  expect([lengthOf(fast), hertzOf(fast)]).toEqual([6400, 250]);
  const { samples: back } = applied(effects.slower, fast, WHOLE);
  expect([lengthOf(back), hertzOf(back)]).toEqual([8000, 200]);
  const { samples, part } = applied(effects.slower, tone(0.5), { from: 0.5, to: 1 });
  expect([lengthOf(samples), part]).toEqual([9000, { from: 4 / 9, to: 1 }]);
});

test('a click comes back as ever softer echoes', () => {
  const [wave] = numbers(applied(effects.echo, mono([0.5]), WHOLE).samples);
  expect(wave.filter(Boolean)).toEqual([0.5, 0.225, 0.101, 0.046, 0.021]);
});

test.each(Object.keys(effects))('%s never takes a loud sound past the top', (name) => {
  expect(peakOf(applied(effects[name], tone(1), WHOLE).samples.channels[0])).toBeLessThanOrEqual(1);
});

test('a quiet take is made louder and loses its silent ends; silence is no take', () => {
  const take = new Float32Array(3 * RATE);
  take.set(tone(0.2).channels[0], RATE);
  const { channels } = tidied(take, RATE);
  expect(peakOf(channels[0])).toBeCloseTo(0.6);
  expect(channels[0].length / RATE).toBeCloseTo(1.16, 2);
  expect(tidied(new Float32Array(RATE), RATE)).toBeUndefined();
  expect(tidied(new Float32Array(RATE).fill(0.001), RATE)).toBeUndefined();
});

test('a game sound is always at the usual volume', () => {
  const peaks = Array.from({ length: 30 }, () => peakOf(retroSound('coin').channels[0]).toFixed(2));
  expect(new Set(peaks)).toEqual(new Set(['0.60']));
});

test('an edited sound is saved as a file that reads back, with what is too loud clipped', async () => {
  const sound = soundOf('both', { rate: RATE, channels: [Float32Array.of(0.5, 2), Float32Array.of(-0.25, -2)] });
  expect(numbers(await media.samples(sound)).join(' ')).toBe('0.5,1 -0.25,-1');
  expect([sound.rate, sound.sampleCount, media.seconds(sound)]).toEqual([RATE, 2, 2 / RATE]);
});
