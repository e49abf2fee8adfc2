import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { blankProject } from '../../../src/library/index.ts';
import type { Project } from '../../../src/project/index.ts';
import { readFolder } from '../../support/folders.ts';
import { graded, rubricOf } from '../../support/labelled-games.ts';
import { projectOf } from '../../support/projects.ts';

const ASSIGNMENTS = readdirSync('samples');
/** What a project can earn by its pictures alone, or by not being a copy. */
const NOT_BEHAVIOUR = ['backdrop', 'terminal-look', 'three-costumes', 'no-cat', 'own-work', 'c7'];

const solutionOf = (assignment: string) => readFolder(`samples/${assignment}/solution`);

function withoutHats(project: Project): Project {
  const behead = <T extends Project['stage'] | Project['sprites'][0]>(target: T) => ({
    ...target,
    scripts: target.scripts.flatMap((script) =>
      script.blocks.length > 1 ? { ...script, blocks: script.blocks.slice(1) } : [],
    ),
  });
  return { ...project, stage: behead(project.stage), sprites: project.sprites.map(behead) };
}

async function earned(project: Project, assignment: string) {
  const { verdicts } = await graded(project, rubricOf(assignment));
  return verdicts.filter(({ points, pending }) => points + pending > 0).map(({ id }) => id);
}

const behaviourIn = (ids: string[]) => ids.filter((id) => !NOT_BEHAVIOUR.includes(id));

describe.each(ASSIGNMENTS)('%s', (assignment) => {
  test('a blank project and the starter earn nothing', async () => {
    expect(await earned(blankProject(), assignment)).toEqual([]);
    expect(await earned(readFolder(`samples/${assignment}/starter`), assignment)).toEqual([]);
  });

  test('all the right blocks without their hats earn nothing for behaviour', async () => {
    expect(behaviourIn(await earned(withoutHats(solutionOf(assignment)), assignment))).toEqual([]);
  });

  test('only saying the right words earns nothing for behaviour', async () => {
    const words = ['You win!', 'Game Over', 'You survived the zombie apocalypse!', 'Ende!', '-8'];
    const talker = projectOf(`when flag clicked\n${words.map((text) => `say [${text}] for (1) seconds`).join('\n')}`);
    expect(behaviourIn(await earned(talker, assignment))).toEqual([]);
  });

  // Assignments that ask for the same things, such as steering and pick-ups, rightly earn each other's points.
  test('the solution to another kind of game gets less than half', async () => {
    const other = assignment === 'object-clicker' ? 'fruit-bowl' : 'object-clicker';
    const { points, possible } = await graded(solutionOf(other), rubricOf(assignment));
    expect(points / possible).toBeLessThan(0.5);
  });
});

test('bees that roam are not taken for falling fruit', async () => {
  expect(await earned(solutionOf('item-collection'), 'fruit-bowl')).not.toContain('hidden-original');
});
