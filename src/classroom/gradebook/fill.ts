import { InputError, render, rubricWords } from '../../messages/index.ts';
import { writeCsv } from '../exports/csv.ts';
import { markup } from '../exports/markup.ts';
import { wholeMarkInWords } from '../exports/phrases.ts';
import { rounded, type GradedRow, type Marks } from '../marking/rows.ts';
import { say } from '../messages.ts';
import { folded, maximumsIn, moodleColumn, type Gradebook } from './sheet.ts';

export interface Filled {
  readonly csv: string;
  readonly count: number;
  /** Names, by why their cell was left as it was. */
  readonly notFinal: readonly string[];
  readonly notGraded: readonly string[];
  readonly missing: readonly string[];
  readonly excused: readonly string[];
  /** Handed something in, but are not in the grade book. */
  readonly unmatched: readonly string[];
}

/** The column of that name, if there is just one. */
export function findColumn({ header, columns }: Gradebook, title: string): number | undefined {
  const wanted = folded(title);
  const ways = [
    (name: string) => folded(name) === wanted,
    (name: string) => folded(name.replace(/\(\d+\)$/, '')) === wanted,
    (name: string) => ` ${folded(name)} `.includes(` ${wanted} `),
  ];
  const found = ways
    .map((way) => columns.filter((column) => way(header[column] ?? '')))
    .find(({ length }) => length > 0);
  return found?.length === 1 ? found[0] : undefined;
}

/** The assignment's own column, or else the only one, as long as no other assignment's marks could be lost. */
export function likelyColumn(book: Gradebook, title: string): number | undefined {
  const [only, second] = book.columns;
  const isFree =
    book.system === 'moodle' || book.lines.every(({ cells, student }) => !student || !cells[only ?? 0]?.trim());
  return findColumn(book, title) ?? (second === undefined && isFree ? only : undefined);
}

export function noColumn({ header, columns }: Gradebook): InputError {
  const names = columns.map((column) => header[column]).join(', ');
  return new InputError(names ? say('which-column', { columns: names }) : say('no-column'));
}

/** Writes only final marks, and leaves every other cell as it was. `marks` must have the book's class list. */
export function fillGradebook(book: Gradebook, column: number, { task, rows }: Marks): Filled {
  const { system, header, lines } = book;
  const isMoodle = system === 'moodle';
  const comments = isMoodle ? moodleColumn(header, 'comments') : -1;
  const left = {
    notFinal: [] as string[],
    notGraded: [] as string[],
    missing: [] as string[],
    excused: [] as string[],
  };
  const named = moodleColumn(header, 'maximum');
  const stated = maximumsIn(lines)?.[column]?.trim();
  // Canvas may leave the maximum out, and then takes points as they are.
  const maximumFor = (cells: readonly string[]): string =>
    isMoodle ? (cells[named < 0 ? column + 1 : named] ?? '') : stated || String(task.points);
  let count = 0;

  const filled = lines.map(({ cells, student }) => {
    if (!student) return cells;
    const leave = (why: keyof typeof left): readonly string[] => {
      left[why].push(student.name);
      return cells;
    };
    const row = rows.find(({ key }) => key === student.id);
    if (/^\s*ex\s*$/i.test(cells[column] ?? '')) return leave('excused');
    if (row?.status !== 'graded') return leave(row?.attempt ? 'notGraded' : 'missing');
    if (!row.isFinal) return leave('notFinal');
    count++;
    const marked = cells.with(column, scaled(row.points, task.points, maximumFor(cells)));
    return comments < 0 || cells[comments]?.trim() ? marked : marked.with(comments, commentOn(row, task.points));
  });

  const ids = new Set(lines.map(({ student }) => student?.id));
  const unmatched = rows.flatMap(({ key, name, attempt }) => (attempt && !ids.has(key) ? name : []));
  return { csv: writeCsv([header, ...filled], book.delimiter), count, unmatched, ...left };
}

/** Out of the sheet's maximum, and with its decimal mark. */
function scaled(points: number, possible: number, written: string): string {
  const text = written.normalize('NFKC').trim();
  if (!/^\d+([.,](\d{1,2}|\d{4,}))?(e\+?\d+)?$/i.test(text)) throw new InputError(say('unclear-maximum', { text }));
  const maximum = Number(text.replace(',', '.'));
  const mark = String(rounded(maximum > 0 && possible > 0 ? (points * maximum) / possible : points));
  return text.includes(',') ? mark.replace('.', ',') : mark;
}

/** Moodle shows it as HTML. */
function commentOn(row: GradedRow, possible: number): string {
  const { points, cells, comment } = row;
  const items = cells
    .flatMap(({ kind, verdict, title }) => (kind !== 'bonus' && verdict === 'fail' ? rubricWords(title) : []))
    .join('; ');
  const sentences = [
    render(say('moodle-comment', { points, possible })),
    items && render(say('moodle-missed', { items })),
    wholeMarkInWords(row),
    comment,
  ];
  return markup`${sentences.filter(Boolean).join(' ').replaceAll(/\s+/g, ' ')}`.source;
}
