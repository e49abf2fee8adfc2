import { expect, test } from 'vitest';
import { maths } from '../../src/runtime/index.ts';
import { after, valueOf } from '../support/started.ts';

test.each([
  ['([0x1F] + [ 1e1 ])', 41],
  ['([apple] + (1))', 1],
  ['(((0) / (0)) + (1))', 1],
  ['((0) / (0))', NaN],
  ['((1) / ((0) * (-1)))', -Infinity],
  ['((-7) mod (3))', 2],
  ['((7) mod (-3))', -2],
  ['(round (-2.5))', -2],
  ['([sin v] of (180))', 0],
  ['([cos v] of (60))', 0.5],
  ['([tan v] of (45))', 1],
  ['([tan v] of (-270))', Infinity],
  ['([tan v] of (270))', -Infinity],
  ['([asin v] of (1))', 90],
  ['([log v] of (100))', 2],
  ['([10 ^ v] of (3))', 1000],
  ['([e ^ v] of (0))', 1],
  ['(join ((1) / (4)) <(1) = (1)>)', '0.25true'],
  ['(letter (2) of [abc])', 'b'],
  ['(letter (0.5) of [abc])', ''],
  ['(letter (4) of [abc])', ''],
  ['(length of [😀])', 2],
  ['<[Apple] contains [PP]?>', true],
  ['<[010] = (10)>', true],
  ['<[abc] = [ABC]>', true],
  ['<[] = (0)>', false],
  ['<[ ] = (0)>', false],
  ['<<(1) = (1)> = (1)>', true],
  ['<((0) / (0)) = ((0) / (0))>', true],
  ['<((0) / (0)) > (5)>', true],
  ['<(10) < [9a]>', true],
  ['<[Infinity] = ((1) / (0))>', true],
  ['<not <>>', true],
])('%s is %s', async (reporter, expected) => {
  expect(await valueOf(reporter)).toBe(expected);
});

test('a typed number stays text in a variable', async () => {
  expect(await valueOf('(10)')).toBe('10');
});

test('pick random orders its bounds and includes both', async () => {
  const game = await after('repeat (100)\nadd (pick random (3) to (1)) to [rolls v]\nend');
  expect(new Set(game.list('rolls'))).toEqual(new Set([1, 2, 3]));
});

test('pick random gives fractions when a bound is written with a point', async () => {
  const game = await after('repeat (20)\nadd (pick random (1.0) to (2)) to [rolls v]\nend');
  expect(game.list('rolls')!.filter((roll) => Number(roll) > 1 && Number(roll) < 2)).toHaveLength(20);
});

test('a sine or cosine is rounded from the value that is the same in every engine', () => {
  const angles = Array.from({ length: 20_000 }, (_, step) => maths.toRadians(step * 0.37 - 3000));
  const rounded = (value: number) => Math.round(value * 1e10) / 1e10;
  expect(angles.filter((angle) => maths.roundedSin(angle) !== rounded(maths.sin(angle)))).toEqual([]);
  expect(angles.filter((angle) => maths.roundedCos(angle) !== rounded(maths.cos(angle)))).toEqual([]);
});
