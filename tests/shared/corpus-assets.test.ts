import { expect, test } from 'vitest';
import { targetsOf } from '../../src/project/index.ts';
import { media } from '../support/media.ts';
import { namesIn, sharedProject } from './files.ts';

const checked = new Set();
const isNew = ({ asset }) => !checked.has(asset.id) && checked.add(asset.id);

test.each(namesIn('corpus'))('every picture of %s draws, and every sound is as long as its samples', async (name) => {
  const project = sharedProject(`corpus/${name}`);
  expect(await media.prepare(project)).toEqual([]);

  for (const target of targetsOf(project)) {
    for (const costume of target.costumes.filter(isNew)) {
      // Unlike the stage, an upload throws where drawing fails.
      expect(() => media.costumeFromFile(costume.name, costume.asset.bytes)).not.toThrow();
      const picture = media.picture(costume);
      if (picture.words.length > 0) expect(picture.pixels(1).data.some(Boolean), costume.name).toBe(true);
    }
    for (const sound of target.sounds.filter(isNew)) {
      const { rate, channels } = await media.samples(sound);
      expect(channels[0].length / rate, sound.name).toBeCloseTo(media.seconds(sound), 3);
      if (sound.rate && sound.sampleCount) {
        expect(Math.abs(media.seconds(sound) - sound.sampleCount / sound.rate), sound.name).toBeLessThan(0.25);
      }
    }
  }
});
