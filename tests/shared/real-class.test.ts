import { expect, test } from 'vitest';
import { findAssignment } from '../../src/assignments/index.ts';
import { compareAll, submissionOf, taskFor } from '../../src/classroom/index.ts';
import { fingerprintOf } from '../../src/grader/index.ts';
import { readProject } from '../../src/project/index.ts';
import { intakeOf, zipOf } from '../classroom/classes.ts';
import { rearranged, renamed } from '../grader/fingerprint/disguises.ts';
import { namesIn, sharedFile } from './files.ts';

const FOLDER = 'corpus/graded/fruit-catching/students';
const files = Object.fromEntries(namesIn(FOLDER).map((name) => [name, sharedFile(`${FOLDER}/${name}`)]));
const { handIns } = intakeOf({ 'class.zip': zipOf(files) });
const submissions = handIns.map(submissionOf);
const task = await taskFor(findAssignment('fruit-catching'));

test('the real class is read from a zip, and raises no alarm', () => {
  expect(submissions.filter(({ print }) => print)).toHaveLength(21);
  expect([...compareAll(submissions, task).values()].flat().map(({ file }) => file)).toEqual([]);
});

test('a disguised copy of any full answer is found, though the class has much in common', () => {
  const full = handIns.filter((_, at) => submissions[at].print.shapes.length >= 20);
  const missed = full.filter(({ file, read }) => {
    const copy = { file: 'copy', print: fingerprintOf(rearranged(renamed(readProject(read()).project))) };
    return !compareAll([...submissions, copy], task)
      .get('copy')
      .some((match) => match.file === file);
  });
  expect(full.length).toBeGreaterThan(10);
  expect(missed.map(({ file }) => file)).toEqual([]);
});
