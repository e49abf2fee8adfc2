import { expect, test } from 'vitest';
import { started } from '../support/started.ts';

const hidden = (scripts: string) => started({ Sprite1: { visible: false, scripts: `when flag clicked\n${scripts}` } });

test.each([
  ['a position', 'change x by (10)\nif <(x position) > (20)> then\nset x to (20)\nend'],
  ['a variable', 'set [hit v] to (0)\nset [hit v] to (1)'],
])('a frame ends early when a loop only puts %s back as it was', async (_, body) => {
  const game = await hidden(`forever\n${body}\nend`);
  expect(game.step(10).runtime.scheduler.work).toBeLessThan(100);
});

test('a loop that counts without a redraw gets every turn of the frame', async () => {
  const game = await hidden('forever\nchange [n v] by (1)\nend');
  expect(game.step().variable('n')).toBe(10_000);
});
