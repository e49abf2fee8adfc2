import { expect, test } from 'vitest';
import { freeSpot } from '../../src/stage/overlay/free-spot.ts';

test('monitors go down the stage, then start a new column', () => {
  const taken = [];
  for (let count = 0; count < 4; count++) taken.push({ ...freeSpot(80, 100, taken), width: 80, height: 100 });
  expect(taken.map(({ x, y }) => `${x},${y}`)).toEqual(['5,5', '5,110', '5,215', '90,5']);
});

test('a gap that is large enough is used', () => {
  expect(freeSpot(80, 20, [{ x: 0, y: 40, width: 200, height: 20 }])).toEqual({ x: 5, y: 5 });
  expect(freeSpot(80, 50, [{ x: 0, y: 40, width: 200, height: 20 }])).toEqual({ x: 5, y: 65 });
});

test('on a full stage it takes the corner', () => {
  expect(freeSpot(80, 20, [{ x: 0, y: 0, width: 480, height: 360 }])).toEqual({ x: 5, y: 5 });
});
