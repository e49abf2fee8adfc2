import Papa from 'papaparse';
import { keyOf, wordsOf, type Listed } from './class-list.ts';

/** A table's headings, without case or accents. Where a name comes in parts, those are taken. */
const HEADINGS = {
  given: /^((first|given|fore) ?names?|vorname|prenom|nombres?|nome|voornaam)$/,
  family: /^((last|family|sur) ?names?|nachname|familienname|name|nom|apellidos?|cognome|sobrenome|achternaam)$/,
  whole:
    /^((full |student |pupil )?names?|students?|pupils?|nom( complet)?|nom(bre|e)( completo)?|vollstandiger name)$/,
};
const MOST_TITLE_ROWS = 10;
/** A fence of Markdown's, Excel's note of its separator, and the second line of Canvas's export. */
const NO_NAME = /^\s*(```|sep=|points possible)/i;
const LIST_MARK = /^\s*(\d+[.)]|[-*•])\s+/;
/** Tried only at the start of a word and at its first `@`, so that a very long word is read once. */
const ADDRESS = /(?<!\S)\S[^\s@]*@\S+\.\S+/g;
const QUOTED_CELL = /(?<=^|[,;\t])"(?:[^"]|"")*"(?=$|[,;\t])/gm;

/** One that only a stray cell holds is none. */
function delimiterOf(lines: readonly string[]): string {
  const isUsual = (sign: string): boolean => 2 * lines.filter((line) => line.includes(sign)).length >= lines.length;
  return ['\t', ';'].find(isUsual) ?? ',';
}

function cellsOf(line: string, delimiter: string): string[] {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter });
  const cells = (errors.length === 0 && data[0]) || line.split(delimiter);
  return cells.map((cell) => cell.replaceAll(ADDRESS, '').replaceAll(/\s+/g, ' ').trim());
}

function nameColumnsIn(header: readonly string[]): number[] | undefined {
  const [given = -1, family = -1, whole = -1] = Object.values(HEADINGS).map((heading) =>
    header.findIndex((cell) => heading.test(wordsOf(cell).join(' '))),
  );
  if (given >= 0 && family >= 0) return [given, family];
  const only = [whole, given, family].find((column) => column >= 0);
  return only === undefined ? undefined : [only];
}

/** One student a line: as typed, as pasted from a spreadsheet, or as a CSV with or without headings. */
export function parseClassList(text: string): Listed[] {
  const lines = text
    .replaceAll(QUOTED_CELL, (cell) => cell.replaceAll(/\s+/g, ' '))
    .split(/[\r\n]+/)
    .flatMap((line) => (!line.trim() || NO_NAME.test(line) ? [] : line.replace(LIST_MARK, '')));
  const delimiter = delimiterOf(lines);
  const rows = lines.map((line) => cellsOf(line, delimiter));
  const headerAt = rows.slice(0, MOST_TITLE_ROWS).findIndex(nameColumnsIn);
  const columns = nameColumnsIn(rows[headerAt] ?? []);
  const names = rows.slice(headerAt + 1).map((cells) => {
    // In a column of one heading, "Doe, Jane" is one name even without quotation marks.
    const isTable = columns && rows[headerAt]!.length > 1;
    const parts = isTable ? columns.map((column) => cells[column]) : cells.filter((cell) => !/^\d+$/.test(cell));
    return parts.filter(Boolean).join(!isTable && delimiter === ',' ? ', ' : ' ');
  });
  return [...new Map(names.filter(Boolean).map((name) => [keyOf({ name }), { name }])).values()];
}
