import type { Benchmark } from '../benchmark.ts';
import { probe } from '../bundles.ts';
import { figure, table } from '../figures.ts';
import type { Cost } from '../probes/sizes.ts';

export const benchmark: Benchmark = {
  about:
    'What ten times the size costs: the best processor time of 12 runs of up to 100 frames, and the memory that a\n' +
    'runtime holds. Then the memory of the whole process, in MB, while a game makes clones, draws and sends messages.',

  async run({ folder }) {
    const measure = await probe<[Cost, Cost]>(folder, 'sizes', ['--expose-gc']);
    const row = table(26, ['size', 'small, ms', 'large, ms', '× time', 'small, kB', 'large, kB', '× memory']);
    for (const kind of ['clones', 'colliding clones', 'items', 'blocks']) {
      const [small, large] = measure(kind);
      const name = `${figure(small.size)} to ${figure(large.size)} ${kind}`;
      const memory = [small.kilobytes, large.kilobytes, large.kilobytes / small.kilobytes];
      row(name, small.ms, large.ms, large.ms / small.ms, ...memory);
    }

    console.log();
    const follow = await probe<number[]>(folder, 'sizes', ['--expose-gc']);
    const memoryRow = table(6, ['mode', 'frame 10,000', 'frame 50,000', 'frame 100,000']);
    for (const mode of ['fast', 'traced', 'live'])
      memoryRow(mode, ...follow(mode).map((kilobytes) => kilobytes / 1000));
  },
};
