import { expect, test } from 'vitest';
import { InputQueue } from '../../src/stage/input/input-queue.ts';

function framesOf(events) {
  const queue = new InputQueue();
  for (const event of events) queue.push(event);
  const frames = [];
  for (let frame = queue.take(); frame.length > 0; frame = queue.take()) frames.push(frame);
  return frames;
}

const down = { key: 'A', down: true };
const up = { key: 'A', down: false };

test('each quick tap is held for a frame', () => {
  expect(framesOf([down, up, down, up])).toEqual([[down], [up, down], [up]]);
});

test('a quick click is seen where it was made, and only the last move after it', () => {
  const [press, release] = [true, false].map((isDown) => ({ mouse: [1, 1], down: isDown }));
  expect(framesOf([press, release, { mouse: [2, 2] }, { mouse: [3, 3] }])).toEqual([
    [press],
    [release, { mouse: [3, 3] }],
  ]);
});

test('a flood of taps does not leave the game behind the player', () => {
  expect(framesOf(Array(100).fill([down, up]).flat())).toHaveLength(1);
});
