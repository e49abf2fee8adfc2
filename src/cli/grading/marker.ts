import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { OUT_OF_MEMORY, type Marker, type Outcome } from '../../classroom/index.ts';
import { InputError } from '../../messages/index.ts';

/** The bundle of worker.ts. */
const WORKER_FILE = join(import.meta.dirname, 'grade-worker.js');
/** A project that eats more than this ends its own worker, and not the run. */
const LIMITS = { maxOldGenerationSizeMb: 1024 };

export function startMarker(workerFile: string | URL = WORKER_FILE, resourceLimits = LIMITS): Marker {
  const worker = new Worker(workerFile, { resourceLimits });
  return {
    async grade(job) {
      worker.postMessage(job);
      const [outcome] = await once(worker, 'message').catch((error: NodeJS.ErrnoException) => {
        throw error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new InputError(OUT_OF_MEMORY) : error;
      });
      return outcome as Outcome;
    },
    end: () => worker.terminate(),
  };
}
