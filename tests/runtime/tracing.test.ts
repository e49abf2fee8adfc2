import { expect, test } from 'vitest';
import { blocksIn } from '../../src/project/index.ts';
import type { Cause } from '../../src/runtime/index.ts';
import { started } from '../support/started.ts';

const chain = (cause: Cause | undefined): string[] => (cause ? [cause.kind, ...chain(cause.parent)] : []);

test('an effect carries its block and its causes, back through a message to the touch and the flag', async () => {
  const game = await started(
    {
      Stage: 'when I receive [caught v]\nchange [score v] by (1)',
      Bowl: '',
      Fruit: 'when flag clicked\nif <touching (Bowl v)?> then\nbroadcast (caught v)\nend\nhide',
    },
    { mode: 'traced' },
  );
  const [scored] = game.step().all('variable');
  expect(scored).toMatchObject({ before: 0, after: 1, blockId: game.runtime.project.stage.scripts[0]!.blocks[1]!.id });
  expect(chain(scored!.cause)).toEqual(['message', 'touch', 'flag']);
  expect(chain(game.all('visibility')[0]!.cause)).toEqual(['flag']);
});

test("what a loop's turn sensed is no cause in the next", async () => {
  const game = await started('when flag clicked\nforever\nwait until <key (a v) pressed?>\nchange x by (1)\nend', {
    mode: 'traced',
  });
  game.runtime.input({ key: 'a', down: true });
  expect(chain(game.step(5).all('move').at(-1)!.cause)).toEqual(['key', 'flag']);
});

test('only blocks that ran count as run', async () => {
  const game = await started('when flag clicked\nif <mouse down?> then\nhide\nend\n\nshow', { mode: 'traced' });
  const { family } = game.step().sprite();
  const blocks = family.target.scripts.flatMap((script) => blocksIn(script.blocks));
  const ran = blocks.filter((block) => family.blocksRun.has(block.id));
  expect(ran.map((block) => block.opcode)).toEqual(['event_whenflagclicked', 'control_if']);
});

test('an endless chain of messages keeps its first cause and its latest ones', async () => {
  const relay = (from: string, to: string) => `when I receive [${from} v]\nbroadcast (${to} v)`;
  const source = `when flag clicked\nbroadcast (a v)\n\n${relay('a', 'b')}\n\n${relay('b', 'a')}`;
  const game = (await started(source, { mode: 'traced' })).step(1200);
  const { cause } = game.all('broadcast').at(-1)!;
  expect(cause!.depth).toBeGreaterThan(1000);
  expect(chain(cause).length).toBeGreaterThan(100);
  expect(chain(cause).length).toBeLessThan(300);
  expect(chain(cause).at(-1)).toBe('flag');
});
