import { expect, test } from 'vitest';
import { after, started } from '../support/started.ts';

test('move goes the way that the sprite points, and the reporters hide its rounding', async () => {
  const game = await after('point in direction (180)\nmove (10) steps\nset [x v] to (x position)');
  expect([game.variable('x'), game.sprite().y]).toEqual([0, -10]);
});

test.each([
  [270, -90],
  [-180, 180],
  [180.5, 180.5],
  [725, 5],
])('direction %s wraps to %s', async (given, wrapped) => {
  expect((await after(`point in direction (${given})`)).sprite().direction).toBe(wrapped);
});

test('the fence keeps 15 pixels of a sprite on the stage, hidden or not', async () => {
  const sprite = (await after('hide\ngo to x: (1000) y: (-1000)')).sprite();
  expect([sprite.x, sprite.y]).toEqual([245, -185]);
});

test('a small sprite never gets below -180', async () => {
  const game = await after('set y to (-500)', { costumes: [{ box: [20, 20] }] });
  expect(game.sprite().y).toBe(-180);
});

test('glide stands still in its first frame and then moves evenly', async () => {
  const game = await after('glide (1) secs to x: (90) y: (0)');
  expect(game.sprite().x).toBe(0);
  expect(game.step(15).sprite().x).toBe(45);
  expect(game.step(15).sprite().x).toBe(90);
});

test('a bounce turns the sprite back and brings it onto the stage', async () => {
  const sprite = (await after('set x to (235)\nif on edge, bounce')).sprite();
  expect(sprite.direction).toBe(-90);
  expect(sprite.x).toBeCloseTo(220.5);
});

test("a sprite's name means the sprite, not its clones", async () => {
  const game = await started({
    Target: {
      y: 100,
      scripts: 'when flag clicked\ncreate clone of (myself v)\n\nwhen I start as a clone\nset y to (-100)',
    },
    Sprite1: 'when flag clicked\nwait (0.1) seconds\npoint towards (Target v)\ngo to (Target v)',
  });
  expect(game.step(5).sprite()).toMatchObject({ direction: 0, y: 100 });
});
