import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeZip } from '../../src/project/index.ts';
import type { Benchmark } from '../benchmark.ts';
import { bundleForNode, ROOT } from '../bundles.ts';
import { CLASS_SIZE, GAMES, gamesOf } from '../class-games.ts';
import { table } from '../figures.ts';

const USAGE = pathToFileURL(join(ROOT, 'bench/probes/usage.js')).href;

/** As Canvas would give it. */
function classOf(assignment: string, size: number): Uint8Array {
  return writeZip(new Map(gamesOf(assignment, size).map((game, at) => [`student_${at}_${1000 + at}_game.sb3`, game])));
}

function classesFor(only: string): (readonly [assignment: string, size: number])[] {
  const [, assignment, size] = /^(.+)-(\d+)$/.exec(only) ?? [];
  if (assignment) return [[assignment, Number(size)]];
  const ids = readdirSync(join(ROOT, GAMES, 'bench')).filter((name) => !name.includes('.'));
  const classes = [...ids.map((id) => [id, CLASS_SIZE] as const), ['fruit-bowl', 10 * CLASS_SIZE] as const];
  return classes.filter(([id]) => id.includes(only));
}

export const benchmark: Benchmark = {
  about: `One run of \`blockstage grade ID class.zip --out DIR --jobs 2\`, from start to exit, with pictures and copies.
Every file is played: the command line keeps no result. \`--only fruit-bowl-4\` takes one class of any size.`,

  async run({ folder, only }) {
    const program = await bundleForNode(folder, 'src/cli/main.ts');
    const row = table(24, ['class', 'seconds', 'processor seconds', 'slowest game, s', 'peak MB']);
    for (const [id, size] of classesFor(only)) {
      const zip = join(folder, 'class.zip');
      writeFileSync(zip, classOf(id, size));
      const options = ['--out', join(folder, 'out'), '--jobs', '2', '--json'];
      const call = ['--import', USAGE, program, 'grade', id, zip, ...options];
      const start = performance.now();
      const { status, stdout, stderr } = spawnSync(process.execPath, call, { encoding: 'utf8', maxBuffer: Infinity });
      const seconds = (performance.now() - start) / 1000;
      const rows: { ms?: number }[] = status === 0 ? JSON.parse(stdout).submissions : [];
      const times = rows.flatMap(({ ms }) => ms ?? []);
      if (times.length !== size) throw new Error(`Not all of ${id} was graded: ${stderr}`);
      const used: NodeJS.ResourceUsage = JSON.parse(stderr.trimEnd().split('\n').at(-1)!);
      const processorSeconds = (used.userCPUTime + used.systemCPUTime) / 1e6;
      row(`${id}-${size}`, seconds, processorSeconds, Math.max(...times) / 1000, used.maxRSS / 1024);
    }
  },
};
