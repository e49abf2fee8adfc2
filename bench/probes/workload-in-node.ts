import { readFileSync } from 'node:fs';
import { nodeHost } from '../../src/cli/node-host.ts';
import { processorMs } from './processor.ts';
import { readWorkload } from './workload.ts';

const run = await readWorkload(readFileSync(process.argv[2]!), nodeHost);
const start = processorMs();
const outcome = run();
console.log(JSON.stringify({ ms: processorMs() - start, ...outcome }));
