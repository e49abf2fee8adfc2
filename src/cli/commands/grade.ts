import { availableParallelism } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import { gradeClass } from '../grading/class.ts';
import { wording } from '../grading/messages.ts';
import { jsonOf, type Result } from '../grading/results.ts';
import { findSubmissions } from '../grading/submissions.ts';
import { printSummary } from '../grading/summary.ts';
import { readTask } from '../grading/task.ts';
import { wording as general } from '../messages.ts';
import { wholeNumber } from '../options.ts';
import { printJson, printNote, UNUSABLE_INPUT } from '../output.ts';

const TOO_FEW_POINTS = 1;
const MOST_JOBS = 256;
/** Each worker takes a few hundred megabytes, so a machine with very many cores does not get one for each unasked. */
const MOST_JOBS_UNASKED = 8;

interface Options {
  readonly json?: boolean;
  readonly seed: number;
  readonly jobs?: number;
  readonly minPoints?: number;
}

export function define(command: Command): void {
  command
    .description(wording('about'))
    .argument('<ASSIGNMENT>', wording('about-assignment'))
    .argument('<PATH...>', wording('about-paths'))
    .option('--json', general('about-json'))
    .option('--seed <N>', general('about-seed'), wholeNumber(-Number.MAX_SAFE_INTEGER), 1)
    .option('--jobs <N>', wording('about-jobs', { most: MOST_JOBS_UNASKED }), wholeNumber(1, MOST_JOBS))
    .option('--min-points <N>', wording('about-min-points'), points)
    .action(gradePaths);
}

function points(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text.trim())) throw new InvalidArgumentError(wording('bad-points'));
  return Number(text);
}

async function gradePaths(assignment: string, paths: string[], options: Options): Promise<void> {
  const { seed, jobs = Math.min(availableParallelism(), MOST_JOBS_UNASKED) } = options;
  const task = await readTask(assignment);
  const results = await gradeClass(task, findSubmissions(paths), { seed, jobs });
  const isAnyGraded = results.some(({ status }) => status === 'graded');
  if (options.json) printJson({ assignment: task.id, submissions: results.map(jsonOf) });
  else if (isAnyGraded) printSummary(task.rubric, results);
  if (!isAnyGraded) process.exitCode = UNUSABLE_INPUT;
  else if (options.minPoints !== undefined) demand(options.minPoints, results);
}

function demand(least: number, results: readonly Result[]): void {
  const count = results.filter((result) => (result.status === 'graded' ? result.report.points : 0) < least).length;
  if (count === 0) return;
  printNote(wording('too-few-points', { count, least }));
  process.exitCode = TOO_FEW_POINTS;
}
