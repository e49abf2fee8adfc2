import {
  meanOf,
  mostMissed,
  overrideInWords,
  SAMPLE,
  timeInWords,
  wholeMarkInWords,
  type Cell,
  type GradedRow,
  type Marks,
  type Row,
} from '../../classroom/index.ts';
import { render } from '../../messages/index.ts';
import { wording as general } from '../messages.ts';
import { printLine } from '../output.ts';
import { wording } from './messages.ts';

const MOST_MISSED_SHOWN = 5;

/** For one project, every item. For a class, the items that need a look, and then how the class did. */
export function printSummary(marks: Marks): void {
  const { task, rows, due } = marks;
  const isClass = rows.length > 1;
  for (const row of rows) {
    if (row.status === 'graded') printGraded(row, isClass);
    else if (row.status === 'unreadable')
      printLine(wording('not-graded', { student: nameOf(row), problem: row.problem }));
    else printLine(wording('missing', { student: row.name }));
    if (row.attempt && (due || row.attempt.isLate))
      printLine(`  ${wording('handed-in', { when: timeInWords(row.attempt) })}`);
    const files = row.attempts
      .slice(1)
      .map(({ file }) => file)
      .join(', ');
    if (files) printLine(`  ${wording('also-handed-in', { files })}`);
    printLine('');
  }
  if (isClass) printClass(marks);
  if (task.note) printLine(task.note);
}

function needsALook({ kind, verdict, isStale }: Cell): boolean {
  return isStale || (kind !== 'bonus' && verdict !== 'pass');
}

function nameOf({ name, attempt }: Row): string {
  return `${name} (${attempt?.file})`;
}

function printGraded(row: GradedRow, isBrief: boolean): void {
  const { points, pending, cells } = row;
  const { possible, advice, warnings } = row.report;
  printLine(wording('total', { student: nameOf(row), points, pending, possible }));
  if (row.wholeMark) printLine(`  ${wholeMarkInWords(row)}`);
  printTable((isBrief ? cells.filter(needsALook) : cells).map(lineOf));
  const files = row.matches.map(({ file }) => (file === SAMPLE ? wording('sample') : file)).join(', ');
  if (files) printLine(`  ${wording('similar', { files })}`);
  if (!isBrief) for (const { message } of advice) printLine(`  ${wording('advice', { advice: message })}`);
  for (const problem of warnings) printLine(`  ${general('warning', { problem })}`);
}

function lineOf(cell: Cell): string[] {
  const { id, kind, verdict, points, possible, message } = cell;
  const bonusOutcomes = { pass: 'earned', fail: 'not-earned', review: 'review' } as const;
  return [
    wording(kind === 'bonus' ? bonusOutcomes[verdict] : verdict),
    kind === 'scored' ? wording('fraction', { points, possible }) : wording(kind),
    id,
    `${render(message)} ${overrideInWords(cell)}`,
  ];
}

function printTable(rows: readonly string[][]): void {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) printLine(`  ${row.map((cell, column) => cell.padEnd(widthOf(column))).join('  ')}`);
}

function printClass(marks: Marks): void {
  const { task, rows } = marks;
  const countOf = (status: Row['status']): number => rows.filter((row) => row.status === status).length;
  printLine(
    wording('class', {
      title: task.title,
      count: countOf('graded'),
      unreadable: countOf('unreadable'),
      missing: countOf('missing'),
      mean: meanOf(rows),
      possible: task.points,
    }),
  );
  const missed = mostMissed(marks)
    .slice(0, MOST_MISSED_SHOWN)
    .map((item) => wording('missed-by', { id: item.id, count: item.count }));
  if (missed.length > 0) printLine(wording('most-missed', { items: missed.join(', ') }));
}
