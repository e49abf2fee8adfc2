import { render, rubricWords } from '../../messages/index.ts';
import { awaitsTeacher, unmetIn, type Cell, type Marks, type Row } from '../marking/rows.ts';
import { writeCsvFor } from './csv.ts';
import { wording } from './messages.ts';
import { matchInWords, statusOf, timeInWords, wholeMarkInWords } from './phrases.ts';

/** Without it, Excel reads accents wrongly. */
const BYTE_ORDER_MARK = '\ufeff';

function valueOf(cell: Cell | undefined): string | number {
  if (!cell) return '';
  if (awaitsTeacher(cell)) return wording('cell-review');
  return cell.kind === 'scored' ? cell.points : wording(`cell-${cell.verdict}`);
}

/** grades.csv: a line for each student, and a column for each item, as a spreadsheet in that locale reads them. */
export function gradesTable({ task, rows }: Marks, locale = 'en'): string {
  const before = (['student', 'status', 'points', 'pending', 'possible'] as const).map((key) => wording(key));
  const after = (['unmet', 'late', 'handed-in', 'similar', 'comment', 'problem', 'file'] as const).map((key) =>
    wording(key),
  );
  const lineOf = (row: Row): (string | number)[] => {
    const graded = row.status === 'graded' ? row : undefined;
    return [
      row.name,
      statusOf(row),
      graded?.points ?? '',
      graded?.pending ?? '',
      task.points,
      ...task.items.map((_, index) => valueOf(graded?.cells[index])),
      (graded ? unmetIn(graded) : []).map(({ id }) => rubricWords(id)).join(', '),
      row.attempt?.isLate ? wording('yes') : '',
      row.attempt ? timeInWords(row.attempt) : '',
      (graded?.matches ?? []).map((match) => matchInWords(match, rows)).join(', '),
      graded ? `${wholeMarkInWords(graded)} ${graded.comment}`.trim() : '',
      row.status === 'unreadable' ? render(row.problem) : '',
      row.attempt?.file ?? '',
    ];
  };
  const table = [[...before, ...task.items.map(({ id }) => rubricWords(id)), ...after], ...rows.map(lineOf)];
  return BYTE_ORDER_MARK + writeCsvFor(locale, table);
}
