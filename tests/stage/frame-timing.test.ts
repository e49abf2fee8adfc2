import { expect, test } from 'vitest';
import { FrameTimer } from '../../src/stage/frame-timer.ts';

function framesAt(times, timer = new FrameTimer()) {
  return times.map((now) => timer.tick(now)).filter((elapsed) => elapsed !== undefined);
}

const refreshes = (hertz, seconds, from = 1000) =>
  Array.from({ length: hertz * seconds }, (_, i) => from + (i * 1000) / hertz + ((i * 7) % 3) * 0.4);

test.each([30, 40, 50, 60, 75, 90, 120, 144, 240])('a display of %i Hz gets 30 frames a second', (hertz) => {
  expect(Math.abs(framesAt(refreshes(hertz, 10)).length - 300)).toBeLessThanOrEqual(1);
});

test('at 60 Hz the frames are evenly spaced', () => {
  for (const elapsed of framesAt(refreshes(60, 10))) expect(Math.abs(elapsed - 1000 / 30)).toBeLessThan(1);
});

test('a stall passes on the clock, and its frames are not made up for', () => {
  const timer = new FrameTimer();
  timer.tick(1000);
  const frames = framesAt(refreshes(60, 1, 3000), timer);
  expect(frames).toHaveLength(30);
  expect(frames[0]).toBe(2000);
});

test('time at rest does not pass on the clock', () => {
  const timer = new FrameTimer();
  timer.tick(1000);
  timer.rest();
  expect(timer.tick(60_000)).toBeCloseTo(1000 / 30);
});
