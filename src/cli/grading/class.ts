import { COPY_LIKENESS, fingerprintOf, likeness, type Fingerprint } from '../../grader/index.ts';
import { InputError, type Message } from '../../messages/index.ts';
import { printNote } from '../output.ts';
import { readProjectAt, titleOf } from '../project-file.ts';
import { gradeJob } from './job.ts';
import { say, wording } from './messages.ts';
import { inPool, type Grader } from './pool.ts';
import { SAMPLE, type Result } from './results.ts';
import type { Task } from './task.ts';

interface Settings {
  readonly seed: number;
  readonly jobs: number;
}

/** One result for each file, in their order, whatever goes wrong with any of them. */
export async function gradeClass(task: Task, files: readonly string[], { seed, jobs }: Settings): Promise<Result[]> {
  const { yaml, samples, starter } = task;
  const isAlone = files.length === 1;
  const prints = isAlone ? [] : await fingerprintsOf(files);
  let done = 0;

  async function gradeFile(file: string, grader: Grader): Promise<Result> {
    const { project, warnings } = await readProjectAt(file);
    const classmates = prints.filter((other) => other.file !== file);
    const others = [...samples.map((print) => ({ file: SAMPLE, print })), ...classmates];
    const own = fingerprintOf(project);
    const matches = others.filter(({ print }) => likeness(own, print, starter) >= COPY_LIKENESS);
    const { report, ms } = await grader({ project, yaml, seed, starter, others: others.map(({ print }) => print) });
    return {
      status: 'graded',
      file,
      student: project.student ?? titleOf(file),
      report: { ...report, warnings: [...warnings, ...report.warnings] },
      ms,
      similarTo: [...new Set(matches.map((match) => match.file))],
    };
  }

  async function turn(file: string, grader: Grader): Promise<Result> {
    try {
      const result = await gradeFile(file, grader);
      if (!isAlone) printNote(wording('progress', { done: ++done, count: files.length, file }));
      return result;
    } catch (error) {
      const problem = problemOf(error);
      done++;
      printNote(wording('unreadable', { file, problem }));
      return { status: 'unreadable', file, student: titleOf(file), problem };
    }
  }

  return isAlone ? Promise.all(files.map((file) => turn(file, gradeJob))) : inPool(files, jobs, turn);
}

/** The projects themselves are let go and read again in their turn, since a large class would not fit in memory. */
async function fingerprintsOf(files: readonly string[]): Promise<{ file: string; print: Fingerprint }[]> {
  const prints = [];
  for (const file of files) {
    try {
      prints.push({ file, print: fingerprintOf((await readProjectAt(file)).project) });
    } catch {
      // It is reported in its turn.
    }
  }
  return prints;
}

/** Without the file's name, which stands beside it. */
function problemOf(error: unknown): Message {
  if (!(error instanceof InputError)) return say('our-fault', { cause: String(error) });
  const { file, problem } = error.reason.params;
  return file !== undefined && typeof problem === 'object' ? problem : error.reason;
}
