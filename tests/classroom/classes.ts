import { strToU8, zipSync } from 'fflate';
import {
  betweenStudents,
  compareAll,
  noDecisions,
  rowOf,
  studentsOf,
  submissionOf,
  taskOf,
  unpack,
} from '../../src/classroom/index.ts';
import { writeSb3 } from '../../src/project/index.ts';
import { projectOf } from '../support/projects.ts';

export const RUBRIC = `title: Warm-up
items:
  - { id: fun, title: It is fun, points: 2 }
  - { id: flag, title: The flag starts it, points: 3, check: flag-starts }
  - { id: backdrop, title: It has a backdrop, kind: required, taste: true, check: has-backdrop }
`;

export const task = taskOf({ id: 'warm-up', yaml: RUBRIC, seed: 1, solutions: [] });
export const none = noDecisions('warm-up');

export function game(student?: string, steps = 10) {
  return writeSb3({ ...projectOf(`when flag clicked\nmove (${steps}) steps`), student });
}

const bytesOf = (body) => (typeof body === 'string' ? strToU8(body) : body);

/** Each file is its contents, or its contents and its time. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([name, file]) => {
    const [body, mtime = '2027-01-10T12:00'] = Array.isArray(file) ? file : [file];
    return [name, [bytesOf(body), { mtime, level: 0 }]];
  });
  return zipSync(Object.fromEntries(entries));
}

export function intakeOf(files) {
  return unpack(Object.entries(files).map(([path, body]) => ({ path, read: () => bytesOf(body) })));
}

export function studentsIn(files, decisions = {}) {
  return studentsOf(intakeOf(files).handIns.map(submissionOf), { ...none, ...decisions });
}

/** A class in which the grader gave everyone these verdicts, in the rubric's order. */
export function marksOf(files, decisions = {}, given = ['pass', 'fail', 'pass'], said = 'It moved.') {
  const { handIns, leftOut } = intakeOf(files);
  const submissions = handIns.map(submissionOf);
  const all = { ...none, ...decisions };
  const students = studentsOf(submissions, all);
  const matches = betweenStudents(compareAll(submissions, task), students);
  const verdicts = task.items.map(({ id, title, kind, points }, index) => ({
    id,
    title,
    kind,
    verdict: given[index],
    points: given[index] === 'pass' ? points : 0,
    pending: given[index] === 'review' ? points : 0,
    possible: points,
    hints: [],
    message: { key: 'test', english: '{said}', params: { said } },
  }));
  const outcome = { report: { verdicts, advice: [], warnings: [] }, ms: 1, pictures: [] };
  return { task, leftOut, rows: students.map((student) => rowOf(student, outcome, matches, all, task)) };
}
