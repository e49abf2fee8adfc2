import { describe, expect, test } from 'vitest';
import type { Project } from '../../../src/project/index.ts';
import { render } from '../../../src/messages/index.ts';
import { disguised } from '../../support/disguise.ts';
import {
  graded,
  labelledGames,
  labelOf,
  rubricOf,
  solutionsOf,
  type LabelledGame,
} from '../../support/labelled-games.ts';

/** Grades an assignment's solutions, its correct games, and one of `every` so many mistakes. `npm run accuracy` grades all. */
export function testBench(assignment: string, { every = 1 } = {}) {
  const rubric = rubricOf(assignment);
  const games = labelledGames(`tests/grader/bench/${assignment}`);
  const correct = games.filter(({ bonus }) => bonus);

  async function wrongVerdicts(game: LabelledGame, project: Project, seed: number) {
    const { verdicts } = await graded(project, rubric, seed);
    const wrong = verdicts.filter((each) => (labelOf(game, each) ?? each.verdict) !== each.verdict);
    return wrong.map(({ id, verdict, message }) => `${id}: ${verdict}. ${render(message)}`);
  }

  describe(assignment, () => {
    test('the bench has four correct games, and a mistake for every scored item that a game can get wrong', () => {
      const planted = games.flatMap(({ fail }) => fail);
      const without = rubric.items.filter(({ id, kind }) => kind === 'scored' && !planted.includes(id));
      expect(correct.length).toBeGreaterThanOrEqual(4);
      expect(without.map(({ id }) => id).filter((id) => id !== 'own-work')).toEqual([]);
    });

    test.each([...solutionsOf(assignment), ...correct])('$name earns everything', async (game) => {
      expect(await wrongVerdicts(game, game.read(), 1)).toEqual([]);
    });

    test.each(correct)('$name earns the same in disguise and with another seed', async (game) => {
      expect(await wrongVerdicts(game, disguised(game.read()), 2)).toEqual([]);
    });

    test.each(games.filter(({ bonus }) => !bonus).filter((_, index) => index % every === 0))(
      '$name, in disguise, fails only $fail',
      async (game) => {
        expect(await wrongVerdicts(game, disguised(game.read()), 1)).toEqual([]);
      },
    );
  });
}
