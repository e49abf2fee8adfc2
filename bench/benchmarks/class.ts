import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeSb3, writeZip } from '../../src/project/index.ts';
import { readFolder } from '../../tests/support/folders.ts';
import type { Benchmark } from '../benchmark.ts';
import { bundleForNode, ROOT } from '../bundles.ts';
import { table } from '../figures.ts';

const GAMES = 'tests/grader';
const USAGE = pathToFileURL(join(ROOT, 'bench/probes/usage.js')).href;
const CLASS_SIZE = 30;

/** A Canvas download of 30 different games. A larger class repeats them, each time in a file of other bytes. */
function classOf(assignment: string, size: number): Uint8Array {
  const all = readdirSync(join(ROOT, GAMES), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('project.yaml') && path.split(sep).includes(assignment))
    .toSorted();
  if (all.length < CLASS_SIZE) throw new Error(`There are only ${all.length} games for ${assignment}.`);
  const files = Array.from({ length: size }, (_, at): [string, Uint8Array] => {
    const path = all[Math.floor(((at % CLASS_SIZE) * all.length) / CLASS_SIZE)]!;
    const project = { ...readFolder(join(GAMES, dirname(path))), student: `Student ${at}` };
    return [`student_${at}_${1000 + at}_game.sb3`, writeSb3(project)];
  });
  return writeZip(new Map(files));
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
