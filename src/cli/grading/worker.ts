import { parentPort } from 'node:worker_threads';
import { gradeJob, type Job } from './job.ts';

// A failure is left unhandled on purpose: it ends this worker, and the next project gets a fresh one.
parentPort?.on('message', (job: Job) => void gradeJob(job).then((graded) => parentPort?.postMessage(graded)));
