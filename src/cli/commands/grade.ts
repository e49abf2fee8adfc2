import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import {
  classListOf,
  COPIES_FILE,
  copiesPage,
  gradescopeFailure,
  gradescopeResults,
  joined,
  noDecisions,
  pairsIn,
  parseClassList,
  parseDecisions,
  writeShard,
  type Decisions,
  type Marks,
  type Programs,
  type Share,
} from '../../classroom/index.ts';
import { fingerprintOf } from '../../grader/index.ts';
import { InputError } from '../../messages/index.ts';
import { decodeText } from '../../project/index.ts';
import { readBytes, withFile, writeBytes } from '../disk.ts';
import { gradeClass } from '../grading/class.ts';
import { deliver, SHARD_FILE, withDeliveryOptions, type Delivery } from '../grading/delivery.ts';
import { openGradebook, type OpenGradebook } from '../grading/gradebook.ts';
import { wording } from '../grading/messages.ts';
import { findSubmissions } from '../grading/submissions.ts';
import { readTask } from '../grading/task.ts';
import { time } from '../grading/time.ts';
import { wording as general } from '../messages.ts';
import { wholeNumber } from '../options.ts';
import { printNote } from '../output.ts';
import { readProjectAt } from '../project-file.ts';

const MOST_JOBS = 256;
/** Each worker takes a few hundred megabytes, so a machine with very many cores does not get one for each unasked. */
const MOST_JOBS_UNASKED = 8;

interface Options extends Delivery {
  readonly seed: number;
  readonly jobs?: number;
  readonly shard?: Share;
  readonly due?: string;
  readonly classList?: string;
  readonly overrides?: string;
  readonly demonstration?: string;
  readonly gradescope?: string;
}

export function define(command: Command): void {
  withDeliveryOptions(command)
    .description(wording('about'))
    .argument('<ASSIGNMENT>', wording('about-assignment'))
    .argument('<PATH...>', wording('about-paths'))
    .option('--seed <N>', general('about-seed'), wholeNumber(-Number.MAX_SAFE_INTEGER), 1)
    .option('--jobs <N>', wording('about-jobs', { most: MOST_JOBS_UNASKED }), wholeNumber(1, MOST_JOBS))
    .option('--shard <I/N>', wording('about-shard'), share)
    .option('--due <TIME>', wording('about-due'), time)
    .option('--class-list <FILE>', wording('about-class-list'))
    .option('--overrides <FILE>', wording('about-overrides'))
    .option('--demonstration <FILE>', wording('about-demonstration'))
    .option('--gradescope <FILE>', wording('about-gradescope'))
    .action(gradeOrExplain);
}

function share(text: string): Share {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError(wording('bad-shard'));
  return { index, count };
}

/** Gradescope shows a student nothing but its results file, so even a refusal goes there. */
async function gradeOrExplain(assignment: string, paths: string[], options: Options): Promise<void> {
  try {
    await gradePaths(assignment, paths, options);
  } catch (error) {
    const isExplained = options.gradescope !== undefined && error instanceof InputError;
    if (isExplained) writeBytes(options.gradescope, JSON.stringify(gradescopeFailure(error.message)));
    throw error;
  }
}

async function gradePaths(assignment: string, paths: string[], options: Options): Promise<void> {
  const { jobs = Math.min(availableParallelism(), MOST_JOBS_UNASKED), out, shard, gradebook, gradescope } = options;
  const { task, samples } = await readTask(assignment, options.seed);
  const book = gradebook === undefined ? undefined : openGradebook(gradebook, options.column, task);
  const intake = findSubmissions(paths);
  const decisions = await decisionsOf(task.id, options, book);
  const { marks, digest } = await gradeClass(task, intake, {
    decisions,
    jobs,
    share: shard ?? { index: 1, count: 1 },
    withPictures: out !== undefined,
  });
  if (shard && out !== undefined) writeBytes(join(out, SHARD_FILE), writeShard(shard, digest, marks));
  if (gradescope !== undefined) writeBytes(gradescope, JSON.stringify(gradescopeResults(marks)));
  // A shard knows only some of the marks, so `merge` fills the grade book in.
  deliver(marks, options, shard ? undefined : book, shard !== undefined);
  if (out === undefined) return;
  await writeCopies(join(out, COPIES_FILE), marks, {
    demonstration: decisions.demonstration,
    bytesOf: (file) => intake.handIns.find((each) => each.file === file)!.read(),
    solutions: () => samples,
  });
}

async function writeCopies(file: string, marks: Marks, programs: Programs): Promise<void> {
  writeBytes(file, await copiesPage(marks, programs));
  if (pairsIn(marks).length > 0) printNote(wording('wrote-copies', { file }));
}

/** What is given as an option wins over what the teacher's page saved. */
async function decisionsOf(id: string, options: Options, book: OpenGradebook | undefined): Promise<Decisions> {
  const read = <T>(file: string | undefined, parse: (text: string) => T): T | undefined =>
    file === undefined ? undefined : withFile(file, () => parse(decodeText(readBytes(file))));
  const saved = read(options.overrides, (text) => parseDecisions(text, id)) ?? noDecisions(id);
  const shown = options.demonstration === undefined ? undefined : await readProjectAt(options.demonstration);
  return {
    ...saved,
    due: options.due ?? saved.due,
    classList: book ? classListOf(book.book) : (read(options.classList, parseClassList) ?? saved.classList),
    demonstration: joined(saved.demonstration, shown && fingerprintOf(shown.project)),
  };
}
