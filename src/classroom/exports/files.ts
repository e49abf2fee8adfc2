import { inEnglish } from '../../messages/index.ts';
import type { Marks, Row } from '../marking/rows.ts';
import { feedbackPage } from './feedback.ts';
import { gradesTable } from './grades-table.ts';
import { junitOf } from './junit.ts';
import { reportPage } from './report.ts';
import { resultsOf } from './results.ts';

/** In letters, which may take four bytes each of the 255 that a file system allows. */
const LONGEST_NAME = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

function plain(text: string): string {
  return text.replaceAll(/[^\p{L}\p{M}\d _'-]+/gu, '_').replace(/^-/, '_');
}

/** With the download's prefix, Canvas and Moodle hand the page back to its student. */
function stemOf({ name, key, attempt }: Row): string {
  const sender = attempt?.sender;
  const isOwn = sender && (sender.id === key || key.startsWith('name:')) && sender.prefix.length < 2 * LONGEST_NAME;
  const stem = isOwn
    ? `${plain(sender.prefix)}feedback`
    : Array.from(plain(name)).slice(0, LONGEST_NAME).join('').trim();
  return WINDOWS_DEVICE.test(stem) || !stem ? `${stem}_` : stem;
}

/** By file name. No name can leave its folder or, on any system, be another's. */
export function feedbackFiles(marks: Marks): Map<string, string> {
  const taken = new Set<string>();
  const files = new Map<string, string>();
  for (const row of marks.rows.filter(({ attempt }) => attempt)) {
    let stem = stemOf(row).normalize();
    for (let count = 2; taken.has(stem.toLowerCase()); count++) stem = `${stemOf(row).normalize()} (${count})`;
    taken.add(stem.toLowerCase());
    files.set(`${stem}.html`, feedbackPage(row, marks));
  }
  return files;
}

/** What `--out` writes, by path. `locale` is that of the spreadsheet that will open grades.csv. */
export function classFiles(marks: Marks, locale?: string): Map<string, string> {
  return new Map([
    ['index.html', reportPage(marks)],
    ['grades.csv', gradesTable(marks, locale)],
    ['results.json', `${JSON.stringify(inEnglish(() => resultsOf(marks)))}\n`],
    ['junit.xml', inEnglish(() => junitOf(marks))],
    ...[...feedbackFiles(marks)].map(([name, page]): [string, string] => [`feedback/${name}`, page]),
  ]);
}
