import {
  betweenStudents,
  compareAll,
  digestOf,
  gradeEach,
  rowOf,
  shareOf,
  studentsOf,
  submissionOf,
  type Decisions,
  type Intake,
  type Marks,
  type Outcome,
  type Share,
  type Task,
} from '../../classroom/index.ts';
import { printNote } from '../output.ts';
import { startMarker } from './marker.ts';
import { wording } from './messages.ts';

interface Settings {
  readonly decisions: Decisions;
  readonly jobs: number;
  readonly share: Share;
  readonly withPictures: boolean;
}

/** Every shard reads the whole class, so that it finds copies across shards. `digest` tells one class from another. */
export async function gradeClass(
  task: Task,
  { handIns, leftOut }: Intake,
  { decisions, jobs, share, withPictures }: Settings,
): Promise<{ marks: Marks; digest: string }> {
  const { demonstration, due } = decisions;
  const submissions = handIns.map(submissionOf);
  const everyone = studentsOf(submissions, decisions);
  const matches = betweenStudents(compareAll(submissions, task, demonstration), everyone);
  const students = shareOf(everyone, share);
  for (const { file, problem } of students.flatMap(({ attempts }) => attempts)) {
    if (problem) printNote(wording('unreadable', { file, problem }));
  }

  const counted = new Set(students.flatMap(({ attempts: [first] }) => (first?.print ? first.file : [])));
  const outcomes = new Map<string | undefined, Outcome>();
  await gradeEach(
    handIns.filter(({ file }) => counted.has(file)),
    { size: jobs, start: startMarker },
    (each) => ({ bytes: each.read(), task, matches: matches.get(each.file) ?? [], demonstration, withPictures }),
    ({ file }, outcome) => {
      outcomes.set(file, outcome);
      if ('problem' in outcome) printNote(wording('unreadable', { file, problem: outcome.problem }));
      else if (counted.size > 1) printNote(wording('progress', { done: outcomes.size, count: counted.size, file }));
    },
  );

  const rows = students.map((student) =>
    rowOf(student, outcomes.get(student.attempts[0]?.file), matches, decisions, task),
  );
  const files = everyone.map(({ key, attempts }) => [key, attempts.map(({ digest }) => digest)]);
  const contents = JSON.stringify([files, decisions]);
  return { marks: { task, due, rows, leftOut }, digest: digestOf(new TextEncoder().encode(contents)) };
}
