// Loaded before the command line, to say what its process and all its workers used.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => writeSync(2, `${JSON.stringify(process.resourceUsage())}\n`));
