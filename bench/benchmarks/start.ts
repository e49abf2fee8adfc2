import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import type { Benchmark } from '../benchmark.ts';
import { bundleForNode } from '../bundles.ts';
import { median, repeated, table } from '../figures.ts';
import { sampleFiles } from '../projects.ts';

function wallMs(args: readonly string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { stdio: 'ignore' });
  return performance.now() - start;
}

export const benchmark: Benchmark = {
  about:
    'Wall time in ms of `blockstage run FILE --json` from start to exit: the median run. It needs an idle machine.',

  async run({ folder, runs, only }) {
    const command = await bundleForNode(folder, 'src/cli/main.ts');
    const row = table(18, ['sample', 'start to exit']);
    const time = async (args: readonly string[]) => median(await repeated(runs, () => wallMs(args)));
    for (const file of sampleFiles(folder).filter((file) => basename(file).includes(only))) {
      row(basename(file, '.sb3'), await time([command, 'run', file, '--json']));
    }
    row('Node alone', await time(['-e', '']));
  },
};
