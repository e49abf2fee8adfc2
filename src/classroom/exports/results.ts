import type { Mark } from '../../grader/index.ts';
import { render } from '../../messages/index.ts';
import type { Attempt } from '../intake/students.ts';
import type { Cell, Marks, Row } from '../marking/rows.ts';

/** The class as `--json` and results.json give it. Scripts rely on these names. */
export function resultsOf({ task, rows, leftOut }: Marks): object {
  return {
    assignment: task.id,
    submissions: rows.flatMap((row) => (row.attempt ? submissionOf(row, row.attempt, task.points) : [])),
    missing: rows.flatMap(({ status, name }) => (status === 'missing' ? name : [])),
    leftOut,
  };
}

function submissionOf(row: Row, attempt: Attempt, possible: number): object {
  const otherAttempts = row.attempts.slice(1).map((each) => ({
    ...attemptOf(each),
    error: each.problem && render(each.problem),
  }));
  const heading = {
    ...attemptOf(attempt),
    student: row.name,
    status: row.status,
    otherAttempts: otherAttempts.length > 0 ? otherAttempts : undefined,
  };
  if (row.status === 'unreadable') return { ...heading, error: render(row.problem) };
  if (row.status !== 'graded') return heading;
  const { wholeMark } = row;
  return {
    ...heading,
    points: row.points,
    pending: row.pending,
    possible,
    final: row.isFinal,
    override: wholeMark && { was: wholeMark.sum, reason: wholeMark.reason, fileChanged: wholeMark.isStale },
    ms: row.ms,
    items: row.cells.map(itemOf),
    similarTo: row.matches.map(({ file }) => file),
    advice: row.report.advice.map(({ message }) => render(message)),
    warnings: row.report.warnings.map(render),
    comment: row.comment || undefined,
  };
}

function attemptOf({ file, isLate: late, sender, time }: Attempt): object {
  if (sender?.canvas) return { file, late, timeFrom: 'canvas' };
  return { file, late, handedIn: time && new Date(time.at).toISOString(), timeFrom: time?.source };
}

function itemOf(cell: Cell): object {
  const { id, kind, parts, override, byGrader, isStale } = cell;
  const changed = override && { was: byGrader.verdict, reason: override.reason, fileChanged: isStale };
  return { id, kind, ...markOf(cell), parts: parts?.map(markOf), override: changed };
}

function markOf({ title, verdict, points, pending, possible, message }: Mark): object {
  return { title, verdict, points, pending, possible, message: render(message) };
}
