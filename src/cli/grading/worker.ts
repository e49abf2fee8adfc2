import { parentPort } from 'node:worker_threads';
import { gradeJob, type Job } from '../../classroom/index.ts';
import { createWordReader } from '../../grader/index.ts';
import { createMedia } from '../../media/index.ts';
import { nodeHost, readCarried } from '../node-host.ts';

const media = createMedia(nodeHost);
const readWords = createWordReader(readCarried);

async function answer(job: Job): Promise<void> {
  parentPort?.postMessage(await gradeJob(job, { media: await media, readWords, now: () => performance.now() }));
}

// A failure is left unhandled on purpose: it ends this worker, and the next project gets a fresh one.
parentPort?.on('message', (job: Job) => void answer(job));
