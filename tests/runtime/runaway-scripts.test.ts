import { describe, expect, test } from 'vitest';
import { started } from '../support/started.ts';

const WARP = ':: run without screen refresh';

describe.each(['fast', 'live'] as const)('in %s mode', (mode) => {
  const play = async (source: string, frames: number) => (await started(source, { mode })).step(frames);
  const warnings = (game: Awaited<ReturnType<typeof play>>) => game.runtime.warnings.map(({ key }) => key);

  test('an endless loop without screen refresh yields on counted work, and can be stopped', async () => {
    const game = await play(`when flag clicked\nspin\n\ndefine spin ${WARP}\nforever\nchange [n v] by (1)\nend`, 1);
    expect(game.variable('n')).toBe(500_000);
    game.runtime.stopAll();
    expect(game.step().runtime.isIdle).toBe(true);
  });

  test('300 clones in endless loops share about two turns of work', async () => {
    const game = await play(
      `when flag clicked\nhide\nflood\n\ndefine flood ${WARP}\nrepeat (300)\ncreate clone of (myself v)\nend

when I start as a clone\nspin\n\ndefine spin ${WARP}\nforever\nend`,
      1,
    );
    expect(game.runtime.cast.cloneCount).toBe(300);
    expect(game.runtime.scheduler.work).toBeLessThan(1_200_000);
  });

  test('recursion 100,000 deep works', async () => {
    const game = await play(
      `when flag clicked\ndive (100000)\n\ndefine dive (n) ${WARP}\nif <(n) > (0)> then\ndive ((n) - (1))\nchange [back v] by (1)\nend`,
      1,
    );
    expect([game.variable('back'), warnings(game)]).toEqual([100_000, []]);
  });

  test('so does recursion with 300 arguments, 2,000 deep', async () => {
    const others = Array.from({ length: 299 }, (_, index) => `(a${index})`).join(' ');
    const game = await play(
      `when flag clicked\ndive (2000) ${'(0) '.repeat(299)}\n\ndefine dive (n) ${others} ${WARP}
if <(n) > (0)> then\ndive ((n) - (1)) ${others}\nchange [back v] by (1)\nend`,
      1,
    );
    expect([game.variable('back'), warnings(game)]).toEqual([2000, []]);
  });

  test.each(['', WARP])('endless recursion %s ends with a warning', async (option) => {
    const game = await play(`when flag clicked\ndive\n\ndefine dive ${option}\ndive`, 25);
    expect([game.runtime.isIdle, warnings(game)]).toEqual([true, ['runtime.too-deep']]);
  });

  test('custom blocks that each call the next twice still yield', async () => {
    const chain = Array.from(
      { length: 60 },
      (_, index) => `define level${index}\nlevel${index + 1}\nlevel${index + 1}`,
    );
    const game = await play(`when flag clicked\nlevel0\n\n${chain.join('\n\n')}\n\ndefine level60`, 1);
    expect(game.runtime.isIdle).toBe(false);
    expect(game.runtime.scheduler.work).toBeLessThan(600_000);
  });

  test('a clone bomb stops at 300', async () => {
    const bomb = 'forever\ncreate clone of (myself v)\nend';
    const game = await play(`when flag clicked\n${bomb}\n\nwhen I start as a clone\n${bomb}`, 5);
    expect(game.runtime.cast.cloneCount).toBe(300);
  });

  test.each([
    [
      'messages',
      'when flag clicked\nbroadcast (a v)\n\nwhen I receive [a v]\nbroadcast (b v)\n\nwhen I receive [b v]\nbroadcast (a v)',
    ],
    [
      'clones that replace themselves',
      'when flag clicked\ncreate clone of (myself v)\n\nwhen I start as a clone\ncreate clone of (myself v)\ndelete this clone',
    ],
  ])('an endless chain of %s lets each frame end', async (_, source) => {
    const game = await play(source, 2);
    expect([game.runtime.clock.frame, game.runtime.isIdle]).toEqual([2, false]);
  });

  test('a text that keeps doubling ends its script with a warning', async () => {
    const game = await play('when flag clicked\nforever\nset [text v] to (join (text) (text))\nend', 2);
    expect([game.runtime.isIdle, warnings(game)]).toEqual([true, ['runtime.text-too-long']]);
  });

  test('a list that would be too long as one text ends its script with a warning', async () => {
    const fill = `repeat (2001)\nadd [${'x'.repeat(5000)}] to [bag v]\nend`;
    const game = await play(`when flag clicked\n${fill}\nset [text v] to (bag :: list)`, 2);
    expect([game.runtime.isIdle, warnings(game)]).toEqual([true, ['runtime.text-too-long']]);
  });

  test('a list of ever longer texts ends the run with a warning', async () => {
    const game = await play(
      'when flag clicked\nforever\nset [text v] to (join (text) [ab])\nadd (text) to [bag v]\nend',
      2,
    );
    expect([game.runtime.isIdle, warnings(game)]).toEqual([true, ['runtime.out-of-memory']]);
  });

  test('a list may have its long texts replaced without end', async () => {
    const long = 'x'.repeat(5000);
    const game = await play(
      `when flag clicked\nadd [] to [bag v]\nforever\nreplace item (1) of [bag v] with [${long}]\nend`,
      2,
    );
    expect([game.runtime.isIdle, warnings(game)]).toEqual([false, []]);
  });

  const longText = (seed: string) =>
    `set [text v] to [${seed}]\nrepeat (17)\nset [text v] to (join (text) (text))\nend`;

  test.each([
    ['long pen lines', 'pen down', 'set x to (-200)\nset x to (200)\nerase all', 2000],
    ['stamps', 'show', 'stamp\nerase all', 2500],
    ['whirled stamps', 'set [whirl v] effect to (50)', 'stamp\nerase all', 700],
    ['edge tests of a changing shape', 'show', 'change [whirl v] effect by (1)\nif on edge, bounce', 2500],
    ['letters of a newly joined text', longText('ab'), 'set [x v] to (letter (1) of (join (text) [c]))', 500],
    ['sums with a long text', longText('1a'), 'set [x v] to ((text) + (1))', 500],
    ['messages with a long name', longText('ab'), 'broadcast (text)', 500],
  ])('a turn of an endless loop of %s is short', async (_, setUp, blocks, mostTurns) => {
    const loop = `forever\n${blocks}\nchange [turns v] by (1)\nend`;
    const game = await play(`when flag clicked\nspin\n\ndefine spin ${WARP}\n${setUp}\n${loop}`, 1);
    expect(game.variable('turns')).toBeGreaterThan(mostTurns / 2);
    expect(game.variable('turns')).toBeLessThan(mostTurns);
  });

  test('a stage full of stamps, ten deep, is drawn in one frame', async () => {
    const game = await play(`when flag clicked\ntile\n\ndefine tile ${WARP}\nrepeat (1080)\nstamp\nend`, 1);
    expect(game.runtime.isIdle).toBe(true);
  });

  test('searching a huge list in a loop counts as work', async () => {
    const game = await play(
      `when flag clicked\ngrow\n\ndefine grow ${WARP}\nforever\nif <not <[bag v] contains [x]?>> then\nadd [y] to [bag v]\nend\nend`,
      1,
    );
    expect(game.list('bag')!.length).toBeLessThan(5000);
  });
});
