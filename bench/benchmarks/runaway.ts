import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeSb3 } from '../../src/project/index.ts';
import { projectOf } from '../../tests/support/projects.ts';
import type { Benchmark } from '../benchmark.ts';
import { bundleForNode } from '../bundles.ts';
import { table } from '../figures.ts';
import { RUNAWAYS } from '../probes/programs.ts';
import { usageOf } from '../usage.ts';

export const benchmark: Benchmark = {
  about: 'One run of `blockstage run FILE`, which is up to 300 frames, on each of some scripts without end.',

  async run({ folder, only }) {
    const command = await bundleForNode(folder, 'src/cli/main.ts');
    const file = join(folder, 'runaway.sb3');
    const row = table(12, ['script', 'seconds', 'processor seconds']);
    for (const [name, scripts] of Object.entries(RUNAWAYS).filter(([name]) => name.includes(only))) {
      writeFileSync(file, writeSb3(projectOf(scripts)));
      const { seconds, processorSeconds } = usageOf(command, 'run', file);
      row(name, seconds, processorSeconds);
    }
  },
};
