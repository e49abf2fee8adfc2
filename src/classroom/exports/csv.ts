const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
const HARMLESS = /^-(\d+([.,]\d+)?)?$/;

type Table = readonly (readonly (string | number)[])[];

/** No spreadsheet takes any cell for a formula. */
export function writeCsv(rows: Table, delimiter: string): string {
  return rows.map((row) => `${row.map((value) => cellOf(String(value))).join(delimiter)}\r\n`).join('');
}

/** Where decimals have a comma, a spreadsheet splits at semicolons, and would take 16.5 for a date. */
export function writeCsvFor(locale: string, rows: Table): string {
  if (!(0.5).toLocaleString(locale).includes(',')) return writeCsv(rows, ',');
  const withCommas = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? String(cell).replace('.', ',') : cell)),
  );
  return writeCsv(withCommas, ';');
}

function cellOf(text: string): string {
  const isFormula = FORMULA.test(text) && !HARMLESS.test(text);
  const safe = isFormula ? `'${text}` : text;
  return isFormula || /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
