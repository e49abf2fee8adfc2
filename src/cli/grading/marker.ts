import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Graded, Marker } from '../../classroom/index.ts';

/** The bundle of worker.ts. */
const WORKER_FILE = join(import.meta.dirname, 'grade-worker.js');
/** A project that eats more than this ends its own worker, and not the run. */
const LIMITS = { maxOldGenerationSizeMb: 1024 };

export function startMarker(workerFile: string | URL = WORKER_FILE, resourceLimits = LIMITS): Marker {
  const worker = new Worker(workerFile, { resourceLimits });
  return {
    async grade(job) {
      worker.postMessage(job);
      const [graded] = await once(worker, 'message');
      return graded as Graded;
    },
    end: () => worker.terminate(),
  };
}
