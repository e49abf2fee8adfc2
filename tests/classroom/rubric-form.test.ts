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

describe('a rubric that was written by hand', () => {
  const rubric = `title: 2048
items:
  - id: 1
    title: 16
    points: &each 2
    parts: &halves
      - { title: Left, points: 1 }
      - { title: Right, points: 1 } # by eye
  - { id: 2, title: Again, points: *each, parts: *halves, needs: '1' }
  - { id: 3, title: Whole, points: *each, parts: [] }
`;
  const pointsIn = (yaml) => parseRubric(yaml).items.map(({ points }) => points);

  test.each([
    ['in a fence', `\`\`\`yaml\n${rubric}\`\`\`\n`],
    ['with lone carriage returns', rubric.replaceAll('\n', '\r')],
    ['with hard spaces', rubric.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
  ])('has the same form and the same mistakes %s', (_, typed) => {
    expect(formOf(typed)).toEqual(formOf(rubric));
    expect(pointsIn(withItemByHand(typed, 'More'))).toEqual([2, 2, 2, 1]);
    expect(mistakeIn(typed.replace('Again', "''"))).toMatchObject({ index: 1 });
  });

  test('shows numbers that are names as text, and an empty list of parts as none', () => {
    const [first, , last] = formOf(rubric).items;
    expect(first).toMatchObject({ id: '1', title: '16' });
    expect(last.parts).toMatchObject([{ title: '', points: { value: 2 } }]);
  });

  test('changes one item alone where aliases share its lines, and keeps its comments', () => {
    const [first, second] = formOf(rubric).items.map(({ parts }) => withValue(rubric, parts[0].points.path, 4));
    expect([pointsIn(first), pointsIn(second)]).toEqual([
      [5, 2, 2],
      [2, 5, 2],
    ]);
    expect(first).toContain('# by eye');
  });

  test.each(['“Catch”', '‘Catch’', '“Left\\Right”'])('keeps the title %s as it is typed in the form', (title) => {
    const yaml = withItemByHand(withValue(rubric, ['title'], title), title);
    expect([formOf(yaml).title, parseRubric(yaml).items.at(-1).title]).toEqual([title, title]);
  });

  test('can lose the item that the others take their lines from', () => {
    expect(pointsIn(withoutItem(rubric, '1'))).toEqual([2, 2]);
  });
});
