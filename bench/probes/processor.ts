import { existsSync, readFileSync } from 'node:fs';
import { optimiseWasmLater } from '../../src/cli/v8.ts';

// Every probe in Node runs as the command line does.
optimiseWasmLater();

const THREAD_TIMES = '/proc/thread-self/schedstat';
const tellsThreadTimes = existsSync(THREAD_TIMES);

/** The processor time of this process so far, with the threads on which JavaScript is optimised and collected. */
export function allThreadsMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** That of the main thread, which is the wall time on an idle machine. Only Linux tells it; elsewhere all count. */
export function processorMs(): number {
  // Asking for the process's time also brings the thread's up to date.
  const all = allThreadsMs();
  return tellsThreadTimes ? parseInt(readFileSync(THREAD_TIMES, 'utf8'), 10) / 1e6 : all;
}
