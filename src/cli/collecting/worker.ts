import { parentPort } from 'node:worker_threads';
import { compareAll, submissionOf } from '../../classroom/index.ts';

export type Question = { readonly bytes: Uint8Array } | { readonly compare: Parameters<typeof compareAll> };

function answer(question: Question): unknown {
  if ('compare' in question) return compareAll(...question.compare);
  const { print, problem } = submissionOf({ file: '', read: () => question.bytes });
  return { print, problem };
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(answer(question)));
