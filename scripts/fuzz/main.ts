// Gives each of our readers damaged files, and reports every case that ends in neither a result nor a clear error.
//
//     npm run fuzz -- [PARSER...] [--minutes 10] [--from 1]
//
// All times are processor time, so that a busy machine neither cuts a run short nor finds faults of its own.
// A case depends only on its number, so `--from N --minutes 0` runs one again. Its file is kept in dist/found.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { InputError } from '../../src/messages/index.ts';
import { seeded } from '../../tests/support/seeded.ts';
import { parsers } from './parsers.ts';

const FOUND = 'dist/found';
const MOST_SECONDS = 10;
const MOST_MEGABYTES = 1024;

interface Job {
  readonly name: string;
  readonly minutes: number;
  /** Shared with the thread that runs the cases. */
  readonly counts: Int32Array;
}
const [CURRENT, REFUSED, FAULTS] = [0, 1, 2];

const processorSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

function keep({ name, counts }: Job, fault: string): void {
  const number = counts[CURRENT]!;
  mkdirSync(FOUND, { recursive: true });
  writeFileSync(`${FOUND}/${name}-${number}`, parsers[name]!.make(seeded(number)));
  console.log(`${name} ${number}: ${fault}`);
}

async function runCases(job: Job): Promise<void> {
  const { name, minutes, counts } = job;
  const parser = parsers[name]!;
  const end = processorSeconds() + minutes * 60;
  const seen = new Set<string>();
  do {
    const dice = seeded(++counts[CURRENT]!);
    const bytes = parser.make(dice);
    try {
      await parser.use(bytes, dice);
    } catch (error) {
      counts[error instanceof InputError ? REFUSED : FAULTS]!++;
      if (error instanceof InputError) continue;
      const [message = '', ...frames] = String((error as Error).stack ?? error).split('\n');
      const kind = message.replaceAll(/\d+/g, '').slice(0, 50) + frames[0];
      if (!seen.has(kind)) keep(job, [message.slice(0, 300), ...frames.slice(0, 4)].join('\n'));
      seen.add(kind);
    }
  } while (processorSeconds() < end);
}

/** Gives the reason if a case had to be stopped. */
function watched(job: Job): Promise<string | undefined> {
  const resourceLimits = { maxOldGenerationSizeMb: MOST_MEGABYTES, stackSizeMb: 1 };
  const worker = new Worker(import.meta.filename, { workerData: job, resourceLimits });
  const before = job.counts[CURRENT];
  let [number, since] = [before, 0];
  let reason: string | undefined;
  const watch = setInterval(() => {
    if (job.counts[CURRENT] !== number) [number, since] = [job.counts[CURRENT], processorSeconds()];
    if (number === before || processorSeconds() - since < MOST_SECONDS) return;
    reason = `more than ${MOST_SECONDS} s`;
    void worker.terminate();
  }, 250);
  worker.on('error', (error) => (reason = String(error)));
  return new Promise<string | undefined>((resolve) => worker.on('exit', () => resolve(reason))).finally(() =>
    clearInterval(watch),
  );
}

async function fuzz(name: string, minutes: number, from: number): Promise<void> {
  const counts = new Int32Array(new SharedArrayBuffer(12)).fill(from - 1, CURRENT, CURRENT + 1);
  const start = processorSeconds();
  const spent = () => (processorSeconds() - start) / 60;
  do {
    const job = { name, minutes: minutes - spent(), counts };
    const reason = await watched(job);
    if (reason === undefined) break;
    counts[FAULTS]!++;
    keep(job, reason);
  } while (spent() < minutes);
  const [last = 0, refused, faults] = counts;
  console.log(`${name}: ${spent().toFixed(1)} min, ${last - from + 1} cases, ${refused} refused, ${faults} faults`);
  if (faults) process.exitCode = 1;
}

if (isMainThread) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { minutes: { type: 'string', default: '10' }, from: { type: 'string', default: '1' } },
  });
  const known = Object.keys(parsers);
  if (positionals.some((name) => !known.includes(name))) throw new Error(`The parsers are ${known.join(', ')}.`);
  for (const name of positionals.length > 0 ? positionals : known) {
    await fuzz(name, Number(values.minutes), Number(values.from));
  }
} else {
  await runCases(workerData as Job);
}
