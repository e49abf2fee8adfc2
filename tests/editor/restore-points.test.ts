import { expect, test } from 'vitest';
import { leastMissed } from '../../src/editor/storage/thinning.ts';

test('after ten hours of work, twelve points still reach from the start to the last minutes', () => {
  let kept: number[] = [];
  for (let minute = 0; minute <= 600; minute += 3) {
    kept.push(minute);
    if (kept.length > 12) kept = kept.toSpliced(kept.indexOf(leastMissed(kept)), 1);
  }
  const ages = kept.map((minute) => 600 - minute);
  const spans = [
    [0, 0],
    [3, 6],
    [9, 30],
    [33, 120],
    [123, 400],
    [600, 600],
  ];
  expect(spans.filter(([least, most]) => !ages.some((age) => age >= least && age <= most))).toEqual([]);
});
