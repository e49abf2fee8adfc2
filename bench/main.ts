// Usage: npm run bench [-- NAME...] [--runs N] [--only PART-OF-A-FILE-NAME] [--without-scratch]
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { cpus, loadavg, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Benchmark } from './benchmark.ts';

const { values, positionals } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    'without-scratch': { type: 'boolean', default: false },
  },
  allowPositionals: true,
});
const known = (await readdir(join(import.meta.dirname, 'benchmarks'))).map((file) => basename(file, '.ts'));
const unknown = positionals.find((name) => !known.includes(name));
const runs = Number(values.runs);
if (unknown !== undefined || !(Number.isInteger(runs) && runs > 0)) {
  console.error(
    unknown ? `No benchmark is named ${unknown}. There are: ${known.join(', ')}.` : '--runs needs a count.',
  );
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
console.log("Processor time is the main thread's unless said otherwise.");
const folder = await mkdtemp(join(tmpdir(), 'blockstage-bench-'));
try {
  for (const name of positionals.length > 0 ? positionals : known) {
    const { benchmark }: { benchmark: Benchmark } = await import(`./benchmarks/${name}.ts`);
    console.log(`\n## ${name}\n\n${benchmark.about}\n`);
    const start = performance.now();
    await benchmark.run({ folder, runs, only: values.only, withScratch: !values['without-scratch'] });
    console.log(`\nThat took ${Math.round((performance.now() - start) / 1000)} s.`);
  }
} finally {
  await rm(folder, { recursive: true, force: true });
}
