import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeSb3 } from '../../src/project/index.ts';
import { projectOf } from '../../tests/support/projects.ts';
import type { Benchmark } from '../benchmark.ts';
import { bundleForNode, wallMs } from '../bundles.ts';
import { table } from '../figures.ts';
import { RUNAWAYS } from '../probes/programs.ts';

export const benchmark: Benchmark = {
  about: 'Wall time of `blockstage run FILE`, which is 300 frames, on scripts without end: one run each.',

  async run({ folder, only }) {
    const command = await bundleForNode(folder, 'src/cli/main.ts');
    const file = join(folder, 'runaway.sb3');
    const row = table(12, ['script', 'seconds']);
    for (const [name, scripts] of Object.entries(RUNAWAYS).filter(([name]) => name.includes(only))) {
      writeFileSync(file, writeSb3(projectOf(scripts)));
      row(name, wallMs([command, 'run', file]) / 1000);
    }
  },
};
