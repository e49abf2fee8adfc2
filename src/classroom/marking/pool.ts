import { InputError } from '../../messages/index.ts';
import { problemOf } from '../intake/submission.ts';
import { say } from '../messages.ts';
import type { Job, Outcome } from './job.ts';

/** The grader's own budget ends any game long before this, even on a slow and busy machine. */
const MOST_SECONDS = 300;
/** A studio runs for weeks, so a worker is not left to gather costumes for ever. */
const GAMES_A_WORKER = 50;

/** Why a game that ends its worker has no marks. */
export const OUT_OF_MEMORY = say('out-of-memory');

/** A worker of Node's or of a page's. */
export interface Marker {
  /** Rejects if the worker fails. */
  grade(job: Job): Promise<Outcome>;
  end(): unknown;
}

interface Workers {
  start(): Marker;
  readonly cancel?: AbortSignal;
  readonly mostSeconds?: number;
}

/** Grades one game at a time. Starting a worker takes as long as a game, so one is kept until it fails or hangs. */
export class Lane {
  private readonly workers: Workers;
  private marker: Marker | undefined;
  private count = 0;

  constructor(workers: Workers) {
    this.workers = workers;
  }

  /** Nothing if it was cancelled. The job is made only now, so that a class's files are not all in memory. */
  async grade(jobOf: () => Job): Promise<Outcome | undefined> {
    const { cancel, mostSeconds: seconds = MOST_SECONDS } = this.workers;
    if (cancel?.aborted) return undefined;
    const turn = new AbortController();
    const givenUp = new Promise<never>((_, reject) => {
      for (const signal of [cancel, AbortSignal.timeout(seconds * 1000)]) {
        signal?.addEventListener('abort', () => reject(new InputError(say('too-slow', { seconds }))), turn);
      }
    });
    let outcome: Outcome;
    try {
      this.marker ??= this.workers.start();
      outcome = await Promise.race([this.marker.grade(jobOf()), givenUp]);
    } catch (error) {
      outcome = { problem: problemOf(error) };
    }
    turn.abort();
    if ('problem' in outcome || ++this.count >= GAMES_A_WORKER) await this.rest();
    return cancel?.aborted ? undefined : outcome;
  }

  /** Ends the worker. The next game gets a fresh one. */
  async rest(): Promise<void> {
    const { marker } = this;
    [this.marker, this.count] = [undefined, 0];
    await marker?.end();
  }
}

/** Gives each entry one outcome, unless it is cancelled. */
export async function gradeEach<Entry>(
  entries: readonly Entry[],
  pool: Workers & { readonly size: number },
  jobOf: (entry: Entry) => Job,
  onOutcome: (entry: Entry, outcome: Outcome) => void,
): Promise<void> {
  const waiting = entries.values();
  const work = async (): Promise<void> => {
    const lane = new Lane(pool);
    for (const entry of waiting) {
      const outcome = await lane.grade(() => jobOf(entry));
      if (outcome) onOutcome(entry, outcome);
    }
    await lane.rest();
  };
  await Promise.all(Array.from({ length: Math.min(pool.size, entries.length) }, work));
}
