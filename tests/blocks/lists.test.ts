import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Value } from '../../src/project/index.ts';
import { compare } from '../../src/runtime/index.ts';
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

/** How a script writes each value, and the value. */
const VALUES: readonly (readonly [string, Value])[] = [
  ['((1) + (0))', 1],
  ['((5) / (2))', 2.5],
  ['((0) / (0))', NaN],
  ['((1) / (0))', Infinity],
  ['<(1) = (1)>', true],
  ...['1', '01', '2.5', '', 'a', 'A', 'nan', 'TRUE', 'infinity', '1.0000000000000'].map(
    (text) => [`[${text}]`, text] as const,
  ),
];

test('a list keeps each item as it was given, and finds it as `=` would', async () => {
  const step = fc.tuple(
    fc.constantFrom('add', 'add', 'insert', 'replace', 'delete', 'copy', 'find', 'clear'),
    fc.integer({ min: 0, max: 4 }),
    fc.oneof(fc.constantFrom(...VALUES), fc.constantFrom<(typeof VALUES)[number]>(['[0]', '0'], ['[7]', '7'])),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 40 }), async (steps) => {
    const bag: Value[] = [];
    const seen: Value[] = [];
    const blocks = steps.map(([kind, position, [written, value]]) => {
      const isInside = position >= 1 && position <= bag.length;
      switch (kind) {
        case 'add':
          bag.push(value);
          return `add ${written} to [bag v]`;
        case 'insert':
          if (position >= 1 && position <= bag.length + 1) bag.splice(position - 1, 0, value);
          return `insert ${written} at (${position}) of [bag v]`;
        case 'replace':
          if (isInside) bag[position - 1] = value;
          return `replace item (${position}) of [bag v] with ${written}`;
        case 'delete':
          if (isInside) bag.splice(position - 1, 1);
          return `delete (${position}) of [bag v]`;
        case 'copy':
          seen.push(bag[position - 1] ?? '', (Number(bag[position - 1]) || 0) + 1);
          return `add (item (${position}) of [bag v]) to [seen v]\nadd ((item (${position}) of [bag v]) + (1)) to [seen v]`;
        case 'find':
          seen.push(bag.findIndex((item) => compare(item, value) === 0) + 1);
          return `add (item # of ${written} in [bag v]) to [seen v]`;
        case 'clear':
          bag.length = 0;
          return 'delete all of [bag v]';
      }
    });
    const game = await after(`delete all of [seen v]\n${blocks.join('\n')}`);
    expect([game.list('bag'), game.list('seen')]).toEqual([bag, seen]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(VALUES)('%s equals a typed text just when it equals that text in a variable', async (written, value) => {
  const texts = ['', ' ', ',', 'a', 'NaN', 'true', 'INFINITY'];
  const game = await after(texts.map((text) => `add <${written} = [${text}]> to [same v]`).join('\n'));
  expect(game.list('same')).toEqual(texts.map((text) => compare(value, text) === 0));
});
