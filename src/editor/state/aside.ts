import { wrap, type Remote } from 'comlink';

/** Has a worker do a job. */
export type Aside<Jobs> = <Result>(job: (jobs: Remote<Jobs>) => Promise<Result>) => Promise<Result>;

/** The worker is started for its first job. */
export function asideIn<Jobs>(start: () => Worker): Aside<Jobs> {
  let started: Aside<Jobs> | undefined;
  return async (job) => (started ??= connectTo(start()))(job);
}

/** A worker that does not load would never answer, so its jobs are then rejected. */
function connectTo<Jobs>(worker: Worker): Aside<Jobs> {
  const jobs = wrap<Jobs>(worker);
  const waiting = new Set<() => void>();
  let isBroken = false;
  worker.addEventListener('error', () => {
    isBroken = true;
    for (const giveUp of waiting) giveUp();
  });
  return (job) =>
    new Promise((resolve, reject) => {
      if (isBroken) return reject();
      waiting.add(reject);
      void job(jobs)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}
