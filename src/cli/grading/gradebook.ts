import { basename, dirname, extname, join } from 'node:path';
import {
  fillGradebook,
  findColumn,
  likelyColumn,
  noColumn,
  readGradebook,
  type Gradebook,
  type Marks,
  type Task,
} from '../../classroom/index.ts';
import { readBytes, withFile, writeBytes } from '../disk.ts';
import { printNote } from '../output.ts';
import { wording } from './messages.ts';

export interface OpenGradebook {
  readonly file: string;
  readonly book: Gradebook;
  readonly column: number;
}

/** A grade book that cannot be read, or has no column for the marks, is refused here, before any time is spent on grading. */
export function openGradebook(file: string, columnName: string | undefined, task: Task): OpenGradebook {
  return withFile(file, () => {
    const book = readGradebook(readBytes(file));
    const column = columnName === undefined ? likelyColumn(book, task.title) : findColumn(book, columnName);
    if (column === undefined) throw noColumn(book);
    return { file, book, column };
  });
}

/** The teacher's own file is never written to. */
export function writeGradebook({ file, book, column }: OpenGradebook, marks: Marks, out: string | undefined): void {
  const { csv, count, ...names } = withFile(file, () => fillGradebook(book, column, marks));
  const target = join(out ?? dirname(file), `${basename(file, extname(file))}-filled.csv`);
  writeBytes(target, csv);
  printNote(wording('filled', { count, column: book.header[column] ?? '', file: target }));
  for (const why of ['notFinal', 'notGraded', 'missing', 'excused', 'unmatched'] as const) {
    if (names[why].length > 0) printNote(wording(`book-${why}`, { names: names[why].join('; ') }));
  }
}
