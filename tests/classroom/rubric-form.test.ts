import { describe, expect, test } from 'vitest';
import { listAssignments } from '../../src/assignments/index.ts';
import { formOf, withItemByHand, withKind, withoutItem, withValue } from '../../src/classroom/index.ts';
import { parseRubric } from '../../src/grader/index.ts';

describe.each(listAssignments())('the rubric of $id', ({ rubric, points }) => {
  const { items } = formOf(rubric);

  test('adds up when points are changed, also those of parts', () => {
    const changed = items.flatMap((item) => item.points.slice(0, 1)).slice(-6);
    const yaml = changed.reduce((text, { path, value }) => withValue(text, path, value + 0.5), rubric);
    expect(parseRubric(yaml).points).toBeCloseTo(points + changed.length / 2);
  });

  test('stays sound when items go, come or change their kind', () => {
    const fewer = items.slice(1, 5).reduce((text, { id }) => withoutItem(text, id), rubric);
    const yaml = withItemByHand(withItemByHand(withKind(fewer, 0, 'required'), 'a: b'), '12');
    const parsed = parseRubric(yaml).items;
    expect(parsed).toHaveLength(items.length - 2);
    expect([parsed[0].kind, parsed.at(-2).title, parsed.at(-1).title]).toEqual(['required', 'a: b', '12']);
  });
});
