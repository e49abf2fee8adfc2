import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Reader } from '../../studio/index.ts';
import type { Question } from './worker.ts';

/** The bundle of worker.ts. */
const WORKER_FILE = join(import.meta.dirname, 'studio-worker.js');

export function startReader(): Reader {
  let worker: Worker | undefined;
  const ask = async <Answer>(question: Question): Promise<Answer> => {
    worker ??= new Worker(WORKER_FILE);
    worker.postMessage(question);
    try {
      const [answer] = await once(worker, 'message');
      return answer as Answer;
    } catch (error) {
      // A file that ends the worker costs only its own row.
      worker = undefined;
      throw error;
    }
  };
  return { read: (bytes) => ask({ bytes }), compare: (...compare) => ask({ compare }), end: () => worker?.terminate() };
}
