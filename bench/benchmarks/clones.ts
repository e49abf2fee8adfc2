import type { Benchmark } from '../benchmark.ts';
import { probe } from '../bundles.ts';
import { median, repeated, table } from '../figures.ts';
import type { Crowd } from '../probes/crowd.ts';

const mean = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number) / numbers.length;

export const benchmark: Benchmark = {
  about:
    'Processor time in ms for a frame of 300 clones that each move, bounce and test for touching all the others.\n' +
    'Each run is 900 frames in a fresh Node; this is the run with the best mean.',

  async run({ folder, runs }) {
    const play = await probe<Crowd>(folder, 'crowd');
    const row = table(6, ['mode', 'median frame', 'mean frame', 'mean of the first 30']);
    const hits = new Set<number>();
    for (const mode of ['fast', 'traced', 'live']) {
      const [best] = (await repeated(runs, () => play(mode))).sort((a, b) => mean(a.frameMs) - mean(b.frameMs));
      const { frameMs } = best!;
      hits.add(best!.hits);
      row(mode, median(frameMs), mean(frameMs), mean(frameMs.slice(0, 30)));
    }
    if (hits.size > 1 || hits.has(0)) throw new Error(`The modes counted ${[...hits].join(', ')} touches.`);
  },
};
