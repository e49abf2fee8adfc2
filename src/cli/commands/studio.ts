import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { renderANSI } from 'uqr';
import { InputError } from '../../messages/index.ts';
import { startStudio, type RunningStudio } from '../../studio/index.ts';
import { aboutFile } from '../disk.ts';
import { startMarker } from '../grading/marker.ts';
import { wording as grading } from '../grading/messages.ts';
import { time } from '../grading/time.ts';
import { wording as general } from '../messages.ts';
import { wholeNumber } from '../options.ts';
import { printJson, printNote } from '../output.ts';
import { appPages } from '../site.ts';
import { readCoursework } from '../collecting/coursework.ts';
import { link } from '../collecting/link.ts';
import { wording } from '../collecting/messages.ts';
import { startReader } from '../collecting/reader.ts';

const MOST_JOBS = 64;
/** The laptop is the teacher's, who is using it. */
const MOST_JOBS_UNASKED = 4;

interface Options {
  readonly assignment: string;
  readonly due?: string;
  readonly host?: string;
  readonly port?: number;
  readonly url?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description(wording('about'))
    .argument('<DIR>', wording('about-folder'))
    .requiredOption('--assignment <ASSIGNMENT>', grading('about-assignment'))
    .option('--due <TIME>', wording('about-due'), time)
    .option('--host <H>', wording('about-host'))
    .option('--port <N>', general('about-port'), wholeNumber(0, 65_535))
    .option('--url <URL>', wording('about-url'), link)
    .option('--jobs <N>', wording('about-jobs', { most: MOST_JOBS_UNASKED }), wholeNumber(1, MOST_JOBS))
    .option('--json', general('about-json'))
    .action(runStudio);
}

async function runStudio(folder: string, { assignment, due, host, port, url, jobs, json }: Options): Promise<void> {
  const coursework = await readCoursework(assignment);
  // One core is left for taking hand-ins.
  const count = jobs ?? Math.max(1, Math.min(availableParallelism() - 1, MOST_JOBS_UNASKED));
  const studio = await startStudio({
    folder,
    coursework,
    pages: appPages(),
    workers: { reader: startReader(), startMarker, count },
    due: due === undefined ? undefined : Date.parse(due),
    host: host || undefined,
    port,
    url,
  }).catch((error: unknown) => {
    throw error instanceof InputError ? error : aboutFile(folder, error);
  });
  const { studentUrl, teacherUrl } = studio;
  if (json || !process.stdout.isTTY) printJson({ studentUrl, teacherUrl });
  announce(studio, coursework.task.title, Boolean(host || url));
}

function announce(
  { studentUrl, teacherUrl, otherUrls, hasMoved, due }: RunningStudio,
  title: string,
  isShared: boolean,
): void {
  // Its own colours, since a camera cannot read one that a light or dark terminal has turned round.
  if (isShared) process.stderr.write(`${renderANSI(studentUrl, { border: 2 })}\n`);
  printNote(wording('students', { url: studentUrl }));
  for (const url of otherUrls) printNote(wording('other-network', { url }));
  printNote(wording('teacher', { url: teacherUrl }));
  printNote(wording('keep-secret'));
  if (!isShared) printNote(wording('only-here'));
  if (hasMoved) printNote(wording('moved'));
  printNote(due === undefined ? wording('no-due') : wording('due', { due }));
  printNote(wording('running', { title }));
}
