import { expect, test } from 'vitest';
import { started } from '../support/started.ts';

const rolls = (list: string, hat = 'when flag clicked') =>
  `${hat}\nrepeat (5)\nadd (pick random (1) to (1000000)) to [${list} v]\nend`;

async function rolled(source: Parameters<typeof started>[0], list = 'a', seed = 1) {
  return (await started(source, { seed })).step(5).list(list);
}

test('the seed decides the numbers', async () => {
  expect(await rolled(rolls('a'))).toEqual(await rolled(rolls('a')));
  expect(await rolled(rolls('a'), 'a', 2)).not.toEqual(await rolled(rolls('a')));
});

test('names, the order of sprites and other random blocks do not change a stream', async () => {
  const other = 'when flag clicked\ngo to (random position v)';
  expect(await rolled({ Other: other, Renamed: rolls('b'), Third: other }, 'b')).toEqual(await rolled(rolls('a')));
});

test('identical sprites, and clones, get different numbers', async () => {
  const clones = `when flag clicked\ncreate clone of (myself v)\ncreate clone of (myself v)\n\n${rolls('a', 'when I start as a clone')}`;
  expect(new Set(await rolled({ One: rolls('a'), Two: rolls('a') })).size).toBe(10);
  expect(new Set(await rolled(clones)).size).toBe(10);
});

test('the numbers are spread evenly', async () => {
  const all = (await rolled('when flag clicked\nrepeat (6000)\nadd (pick random (1) to (6)) to [a v]\nend'))!;
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(all.filter((roll) => roll === face).length - 1000)).toBeLessThan(100);
  }
});
