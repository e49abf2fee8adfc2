import { readdirSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { exampleOf, roleExampleOf } from '../../../scripts/rubric-reference.ts';
import { checks, expectations } from '../../../src/grader/checks/index.ts';
import { parseRubric } from '../../../src/grader/index.ts';
import { roleKinds } from '../../../src/grader/rubric/roles.ts';
import { rubricJsonSchema } from '../../../src/grader/rubric/editor-schema.ts';
import { readFolder } from '../../support/folders.ts';
import { graded } from '../../support/labelled-games.ts';

const read = (path: string) => readFileSync(path, 'utf8');
const fitsSchema = new Ajv2020({ strict: false }).compile(JSON.parse(JSON.stringify(rubricJsonSchema())));

test('every example in the reference is a valid rubric, by the parser and by the schema', () => {
  const sprites = 'player crosshair fruit apple banana bowl item danger zombie garbage home rat object'.split(' ');
  const examples = [
    ...Object.values(checks).flat().map(exampleOf),
    ...expectations.map((each) => `on-time-up: { expect: [${exampleOf(each)}] }`),
  ];
  const yaml = [
    'title: Examples\nroles:',
    ...sprites.map((name) => `  ${name}: { is: steered }`),
    ...['score', 'count', 'time', 'kills', 'health'].map((name) => `  ${name}: { is: clock }`),
    ...roleKinds.map((kind, index) => `  role${index}: ${roleExampleOf(kind)}`),
    'items:',
    ...examples.map(
      (example, index) => `  - id: i${index}\n    title: T\n    points: 1\n    check:\n      - ${example}`,
    ),
  ].join('\n');
  expect(parseRubric(yaml).points).toBe(examples.length);
  expect(fitsSchema(parse(yaml)) || fitsSchema.errors).toBe(true);
});

test.each(readdirSync('samples'))('the schema accepts the rubric of %s, but not with a check misspelt', (id) => {
  const yaml = read(`samples/${id}/rubric.yaml`);
  expect(fitsSchema(parse(yaml)) || fitsSchema.errors).toBe(true);
  expect(fitsSchema(parse(yaml.replace(/(check:\s+(- )?)/, '$1x')))).toBe(false);
});

test('the rubric that the manual walks through grades a game', async () => {
  const yaml = /```yaml\n(.*?)```/s.exec(read('docs/rubrics.md'))![1]!;
  const { points, pending, possible } = await graded(
    readFolder('tests/grader/bench/item-collection/gem-hunt'),
    parseRubric(yaml),
  );
  expect({ points, pending, possible }).toEqual({ points: 8, pending: 2, possible: 10 });
});
