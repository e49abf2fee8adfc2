import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { listAssignments } from '../../src/assignments/index.ts';

test.each(listAssignments())(
  'each step of $title is ticked off by items of its rubric, none of them twice',
  async (assignment) => {
    const steps = await assignment.steps();
    const ids = parse(assignment.rubric).items.map(({ id }) => id);
    expect(steps).toHaveLength((await assignment.task()).match(/^## \d/gm)!.length);
    expect(steps.flat().toSorted()).toEqual(ids.filter((id) => steps.flat().includes(id)).toSorted());
  },
);
