import { expect, test } from 'vitest';
import { targetsOf } from '../../src/project/index.ts';
import { readFolder } from '../support/folders.ts';
import { loudness, RATE } from '../support/listening.ts';
import { media } from '../support/media.ts';
import { SOLUTIONS } from './solutions.ts';

test.each(SOLUTIONS)('in %s no sound is dull or clips, and every effect is louder than the music', async (folder) => {
  const music = [];
  const effects = [];
  for (const { sounds, volume } of targetsOf(readFolder(`samples/${folder}`))) {
    for (const sound of sounds) {
      const { rate, channels } = await media.samples(sound);
      expect([rate, channels[0].every((sample) => Math.abs(sample) < 0.9)], sound.name).toEqual([RATE, true]);
      (sound.name === 'music' ? music : effects).push(loudness(channels[0]) + 20 * Math.log10(volume / 100));
    }
  }
  expect(Math.min(...effects)).toBeGreaterThan(Math.max(...music, -21) + 2);
  expect(Math.max(...effects)).toBeLessThan(-10);
});
