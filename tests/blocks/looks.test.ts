import { expect, test } from 'vitest';
import { after, started } from '../support/started.ts';

const costumes = ['a', 'b', '1'].map((name, index) => ({ name, box: [40, 40 + index] }));

test.each([
  ['[b]', 'b'],
  ['[1]', '1'],
  ['((1) + (0))', 'a'],
  ['[5]', 'b'],
  ['[previous costume]', '1'],
  ['[nothing]', 'a'],
  ['[ ]', 'a'],
])('switching the costume to %s gives %s', async (wanted, name) => {
  expect((await after(`switch costume to ${wanted}`, { costumes })).sprite().costume.name).toBe(name);
});

test('size stays between 5 pixels and one and a half stages', async () => {
  expect((await after('set size to (1) %')).sprite().size).toBe(12.5);
  expect((await after('set size to (9999) %')).sprite().size).toBe(1350);
});

test('ghost and brightness are limited, and other effects are not', async () => {
  const game = await after(
    'set [ghost v] effect to (150)\nset [brightness v] effect to (-150)\nchange [whirl v] effect by (999)',
  );
  expect(game.sprite().effects).toMatchObject({ ghost: 100, brightness: -100, whirl: 999 });
});

test('a bubble rounds a number, but not a text', async () => {
  expect((await after('say ((1) / (3))')).sprite().bubble?.text).toBe('0.33');
  expect((await after('say [0.3333]')).sprite().bubble?.text).toBe('0.3333');
});

test('a timed bubble goes only if nothing has replaced it', async () => {
  const alone = await after('say [one] for (0.2) seconds');
  expect(alone.step(6).sprite().bubble).toBeUndefined();
  const replaced = await after('say [one] for (0.2) seconds\n\nwhen flag clicked\nwait (0.1) seconds\nthink [two]');
  expect(replaced.step(10).sprite().bubble).toMatchObject({ style: 'think', text: 'two' });
});

test('switching to the same backdrop still starts its hats', async () => {
  const game = await started({
    Stage: {
      backdrops: [{ name: 'day', box: [10, 10] }],
      scripts:
        'when flag clicked\nswitch backdrop to (day v)\n\nwhen backdrop switches to [day v]\nchange [days v] by (1)',
    },
  });
  expect(game.step().variable('days')).toBe(1);
});

test('layer blocks move a sprite among the others', async () => {
  const game = await started({
    A: 'when flag clicked\ngo to [front v] layer\ngo [backward v] (1) layers',
    B: '',
    C: '',
  });
  expect(game.step().runtime.cast.layers.map((actor) => actor.name)).toEqual(['B', 'A', 'C']);
});
