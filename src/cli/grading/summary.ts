import type { Rubric, Verdict } from '../../grader/index.ts';
import { render } from '../../messages/index.ts';
import { wording as general } from '../messages.ts';
import { printLine } from '../output.ts';
import { wording } from './messages.ts';
import { SAMPLE, type GradedResult, type Result } from './results.ts';

const MOST_MISSED_SHOWN = 5;

/** For one project, every item. For a class, the items that need a look, and then how the class did. */
export function printSummary(rubric: Rubric, results: readonly Result[]): void {
  const isClass = results.length > 1;
  for (const result of results) {
    if (result.status === 'graded') printGraded(result, isClass);
    else printLine(wording('not-graded', { student: nameOf(result), problem: result.problem }));
    printLine('');
  }
  if (isClass) printClass(rubric, results);
  if (rubric.note) printLine(rubric.note);
}

function needsALook({ kind, verdict }: Verdict): boolean {
  return kind !== 'bonus' && verdict !== 'pass';
}

function nameOf({ student, file }: Result): string {
  return `${student} (${file})`;
}

function printGraded(result: GradedResult, isBrief: boolean): void {
  const { points, pending, possible, verdicts, advice, warnings } = result.report;
  printLine(wording('total', { student: nameOf(result), points, pending, possible }));
  printTable((isBrief ? verdicts.filter(needsALook) : verdicts).map(rowOf));
  const files = result.similarTo.map((file) => (file === SAMPLE ? wording('sample') : file)).join(', ');
  if (files) printLine(`  ${wording('similar', { files })}`);
  if (!isBrief) for (const { message } of advice) printLine(`  ${wording('advice', { advice: message })}`);
  for (const problem of warnings) printLine(`  ${general('warning', { problem })}`);
}

function rowOf({ id, kind, verdict, points, possible, message }: Verdict): string[] {
  const bonusOutcomes = { pass: 'earned', fail: 'not-earned', review: 'review' } as const;
  return [
    wording(kind === 'bonus' ? bonusOutcomes[verdict] : verdict),
    kind === 'scored' ? wording('fraction', { points, possible }) : wording(kind),
    id,
    render(message),
  ];
}

function printTable(rows: readonly string[][]): void {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) printLine(`  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`);
}

function printClass({ title, points: possible, items }: Rubric, results: readonly Result[]): void {
  const reports = results.flatMap((result) => (result.status === 'graded' ? [result.report] : []));
  const count = reports.length;
  const mean = reports.reduce((sum, { points }) => sum + points, 0) / count;
  printLine(wording('class', { title, count, unreadable: results.length - count, mean, possible }));
  const failed = reports.flatMap(({ verdicts }) =>
    verdicts.filter((each) => needsALook(each) && each.verdict === 'fail'),
  );
  const missed = items
    .map(({ id }) => ({ id, count: failed.filter((each) => each.id === id).length }))
    .filter((item) => item.count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_MISSED_SHOWN);
  if (missed.length === 0) return;
  printLine(wording('most-missed', { items: missed.map((item) => wording('missed-by', item)).join(', ') }));
}
