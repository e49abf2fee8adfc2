import Papa from 'papaparse';
import { InputError } from '../../messages/index.ts';
import { decodeText } from '../../project/index.ts';
import { wordsOf, type Listed } from '../intake/class-list.ts';
import { say } from '../messages.ts';

/** A teacher's export from Canvas or Moodle. */
export interface Gradebook {
  readonly system: 'canvas' | 'moodle';
  readonly delimiter: string;
  readonly header: readonly string[];
  /** Each is as wide as the header. Only a student's has a `student`. */
  readonly lines: readonly { readonly cells: readonly string[]; readonly student?: Listed }[];
  /** Where marks could go. */
  readonly columns: readonly number[];
}

type Table = readonly (readonly string[])[];

/** Moodle writes its headers in the teacher's language. */
const MOODLE = {
  identifier: ['Identifier', 'ID', 'Identificador', 'Identifiant', 'Identificativo'],
  maximum: ['Maximum grade', 'Bestwertung', 'Calificación máxima', 'Note maximale'],
  name: ['Full name', 'Vollständiger Name', 'Nombre completo', 'Nom complet', 'Nome completo', 'Volledige naam'],
  group: ['Group', 'Gruppe', 'Grupo', 'Groupe', 'Gruppo', 'Groep'],
  grade: ['Grade', 'Bewertung', 'Calificación', 'Note', 'Nota', 'Valutazione', 'Cijfer'],
  scale: ['Scale', 'Skala', 'Escala', 'Barème'],
  comments: [
    'Feedback comments',
    'Feedback als Kommentar',
    'Comentarios de retroalimentación',
    'Feedback par commentaires',
  ],
};
const PARTICIPANT = /^\p{L}[\p{L}\p{M}/:*(). ]*?(\d+)$/u;
/** An identifier, a grade and its maximum. */
const FEWEST_MOODLE_COLUMNS = 3;
const CANVAS_TOTAL = /(current|final) (score|points|grade)/i;
const MOST_TITLE_ROWS = 10;

export function folded(text: string): string {
  return wordsOf(text).join(' ').trim();
}

function columnOf(header: readonly string[], ...names: string[]): number {
  return header.findIndex((cell) => names.some((name) => folded(name) === folded(cell)));
}

export function moodleColumn(header: readonly string[], role: keyof typeof MOODLE): number {
  return columnOf(header, ...MOODLE[role]);
}

/** Canvas's "Points Possible", in any language: it stands above the students, and has numbers. */
export function maximumsIn(lines: Gradebook['lines']): readonly string[] | undefined {
  const firstStudent = lines.findIndex(({ student }) => student);
  const isNamed = ({ cells }: (typeof lines)[number]): boolean => folded(cells[0] ?? '').includes('points possible');
  const above = firstStudent < 0 ? lines : lines.slice(0, firstStudent);
  return (lines.find(isNamed) ?? above.find(({ cells }) => cells.slice(1).some((cell) => /^\s*\d/.test(cell))))?.cells;
}

/** Reads it as it was exported, or as a spreadsheet saved it since. */
export function readGradebook(bytes: Uint8Array): Gradebook {
  const text = decodeText(bytes).replaceAll(/\r\n?/g, '\n');
  for (const delimiter of [',', ';', '\t']) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const rows = data.filter((row) => row.some((cell) => cell.trim()));
    for (const [at, row] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
      const header = row.slice(0, row.findLastIndex((cell) => cell.trim()) + 1).map((cell) => cell.trim());
      const table = rows.slice(at + 1).map((cells) => header.map((_, column) => cells[column] ?? ''));
      const book = canvasBook(header, table) ?? moodleBook(header, table);
      if (book && errors[0]) throw new InputError(say('open-quote', { row: (errors[0].row ?? 0) + 1 }));
      if (book?.system === 'moodle' && moodleColumn(header, 'scale') >= 0) throw new InputError(say('word-scale'));
      if (book) return { ...book, header, delimiter: delimiter === '\t' ? ',' : delimiter };
    }
  }
  throw new InputError(say('not-a-gradebook'));
}

type Contents = Omit<Gradebook, 'header' | 'delimiter'>;

function canvasBook(header: readonly string[], table: Table): Contents | undefined {
  const [id, section] = [columnOf(header, 'ID'), columnOf(header, 'Section')];
  if (id < 1 || section < id) return undefined;
  const lines = table.map((cells) => {
    const number = /^\s*(\d+)(\.0+)?\s*$/.exec(cells[id] ?? '')?.[1];
    const name = cells
      .slice(0, id)
      .map((cell) => cell.trim())
      .join(', ');
    return { cells, student: number === undefined ? undefined : { id: `canvas:${number}`, name } };
  });
  const maximums = maximumsIn(lines);
  const columns = header.flatMap((title, column) =>
    column <= section || CANVAS_TOTAL.test(title) || /read only/i.test(maximums?.[column] ?? '') ? [] : column,
  );
  return { system: 'canvas', lines, columns };
}

function moodleBook(header: readonly string[], table: Table): Contents | undefined {
  const identifier = Math.max(0, moodleColumn(header, 'identifier'));
  const numberIn = (cells: readonly string[] | undefined): string | undefined =>
    PARTICIPANT.exec(cells?.[identifier]?.trim() ?? '')?.[1];
  // Headers in an unknown language are told from a title by the student right under them.
  const hasStudents = moodleColumn(header, 'identifier') >= 0 ? table.some(numberIn) : numberIn(table[0]);
  if (header.filter(Boolean).length < FEWEST_MOODLE_COLUMNS || numberIn(header) || !hasStudents) return undefined;
  const [named, group] = [moodleColumn(header, 'name'), moodleColumn(header, 'group')];
  const lines = table.map((cells) => {
    const name = (cells[named] || cells[identifier] || '').trim();
    const student = { id: `moodle:${numberIn(cells)}`, name, group: cells[group]?.trim() || undefined };
    return { cells, student: numberIn(cells) ? student : undefined };
  });
  const grade = moodleColumn(header, 'grade');
  return { system: 'moodle', lines, columns: grade >= 0 ? [grade] : [...header.keys()].slice(1) };
}

/** A student with several lines is listed once. */
export function classListOf({ lines }: Gradebook): Listed[] {
  const students = lines.flatMap(({ student }) => student ?? []);
  return [...new Map(students.map((student) => [student.id, student])).values()];
}
