import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { classFiles, resultsOf, type Marks } from '../../classroom/index.ts';
import { writeBytes } from '../disk.ts';
import { wording as general } from '../messages.ts';
import { printJson, printNote, UNUSABLE_INPUT } from '../output.ts';
import { writeGradebook, type OpenGradebook } from './gradebook.ts';
import { wording } from './messages.ts';
import { printSummary } from './summary.ts';

const TOO_FEW_POINTS = 1;
const MOST_NAMED = 5;

export const SHARD_FILE = 'shard.json';

/** What `grade` and `merge` both do with a class's marks. */
export interface Delivery {
  readonly json?: boolean;
  readonly out?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly minPoints?: number;
}

export function withDeliveryOptions(command: Command): Command {
  return command
    .option('--json', general('about-json'))
    .option('--out <DIR>', wording('about-out'))
    .option('--gradebook <FILE>', wording('about-gradebook'))
    .option('--column <NAME>', wording('about-column'))
    .option('--min-points <N>', wording('about-min-points'), points);
}

function points(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text.trim())) throw new InvalidArgumentError(wording('bad-points'));
  return Number(text);
}

export function deliver(
  marks: Marks,
  { json, out, minPoints: least }: Delivery,
  book?: OpenGradebook,
  isShard = false,
): void {
  const { leftOut } = marks;
  const rows = marks.rows.filter(({ attempt }) => attempt);
  const isUsable = isShard || rows.some(({ status }) => status === 'graded');
  if (leftOut.length > 0) {
    const files = [...leftOut.slice(0, MOST_NAMED), ...(leftOut.length > MOST_NAMED ? ['…'] : [])].join(', ');
    printNote(wording('left-out', { count: leftOut.length, files }));
  }
  if (json) printJson(resultsOf(marks));
  else if (isUsable) printSummary(marks);
  if (out !== undefined) {
    for (const [name, contents] of classFiles(marks)) writeBytes(join(out, name), contents);
    printNote(general('wrote', { file: join(out, 'index.html') }));
  }
  if (book) writeGradebook(book, marks, out);

  const count = rows.filter((row) => (row.status === 'graded' ? row.points : 0) < (least ?? 0)).length;
  if (!isUsable) {
    process.exitCode = UNUSABLE_INPUT;
  } else if (count > 0) {
    printNote(wording('too-few-points', { count, least: least ?? 0 }));
    process.exitCode = TOO_FEW_POINTS;
  }
}
