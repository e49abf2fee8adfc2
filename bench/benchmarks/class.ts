import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeZip } from '../../src/project/index.ts';
import type { Benchmark } from '../benchmark.ts';
import { bundleForNode, ROOT } from '../bundles.ts';
import { CLASS_SIZE, GAMES, gamesOf } from '../class-games.ts';
import { table } from '../figures.ts';
import { usageOf } from '../usage.ts';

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
      const { stdout, seconds, processorSeconds, peakMegabytes } = usageOf(program, 'grade', id, zip, ...options);
      const rows: { ms?: number }[] = JSON.parse(stdout).submissions;
      const times = rows.flatMap(({ ms }) => ms ?? []);
      if (times.length !== size) throw new Error(`Only ${times.length} games of ${id} were graded.`);
      row(`${id}-${size}`, seconds, processorSeconds, Math.max(...times) / 1000, peakMegabytes);
    }
  },
};
