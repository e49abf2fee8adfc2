import { describe, expect, test } from 'vitest';
import { listAssignments } from '../../src/assignments/index.ts';
import { formOf, mistakeIn, withItemByHand, withKind, withoutItem, withValue } from '../../src/classroom/index.ts';
import { parseRubric } from '../../src/grader/index.ts';
import { labelOf } from '../../src/teacher/own/setting-labels.ts';

describe.each(listAssignments())('the rubric of $id', ({ rubric, points }) => {
  const { items } = formOf(rubric);

  test('adds up when points are changed, also those of parts', () => {
    const changed = items.flatMap((item) => item.parts[0].points ?? []).slice(-6);
    const yaml = changed.reduce((text, { path, value }) => withValue(text, path, value + 0.5), rubric);
    expect(parseRubric(yaml).points).toBeCloseTo(points + changed.length / 2);
  });

  test('has a label for each of its numbers', () => {
    const settings = items.flatMap(({ parts }) => parts).flatMap((part) => [part.points ?? [], part.thresholds].flat());
    expect(settings.filter(({ name }) => labelOf(name) === name)).toEqual([]);
  });

  test('names the item that has a wrong number', () => {
    const index = items.findLastIndex(({ kind }) => kind === 'scored');
    expect(mistakeIn(rubric)).toBeUndefined();
    expect(mistakeIn(withValue(rubric, items[index].parts[0].points.path, -1))).toMatchObject({ index });
  });

  test('stays sound when items go, come or change their kind', () => {
    const fewer = items.slice(1, 5).reduce((text, { id }) => withoutItem(text, id), rubric);
    const yaml = withItemByHand(withItemByHand(withKind(fewer, 0, 'required'), 'a: b'), '12');
    const parsed = parseRubric(yaml).items;
    expect(parsed).toHaveLength(items.length - 2);
    expect([parsed[0].kind, parsed.at(-2).title, parsed.at(-1).title]).toEqual(['required', 'a: b', '12']);
  });
});
