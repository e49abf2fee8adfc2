import { expect, test } from 'vitest';
import { makeRoomForPixels } from '../../src/media/index.ts';
import { overlaps, poseOf } from '../../src/runtime/index.ts';
import { Mask } from '../../src/runtime/pixels/mask.ts';
import { started } from '../support/started.ts';

test('past their budget, pixels are let go by the picture and by a sprite that wears it, and drawn again', async () => {
  const game = await started({ Cat: {}, Dog: { x: 30 } });
  const [cat, dog] = [game.sprite('Cat'), game.sprite('Dog')];
  const kept = () => [cat.picture.pixels(1), poseOf(cat).texture, poseOf(cat).silhouette];
  const before = kept();
  expect(kept().map((each, index) => each === before[index])).toEqual([true, true, true]);

  makeRoomForPixels({ forgetPixels() {} }, 400e6);
  expect(kept().map((each, index) => each === before[index])).toEqual([false, false, false]);
  expect(kept()[0]).toEqual(before[0]);
  expect(overlaps(cat, dog)).toBe(true);
});

test('a mask whose place was given to others works its points out again', () => {
  let asks = 0;
  const usedMask = (pattern: number) => {
    const among = (wanted: number) => (asks++, wanted & pattern);
    const mask = new Mask({ among }, { left: 0, right: 1023, bottom: 0, top: 1999 });
    for (let count = 0; count < 100; count++) mask.among(-1, 0, 0);
    return mask;
  };
  const first = usedMask(0b0101);
  asks = 0;
  expect([first.among(-1, 0, 0), asks]).toEqual([0b0101, 0]);

  for (let count = 0; count < 100; count++) usedMask(0b1010);
  asks = 0;
  expect([first.among(-1, 0, 0), asks]).toEqual([0b0101, 1]);
});
