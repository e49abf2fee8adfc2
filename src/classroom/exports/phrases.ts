import type { Verdict } from '../../grader/index.ts';
import { rubricWords } from '../../messages/index.ts';
import type { Attempt } from '../intake/students.ts';
import { SAMPLE, type Match } from '../marking/copies.ts';
import type { Cell, GradedRow, Row } from '../marking/rows.ts';
import { wording } from './messages.ts';

export function statusOf(row: Row): string {
  if (row.status !== 'graded') return wording(row.status);
  return wording(row.isFinal ? 'final' : 'provisional');
}

/** A bonus that is not there is no failure. */
export function outcomeOf({ kind, verdict }: Verdict): Verdict['verdict'] | 'unearned' {
  return kind === 'bonus' && verdict === 'fail' ? 'unearned' : verdict;
}

export function verdictInWords(verdict: Verdict): string {
  return wording(outcomeOf(verdict));
}

/** Nobody will review an item once the teacher has set the whole mark. */
export function isCovered({ verdict }: Verdict, { wholeMark }: GradedRow): boolean {
  return verdict === 'review' && wholeMark !== undefined && !wholeMark.isStale;
}

export function worthOf({ kind, points, pending, possible }: Verdict): string {
  return kind === 'scored' ? wording(pending > 0 ? 'open-fraction' : 'fraction', { points, possible }) : wording(kind);
}

/** When it was handed in, and how that is known. */
export function timeInWords({ sender, time, isLate }: Attempt): string {
  const late = String(isLate);
  if (sender?.canvas) return wording('time-canvas', { late });
  return time ? wording('time-known', { late, ...time }) : wording('time-unknown');
}

/** Empty if the teacher has said nothing. */
export function overrideInWords({ override, byGrader, verdict, points, isStale }: Cell): string {
  if (!override) return '';
  let what = wording(points === byGrader.points ? 'confirmed' : 'changed-points');
  if (verdict !== byGrader.verdict) what = wording('changed', { verdict: verdictInWords(byGrader) });
  if (byGrader.verdict === 'review') what = wording('decided');
  return [what, override.reason, isStale && wording('stale')].filter(Boolean).join(' ');
}

/** Empty if the mark is the sum of its items. */
export function wholeMarkInWords({ wholeMark }: GradedRow): string {
  if (!wholeMark) return '';
  const { sum, reason, isStale } = wholeMark;
  return [wording('whole-mark', { sum }), reason, isStale && wording('stale')].filter(Boolean).join(' ');
}

/** Whose file a match is, and if so, that it is not the one that they are graded on. */
export function matchInWords({ file }: Match, rows: readonly Row[]): string {
  if (file === SAMPLE) return wording('sample');
  const owners = rows.filter(({ attempts }) => attempts.some((attempt) => attempt.file === file));
  const names = owners.map(({ name }) => name).join(' & ');
  if (!names) return file;
  return owners.some(({ attempt }) => attempt?.file === file) ? names : wording('other-file', { names });
}

/** A word or two for a narrow place. An id such as `c1` or `by-hand-2` only counts, so there the title must do. */
export function shortNameOf({ id, title }: Pick<Verdict, 'id' | 'title'>): string {
  return rubricWords(/\d/.test(id) ? title : id);
}
