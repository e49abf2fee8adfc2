import { expect, test } from 'vitest';
import { parseRubric } from '../../../src/grader/index.ts';

const RUBRIC = `title: Gems
roles:
  gem: { is: pickup }
  count: { is: counter, of: gem }
items:
  - id: collect
    title: Gems count
    points: 2
    check:
      on-contact:
        with: gem
        expect:
          - vanishes
          - changes: { variable: count, by: 1 }
  - id: steer
    title: It steers
    points: 1
    check: moves-freely
    needs: collect
`;

test('a rubric adds up its points', () => {
  expect(parseRubric(RUBRIC).points).toBe(3);
});

test.each([
  ['on-contact:', 'on-contakt:', /line 1[01]: There is no check "on-contakt".*on-contact/],
  ['moves-freely', 'moves-frely', /line 18: There is no check "moves-frely".*moves-freely/],
  ['- vanishes', '- vanish', /line 13: There is no expectation "vanish".*vanishes/],
  ['with: gem', 'with: gems', /line 11: No role "gems".*"gem"/],
  ['with: gem', 'with: count', /line 11: The role "count" is a variable/],
  ['with: gem', 'whith: gem', /line 11: There is no setting "whith".*"with"/],
  ['is: pickup', 'is: pikup', /line 3: There is no kind of role "pikup".*pickup/],
  ['is: pickup', 'kind: pickup', /line 3: "is" is missing/],
  [', by: 1', '', /line 14: "by" is missing/],
  ['- vanishes', '- message', /line 13: "message" needs "meaning" or "words"/],
  ['moves-freely', '{ moves-with-keys: { keys: {} } }', /line 18: Name at least one key/],
  ['points: 2', 'points: two', /line 8: "points" has a value that cannot be used/],
  ['id: steer', 'id: collect', /line 15: Another item has the id "collect"/],
  ['needs: collect', 'needs: colect', /line 19: No item has the id "colect".*collect/],
  ['needs: collect', 'needs: steer', /line 19: Items cannot need each other in a circle/],
  ['title: Gems\n', 'version: 2\ntitle: Gems\n', /line 1: This rubric has version 2/],
  ['{ is: pickup }', '{ is: pickup', /^mine\.yaml, line [34]/],
])('"%s" written as "%s" is reported with its line', (right, wrong, problem) => {
  expect(() => parseRubric(RUBRIC.replace(right, wrong), 'mine.yaml')).toThrow(problem);
});

test('a rubric saved on Windows reads the same', () => {
  expect(parseRubric(`\uFEFF${RUBRIC.replaceAll('\n', '\r\n')}`).items.map(({ id }) => id)).toEqual([
    'collect',
    'steer',
  ]);
});
