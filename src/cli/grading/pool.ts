import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Graded, Job } from './job.ts';

/** The bundle of worker.ts. */
const WORKER_FILE = join(import.meta.dirname, 'grade-worker.js');
/** A project that eats more than this ends its own worker, and not the run. */
const LIMITS = { maxOldGenerationSizeMb: 2048 };

export type Grader = (job: Job) => Promise<Graded>;

/** Goes through the entries with up to `size` workers. Each turn is lent one, and the results keep their order. */
export async function inPool<Entry, Result>(
  entries: readonly Entry[],
  size: number,
  turn: (entry: Entry, grader: Grader) => Promise<Result>,
  workerFile: string | URL = WORKER_FILE,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = entries.entries();
  const lane = async (): Promise<void> => {
    let worker: Worker | undefined;
    const grader: Grader = async (job) => {
      worker ??= new Worker(workerFile, { resourceLimits: LIMITS }).on('error', () => (worker = undefined));
      worker.postMessage(job);
      const [graded] = await once(worker, 'message');
      return graded as Graded;
    };
    try {
      for (const [index, entry] of waiting) results[index] = await turn(entry, grader);
    } finally {
      await worker?.terminate();
    }
  };
  await Promise.all(Array.from({ length: Math.min(size, entries.length) }, lane));
  return results;
}
