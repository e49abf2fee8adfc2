import { expect, test } from 'vitest';
import { after } from '../support/started.ts';

const filled = 'add [a] to [bag v]\nadd [b] to [bag v]\nadd [c] to [bag v]\n';

test.each([
  ['delete (2.9) of [bag v]', 'ac'],
  ['delete [last] of [bag v]', 'ab'],
  ['delete [all] of [bag v]', ''],
  ['delete (0) of [bag v]', 'abc'],
  ['insert [x] at (4) of [bag v]', 'abcx'],
  ['insert [x] at (5) of [bag v]', 'abc'],
  ['insert [x] at [all] of [bag v]', 'abc'],
  ['replace item [last] of [bag v] with [x]', 'abx'],
  ['replace item (4) of [bag v] with [x]', 'abc'],
  ['add (item (9) of [bag v]) to [bag v]', 'a b c '],
  ['add (item # of [B] in [bag v]) to [bag v]', 'a b c 2'],
])('%s leaves "%s"', async (block, expected) => {
  const game = await after(`${filled}${block}\nset [text v] to (bag)`);
  expect(game.variable('text')).toBe(expected);
});

test('a list finds a number however it is written', async () => {
  const game = await after('add [ 1.0] to [bag v]\nset [found v] to <[bag v] contains (1)?>');
  expect(game.variable('found')).toBe(true);
});

test('a full list ignores add, and drops its last item for an insert', async () => {
  const game = await after(`fill
insert [first] at (1) of [bag v]

define fill :: run without screen refresh
repeat (200005)
  add ((length of [bag v]) + (1)) to [bag v]
end`);
  const bag = game.list('bag')!;
  expect([bag.length, bag[0], bag.at(-1)]).toEqual([200_000, 'first', 199_999]);
});
