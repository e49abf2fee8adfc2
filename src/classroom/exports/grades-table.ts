import { render } from '../../messages/index.ts';
import { awaitsTeacher, unmetIn, type Cell, type Marks, type Row } from '../marking/rows.ts';
import { writeCsv } from './csv.ts';
import { wording } from './messages.ts';
import { matchInWords, statusOf, timeInWords, wholeMarkInWords } from './phrases.ts';

/** Without it, Excel reads accents wrongly. */
const BYTE_ORDER_MARK = '\ufeff';

function valueOf(cell: Cell | undefined): string | number {
  if (!cell) return '';
  if (awaitsTeacher(cell)) return 'review';
  return cell.kind === 'scored' ? cell.points : cell.verdict;
}

/** grades.csv: a line for each student, and a column for each item. */
export function gradesTable({ task, rows }: Marks): string {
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
      (graded ? unmetIn(graded) : []).map(({ id }) => id).join(', '),
      row.attempt?.isLate ? wording('yes') : '',
      row.attempt ? timeInWords(row.attempt) : '',
      (graded?.matches ?? []).map((match) => matchInWords(match, rows)).join(', '),
      graded ? `${wholeMarkInWords(graded)} ${graded.comment}`.trim() : '',
      row.status === 'unreadable' ? render(row.problem) : '',
      row.attempt?.file ?? '',
    ];
  };
  return BYTE_ORDER_MARK + writeCsv([[...before, ...task.items.map(({ id }) => id), ...after], ...rows.map(lineOf)]);
}
