import type { Verdict } from '../../grader/index.ts';
import type { Message } from '../../messages/index.ts';
import type { Attempt, Student } from '../intake/students.ts';
import { say } from '../messages.ts';
import type { Match, Matches } from './copies.ts';
import { isAbout, WHOLE_MARK, type Decisions, type Override, type Subject } from './decisions.ts';
import type { Graded, Outcome } from './job.ts';
import type { Heading, Task } from './task.ts';

/** A verdict after the teacher's say. */
export interface Cell extends Verdict {
  readonly byGrader: Verdict;
  readonly override?: Override;
  /** The override was made on another file than the one that counts now. */
  readonly isStale: boolean;
}

export interface GradedRow extends Student, Graded {
  readonly status: 'graded';
  readonly attempt: Attempt;
  readonly subject: Subject;
  /** The grader could not play it, and the teacher marks every item. */
  readonly isByHand: boolean;
  readonly cells: readonly Cell[];
  readonly points: number;
  readonly pending: number;
  /** The teacher set `points`, and the items add up to `sum`. */
  readonly wholeMark?: { readonly sum: number; readonly reason: string; readonly isStale: boolean };
  /** Nothing that counts waits for the teacher. */
  readonly isFinal: boolean;
  readonly comment: string;
  readonly matches: readonly Match[];
}

export type Row =
  | GradedRow
  | (Student & { readonly status: 'unreadable'; readonly attempt: Attempt; readonly problem: Message })
  | (Student & { readonly status: 'waiting'; readonly attempt: Attempt })
  | (Student & { readonly status: 'missing'; readonly attempt?: undefined });

/** A class as it stands, which every view and export is made from. */
export interface Marks {
  readonly task: Task;
  readonly due?: string;
  readonly rows: readonly Row[];
  readonly leftOut: readonly string[];
}

export function rowOf(
  student: Student,
  outcome: Outcome | undefined,
  matches: Matches,
  decisions: Decisions,
  task: Task,
): Row {
  const [attempt] = student.attempts;
  if (!attempt) return { ...student, status: 'missing' };
  const given = attempt.problem ? { problem: attempt.problem } : outcome;
  if (!given) return { ...student, status: 'waiting', attempt };
  const isByHand = 'problem' in given;
  if (isByHand && !decisions.byHand.includes(attempt.label)) {
    return { ...student, status: 'unreadable', attempt, problem: given.problem };
  }
  const result = isByHand ? leftToTeacher(task, given.problem) : given;
  const subject = { student: student.key, file: attempt.label, digest: attempt.digest };
  const overrides = decisions.overrides.filter((each) => isAbout(each, subject));
  const cells = result.report.verdicts.map((verdict) =>
    cellOf(
      verdict,
      overrides.findLast(({ item }) => item === verdict.id),
      attempt.digest,
    ),
  );
  const sum = rounded(cells.reduce((total, { points }) => total + points, 0));
  const row: GradedRow = {
    ...student,
    ...result,
    status: 'graded',
    attempt,
    subject,
    isByHand,
    cells,
    points: sum,
    pending: rounded(cells.reduce((total, { pending }) => total + pending, 0)),
    isFinal: !cells.some((cell) => cell.kind !== 'bonus' && awaitsTeacher(cell)),
    comment: decisions.comments.findLast((each) => isAbout(each, subject))?.text ?? '',
    matches: matches.get(attempt.file) ?? [],
  };
  const whole = overrides.findLast(({ item }) => item === WHOLE_MARK);
  return whole ? withWholeMark(row, whole, task.points) : row;
}

function withWholeMark(row: GradedRow, { points = 0, reason, digest }: Override, possible: number): GradedRow {
  const isStale = digest !== row.attempt.digest;
  const wholeMark = { sum: row.points, reason, isStale };
  return { ...row, wholeMark, points: Math.min(points, possible), pending: 0, isFinal: !isStale };
}

function leftToTeacher({ items, points: total }: Task, problem: Message): Graded {
  const verdicts = items.map(({ id, title, kind, points: possible }): Verdict => {
    const message = say('by-hand');
    return { id, title, kind, verdict: 'review', points: 0, pending: possible, possible, message, hints: [] };
  });
  const report = { points: 0, pending: total, possible: total, verdicts, advice: [], warnings: [problem] };
  return { report, ms: 0, pictures: [] };
}

function cellOf(byGrader: Verdict, override: Override | undefined, digest: string): Cell {
  if (!override) return { ...byGrader, byGrader, isStale: false };
  const { verdict, points = verdict === 'pass' ? byGrader.possible : 0 } = override;
  const isStale = override.digest !== digest;
  return { ...byGrader, byGrader, override, isStale, verdict, points: Math.min(points, byGrader.possible), pending: 0 };
}

export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

export function awaitsTeacher({ verdict, pending, isStale }: Cell): boolean {
  return verdict === 'review' || pending > 0 || isStale;
}

export function gradedIn(rows: readonly Row[]): GradedRow[] {
  return rows.filter((row) => row.status === 'graded');
}

export function unmetIn({ cells }: GradedRow): Cell[] {
  return cells.filter(({ kind, verdict }) => kind === 'required' && verdict === 'fail');
}

export function meanOf(rows: readonly Row[]): number {
  const graded = gradedIn(rows);
  return rounded(graded.reduce((sum, { points }) => sum + points, 0) / Math.max(1, graded.length));
}

/** The items that anyone failed, with how many did, the most first. */
export function mostMissed({ task, rows }: Marks): (Heading & { readonly count: number })[] {
  const failed = gradedIn(rows).flatMap(({ cells }) => cells.filter(({ verdict }) => verdict === 'fail'));
  return task.items
    .map((item) => ({ ...item, count: failed.filter(({ id }) => id === item.id).length }))
    .filter(({ kind, count }) => kind !== 'bonus' && count > 0)
    .toSorted((a, b) => b.count - a.count);
}
