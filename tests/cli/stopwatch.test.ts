import { expect, test } from 'vitest';
import { stopwatch } from '../../src/cli/stopwatch.ts';
import { load, run } from '../../src/engine/index.ts';
import type { Media } from '../../src/media/index.ts';
import { media } from '../support/media.ts';
import { projectOf } from '../support/projects.ts';

test('the time that rasterising takes in the middle of a run is left out', async () => {
  let now = 0;
  const slow: Media = {
    ...media,
    picture(costume) {
      const picture = media.picture(costume);
      const pixels = (scale: number) => {
        now += 100;
        return picture.pixels(scale);
      };
      return { ...picture, pixels };
    },
  };
  const watch = stopwatch(slow, () => now);
  const project = projectOf({ A: 'when flag clicked\nsay <touching (B v)?>', B: '' });
  const { said } = run(await load(project, { media: watch.media }));
  now += 7;
  expect([said[0]!.text, now, watch.ms()]).toEqual(['true', 207, 7]);
});
