import { InputError } from '../../messages/index.ts';
import { problemOf } from '../intake/submission.ts';
import { say } from '../messages.ts';
import type { Graded, Job, Outcome } from './job.ts';

/** The grader's own budget ends any game long before this, even on a slow and busy machine. */
const MOST_SECONDS = 300;

/** A worker of Node's or of a page's. */
export interface Marker {
  /** Rejects if the worker fails. */
  grade(job: Job): Promise<Graded>;
  end(): unknown;
}

export interface Pool {
  readonly size: number;
  start(): Marker;
  readonly cancel?: AbortSignal;
  readonly mostSeconds?: number;
}

/** Gives each entry one outcome, unless it is cancelled. A worker that fails or hangs is replaced. */
export async function gradeEach<Entry>(
  entries: readonly Entry[],
  pool: Pool,
  jobOf: (entry: Entry) => Job,
  onOutcome: (entry: Entry, outcome: Outcome) => void,
): Promise<void> {
  const { cancel, mostSeconds: seconds = MOST_SECONDS } = pool;
  const waiting = entries.values();
  const lane = async (): Promise<void> => {
    let marker: Marker | undefined;
    for (const entry of waiting) {
      if (cancel?.aborted) break;
      const turn = new AbortController();
      const givenUp = new Promise<never>((_, reject) => {
        for (const signal of [cancel, AbortSignal.timeout(seconds * 1000)]) {
          signal?.addEventListener('abort', () => reject(new InputError(say('too-slow', { seconds }))), turn);
        }
      });
      let outcome: Outcome;
      try {
        marker ??= pool.start();
        outcome = await Promise.race([marker.grade(jobOf(entry)), givenUp]);
      } catch (error) {
        outcome = { problem: problemOf(error) };
        await marker?.end();
        marker = undefined;
      }
      turn.abort();
      if (!cancel?.aborted) onOutcome(entry, outcome);
    }
    await marker?.end();
  };
  await Promise.all(Array.from({ length: Math.min(pool.size, entries.length) }, lane));
}
