import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { assignmentFrom, readOwnAssignment, writeOwnAssignment } from '../../src/assignments/index.ts';
import { readProject } from '../../src/project/index.ts';
import { game } from '../classroom/classes.ts';

const file = readFileSync('tests/fixtures/class/own-1.blockstage');

test('version 1 is read, and has the starter of the assignment that it was made from', async () => {
  const assignment = assignmentFrom(readOwnAssignment(file));
  expect(assignment).toMatchObject({ id: 'warm-up-1', title: 'Warm-up', points: 2, hasSolution: true });
  expect([await assignment.task(), await assignment.steps()]).toEqual(['Have fun.\n', []]);
  expect(await assignment.project('starter')).toMatchObject({ assignment: 'warm-up-1' });
});

test('attached projects come back, but unzipping gives no solution, and a starter has no student’s name', async () => {
  const own = { ...readOwnAssignment(file), starter: game('Teacher'), solution: game('Teacher', 20) };
  const written = writeOwnAssignment(own);
  expect(readOwnAssignment(written)).toEqual(own);
  expect(() => readProject(unzipSync(written)['game.bin'])).toThrow('not a Scratch project');
  expect((await assignmentFrom(own).project('starter')).student).toBeUndefined();
});

test.each([
  ['a number for its title', 'title: 2048\nitems: [{ id: a, title: A, points: 3 }]'],
  ['a fence and tabs', '```yaml\rtitle: “2048”\ritems:\r\t- { id: a, title: A, points: 3 }\r```'],
])('a rubric with %s is read as the grader reads it', (_, rubric) => {
  const written = writeOwnAssignment({ ...readOwnAssignment(file), rubric });
  expect(assignmentFrom(readOwnAssignment(written))).toMatchObject({ title: '2048', points: 3 });
});

test.each([
  ['items: []', /rubric.yaml, line 1: .*title/],
  ['title: A\nitems:\n  - { id: a, title: A, points: many }', /rubric.yaml, line 3: .*points/],
])('a mistake in its rubric is named, with the line: %j', (rubric, cause) => {
  expect(() => readOwnAssignment(writeOwnAssignment({ ...readOwnAssignment(file), rubric }))).toThrow(cause);
});

test('a cut, foreign or newer file is refused with its cause', () => {
  expect(() => readOwnAssignment(file.subarray(0, 200))).toThrow('a part of it is missing');
  expect(() => readOwnAssignment(game())).toThrow('not a Blockstage assignment');
  expect(() => readOwnAssignment(zipSync({ 'assignment.json': strToU8('{"version":2}') }))).toThrow('newer');
});
