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

test('a cut, foreign or newer file is refused with its cause', () => {
  expect(() => readOwnAssignment(file.subarray(0, 200))).toThrow('a part of it is missing');
  expect(() => readOwnAssignment(game())).toThrow('not a Blockstage assignment');
  expect(() => readOwnAssignment(zipSync({ 'assignment.json': strToU8('{"version":2}') }))).toThrow('newer');
});
