const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
const HARMLESS = /^-(\d+([.,]\d+)?)?$/;

/** No spreadsheet takes any cell for a formula. */
export function writeCsv(rows: readonly (readonly (string | number)[])[], delimiter = ','): string {
  return rows.map((row) => `${row.map((value) => cellOf(String(value))).join(delimiter)}\r\n`).join('');
}

function cellOf(text: string): string {
  const isFormula = FORMULA.test(text) && !HARMLESS.test(text);
  const safe = isFormula ? `'${text}` : text;
  return isFormula || /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
