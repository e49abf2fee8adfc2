import { describe, expect, test } from 'vitest';
import { touchesEdge } from '../../src/runtime/index.ts';
import { catcher, dodger } from './bots/fruit-bowl.ts';
import { idle } from './bots/view.ts';
import { gapsBetween, isASecond, Playing, SECOND } from './playing.ts';

const start = (seed?: number) => Playing.start('fruit-bowl/solution', seed);

test.each([
  ['left arrow', -1],
  ['right arrow', 1],
])('the %s takes the bowl all the way to its side', async (key, side) => {
  const game = await start();
  game.hold(key, SECOND);
  expect(Math.sign(game.sprite('Bowl').x)).toBe(side);
  expect(touchesEdge(game.sprite('Bowl'))).toBe(true);
});

test('a and d move the bowl by exactly 20 a frame', async () => {
  const game = await start();
  game.hold('a', 1);
  expect(game.sprite('Bowl').x).toBe(-20);
  game.hold('d', 3);
  expect(game.sprite('Bowl').x).toBe(40);
});

test('the hidden fruit sprite drops a clone each second, from anywhere along the top, in each costume in turn', async () => {
  const game = await start();
  const first = new Map();
  for (let frame = 0; frame < 20 * SECOND; frame++) {
    game.play(catcher, 1);
    for (const fruit of game.visible('Fruit')) {
      expect(fruit.isClone).toBe(true);
      if (!first.has(fruit)) first.set(fruit, { frame, x: fruit.x, y: fruit.y, costume: fruit.costumeIndex });
    }
  }
  const drops = [...first.values()];
  expect(drops.length).toBe(19);
  expect(gapsBetween(drops).every(isASecond)).toBe(true);
  expect(drops.every(({ y }) => y > 170)).toBe(true);
  expect(Math.min(...drops.map(({ x }) => x))).toBeLessThan(-120);
  expect(Math.max(...drops.map(({ x }) => x))).toBeGreaterThan(120);
  expect(drops.map(({ costume }) => costume)).toEqual(drops.map((_, index) => index % 6));
});

describe.each([1, 2, 3])('with seed %i', (seed) => {
  test('each catch adds 1 and is heard to its end before the fruit is deleted, and 30 wins', async () => {
    const game = await start(seed);
    expect(game.value('Score')).toBe(10);
    expect(game.shownVariables).toEqual(['Score']);
    game.playUntil(catcher, () => game.message.includes('You win!'));
    expect(game.value('Score')).toBe(30);
    game.play(catcher, 60 * SECOND);
    expect(game.finishes('win')).toHaveLength(1);
    expect(game.value('Score')).toBeGreaterThan(80);

    const catches = game.changesOf('Score').filter(({ by }) => by?.deleted);
    for (const { by, step } of catches) {
      const heard = game.finishes('catch').find(({ actor }) => actor === by);
      const deleted = game.eventsOf('clone-deleted').find(({ actor }) => actor === by);
      expect(step).toBe(1);
      expect(deleted!.frame).toBeGreaterThanOrEqual(heard!.frame);
    }
    expect(new Set(catches.map(({ by }) => by)).size).toBeGreaterThan(70);
  });

  test('five misses lose, and the green flag alone starts afresh', async () => {
    const game = await start(seed);
    const fresh = game.view;
    game.playToTheEnd(dodger);
    const misses = game.changesOf('Score').slice(1);
    expect(misses.map(({ step }) => step)).toEqual([-2, -2, -2, -2, -2]);
    expect(misses.every(({ by }) => by!.y < -180 && by!.deleted)).toBe(true);
    expect(game.finishes('miss')).toHaveLength(5);
    expect(game.finishes('lose')).toHaveLength(1);
    expect(game.message).toContain('Game Over');

    game.greenFlag();
    expect(game.view.seen).toEqual(fresh.seen);
    expect(game.value('Score')).toBe(10);
    game.playUntil(catcher, () => game.message.includes('You win!'));
    game.greenFlag();
    game.play(idle, SECOND);
    expect(game.message).toContain('Fruit Bowl');
  });
});

test('a bowl that never moves loses', async () => {
  const game = await start();
  game.playToTheEnd(idle);
  expect(game.value('Score')).toBeLessThan(1);
});
