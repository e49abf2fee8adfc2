import { describe, expect, test } from 'vitest';
import type { Mode } from '../../src/runtime/index.ts';
import { started } from '../support/started.ts';

const WARP = ':: run without screen refresh';

const BRANCHING = `when flag clicked
walk (4) [top]
add [done] to [log v]

when flag clicked
forever
set [shared v] to [text]
end

define walk (depth) (label) ${WARP}
set [shared v] to ((depth) * (2))
repeat (2)
add (join (label) (depth)) to [log v]
if <(depth) > (2)> then
walk ((depth) - (1)) [upper]
add (shared) to [log v]
else
repeat (depth)
count (depth)
if <((length of [log v]) mod (7)) = (0)> then
stop [this script v]
end
end
if <(depth) > (0)> then
walk ((depth) - (1)) [lower]
end
end
if <(depth) < (1)> then
stop [this script v]
end
end
add (label) to [log v]

define count (limit)
set [i v] to (0)
repeat until <(i) > (limit)>
change [i v] by (1)
end
add (i) to [log v]`;

async function logByFrame(mode: Mode, workATurn: number) {
  const game = await started(BRANCHING, { mode });
  game.runtime.scheduler.workATurn = workATurn;
  const lengths: number[] = [];
  while (game.list('log')!.at(-1) !== 'done') lengths.push(game.step().list('log')!.length);
  return { lengths, log: game.list('log'), work: game.runtime.scheduler.work };
}

test.each([0, 1, 2, 3, 7, 20])(
  'a custom block that yields after %i units of work goes on where it was',
  async (work) => {
    const fast = await logByFrame('fast', work);
    expect(fast.lengths.length).toBeGreaterThan(5);
    expect(fast.log).toContain('text');
    expect(await logByFrame('traced', work)).toEqual(fast);
    expect(await logByFrame('live', work)).toEqual(fast);
  },
);

describe.each(['fast', 'traced', 'live'] as const)('in %s mode', (mode) => {
  test('deleting the clone deep in a loop ends all its callers', async () => {
    const game = await started(
      `when flag clicked\ncreate clone of (myself v)

when I start as a clone\ndive (3)\nchange [after v] by (1)

define dive (n) ${WARP}\nrepeat (2)\nif <(n) = (0)> then\ndelete this clone\nend\ndive ((n) - (1))\nchange [after v] by (1)\nend`,
      { mode },
    );
    expect([game.step().variable('after'), game.runtime.isIdle]).toEqual([0, true]);
  });

  test('a script that waits on a variable sees in the same frame what was written after a sleep', async () => {
    const game = await started(
      `when flag clicked\nhide\nwait until <(n) = (3)>\nset [seen v] to (n)

when flag clicked\ntick

define tick ${WARP}\nforever\nset volume to (50) %\nchange [n v] by (1)\nend`,
      { mode },
    );
    expect(game.step(4).variable('seen')).toBe(3);
  });

  test('each step of a sum takes NaN, and a text that is no number, as 0', async () => {
    const game = await started(
      `when flag clicked\nwork [word]\n\ndefine work (text) ${WARP}\nadd (text) to [items v]\nrepeat (2)
set [nan v] to ((0) / (0))
set [sums v] to ((((nan) + (2)) * ((text) + (3))) + (((0) / (0)) + ((item (1) of [items v]) + (item (9) of [items v]))))
set [rounded v] to ((round (nan)) + ([abs v] of ((text) - (4))))\nend`,
      { mode },
    );
    expect(['nan', 'sums', 'rounded'].map(game.step().variable)).toEqual([NaN, 6, 4]);
  });

  test('a loop sees what another script wrote while it had yielded', async () => {
    const game = await started(
      `when flag clicked\nspin\n\ndefine spin ${WARP}\nrepeat until <(halt) = (1)>\nend\nset [ended v] to (1)

when flag clicked\nset [halt v] to (1)`,
      { mode },
    );
    expect(game.step(2).variable('ended')).toBe('1');
  });

  test('a typed number stays a text, and a sum is a number', async () => {
    const game = await started(
      `when flag clicked\nwork\n\ndefine work ${WARP}\nrepeat (1)
set [typed v] to [010]\nset [copy v] to (typed)\nset [sum v] to (typed)\nchange [sum v] by (0)\nend`,
      { mode },
    );
    expect(['typed', 'copy', 'sum'].map(game.step().variable)).toEqual(['010', '010', 10]);
  });
});

test.each([3, 1000])('a loop sees what the loops inside it wrote, with %i units of work a turn', async (workATurn) => {
  const game = await started(`when flag clicked\ncount\n
define count ${WARP}
repeat (2)
add (n) to [log v]
repeat (2)
repeat (3)
change [n v] by (1)
end
end
add ((n) * (10)) to [log v]
end`);
  game.runtime.scheduler.workATurn = workATurn;
  expect(game.step(20).list('log')).toEqual([0, 60, 6, 120]);
});
