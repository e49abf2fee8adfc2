import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeSb3, writeZip } from '../../src/project/index.ts';
import { readFolder } from '../../tests/support/folders.ts';
import type { Benchmark } from '../benchmark.ts';
import { bundleForNode, ROOT } from '../bundles.ts';
import { table } from '../figures.ts';

const GAMES = 'tests/grader/bench';
const USAGE = pathToFileURL(join(ROOT, 'bench/probes/usage.js')).href;

/** A Canvas download of the test bench's games, over and over. The command line keeps no result from one to the next. */
function classOf(assignment: string, size: number): Uint8Array {
  const games = readdirSync(join(ROOT, GAMES, assignment), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('project.yaml'))
    .map((path) => writeSb3(readFolder(join(GAMES, assignment, path, '..'))));
  return writeZip(
    new Map(
      Array.from({ length: size }, (_, at) => [`student_${at}_${1000 + at}_game.sb3`, games[at % games.length]!]),
    ),
  );
}

export const benchmark: Benchmark = {
  about: 'One run of `blockstage grade ID class.zip --out DIR --jobs 2`, from start to exit, with pictures and copies.',

  async run({ folder, only }) {
    const program = await bundleForNode(folder, 'src/cli/main.ts');
    const row = table(24, ['class', 'seconds', 'processor seconds', 'peak MB']);
    const ids = readdirSync(join(ROOT, GAMES)).filter((name) => !name.includes('.'));
    const classes = [...ids.map((id) => [id, 30] as const), ['fruit-bowl', 300] as const];
    for (const [id, size] of classes.filter((each) => each.join('-').includes(only))) {
      const zip = join(folder, 'class.zip');
      writeFileSync(zip, classOf(id, size));
      const call = [
        '--import',
        USAGE,
        program,
        'grade',
        id,
        zip,
        '--out',
        join(folder, 'out'),
        '--jobs',
        '2',
        '--json',
      ];
      const start = performance.now();
      const { stdout, stderr } = spawnSync(process.execPath, call, { encoding: 'utf8', maxBuffer: Infinity });
      const seconds = (performance.now() - start) / 1000;
      if (stdout.match(/"status":"graded"/g)?.length !== size)
        throw new Error(`Not all of ${id} was graded: ${stderr}`);
      const used: NodeJS.ResourceUsage = JSON.parse(stderr.trimEnd().split('\n').at(-1)!);
      row(`${id}-${size}`, seconds, (used.userCPUTime + used.systemCPUTime) / 1e6, used.maxRSS / 1024);
    }
  },
};
