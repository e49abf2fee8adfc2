// Needs --expose-gc.
import { nodeHost } from '../../src/cli/node-host.ts';
import { load, loadAgain, run } from '../../src/engine/index.ts';
import { createMedia } from '../../src/media/index.ts';
import type { Project } from '../../src/project/index.ts';
import type { Mode } from '../../src/runtime/index.ts';
import { processorMs } from './processor.ts';
import { endlessGame, flyingClones, longList, manyBlocks } from './programs.ts';

export interface Cost {
  readonly size: number;
  readonly ms: number;
  readonly kilobytes: number;
}

const KINDS = {
  clones: { make: (count: number) => flyingClones(count, 'Post'), size: 30, compilesAnew: false },
  'colliding clones': { make: (count: number) => flyingClones(count, 'Dart'), size: 30, compilesAnew: false },
  items: { make: longList, size: 20_000, compilesAnew: false },
  blocks: { make: manyBlocks, size: 2000, compilesAnew: true },
};
const ROUNDS = 12;
/** Memory is measured over several runtimes, since one can be smaller than the heap's own noise. */
const RUNTIMES_HELD = 4;

const media = await createMedia(nodeHost);

function kilobytesInUse(): number {
  // The second collection frees the typed arrays whose owners the first one found.
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1000;
}

function costOf(project: Project, compilesAnew: boolean): Omit<Cost, 'size'> {
  const play = () => {
    const runtime = loadAgain(compilesAnew ? { ...project } : project, { media });
    run(runtime, { frames: 100 });
    return runtime;
  };
  const times = Array.from({ length: ROUNDS }, () => {
    const start = processorMs();
    play();
    return processorMs() - start;
  });
  const held = Array.from({ length: RUNTIMES_HELD }, play);
  const withThem = kilobytesInUse();
  held.length = 0;
  return { ms: Math.min(...times), kilobytes: (withThem - kilobytesInUse()) / RUNTIMES_HELD };
}

async function memoryOverTime(mode: Mode): Promise<number[]> {
  const runtime = await load(endlessGame(), { media, mode });
  runtime.trace.listen(() => {});
  runtime.greenFlag();
  return [10_000, 50_000, 100_000].map((frame) => {
    while (runtime.clock.frame < frame) runtime.step();
    // Reading the pen's pixels also paints the marks that wait, of which there are now more and now fewer.
    if (runtime.isIdle || !runtime.penLayer.pixels) throw new Error('The game is not playing.');
    return kilobytesInUse();
  });
}

const asked = process.argv[2]!;
if (asked in KINDS) {
  const { make, size, compilesAnew } = KINDS[asked as keyof typeof KINDS];
  // The larger goes first, so that both find the code warm.
  const costs = [10 * size, size].map((each) => ({ size: each, ...costOf(make(each), compilesAnew) }));
  console.log(JSON.stringify(costs.reverse()));
} else {
  console.log(JSON.stringify(await memoryOverTime(asked as Mode)));
}
