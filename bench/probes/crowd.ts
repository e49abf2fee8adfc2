import { nodeHost } from '../../src/cli/node-host.ts';
import { stopwatch } from '../../src/cli/stopwatch.ts';
import { load, stateOf } from '../../src/engine/index.ts';
import { createMedia } from '../../src/media/index.ts';
import type { Mode } from '../../src/runtime/index.ts';
import { processorMs } from './processor.ts';
import { flyingClones } from './programs.ts';

export interface Crowd {
  readonly frameMs: readonly number[];
  readonly hits: number;
}

const FRAMES = 900;

const { media, ms } = stopwatch(await createMedia(nodeHost), processorMs);
const runtime = await load(flyingClones(300, 'Dart'), { media, mode: process.argv[2] as Mode });
runtime.trace.listen(() => {});
runtime.greenFlag();
const frameMs = Array.from({ length: FRAMES }, () => {
  const start = ms();
  runtime.step();
  return ms() - start;
});
console.log(JSON.stringify({ frameMs, hits: Number(stateOf(runtime).variables['hits']) } satisfies Crowd));
