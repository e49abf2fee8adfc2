import { expect, test } from 'vitest';
import { started } from '../support/started.ts';

test('a variable that scripts name and nobody declares is shared by all sprites, as in Scratch', async () => {
  // Without " v", the name is taken as it is and not declared.
  const game = await started({
    A: 'when flag clicked\nchange [lost] by (5)',
    B: 'when flag clicked\nchange [lost] by (1)',
  });
  expect(game.runtime.project.stage.variables).toEqual([]);
  expect(game.step().variable('lost')).toBe(6);
});
