// Plays every project of the corpus here and on Scratch's VM, and compares every frame.
// Usage: npm run compare [-- --seed N] [--turns N] [PART-OF-A-NAME...]
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { compareWithRecording, recordOnScratch } from '../tests/shared/scratch/compare.ts';
import { openScratch, SHARED, type Scratch } from '../tests/shared/scratch/peer.ts';
import { keptRecording } from '../tests/shared/scratch/recordings.ts';

const FRAMES = 300;
const LEAST_AGREEMENT = 0.95;

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, turns: { type: 'string', default: '100' } },
  allowPositionals: true,
});
const names = readdirSync(`${SHARED}/corpus`, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.sb[23]$/.test(name))
  .filter((name) => positionals.length === 0 || positionals.some((part) => name.includes(part)))
  .sort();

const options = { frames: FRAMES, seed: Number(values.seed), turnsAFrame: Number(values.turns) };
let scratch: Scratch | undefined;
let agreed = 0;
let agreedButForPixels = 0;
try {
  for (const name of names) {
    const file = readFileSync(`${SHARED}/corpus/${name}`);
    const theirs = await keptRecording(file, options, async () => {
      scratch ??= await openScratch();
      return recordOnScratch(scratch, file, options);
    });
    const { difference, withTheirCostumes } = await compareWithRecording(theirs, file, options);
    console.log(`${name}: ${difference ?? 'agrees'}`);
    if (difference) console.log(`  with the costumes as Scratch drew them: ${withTheirCostumes ?? 'agrees'}`);
    if (!difference) agreed++;
    else if (!withTheirCostumes) agreedButForPixels++;
  }
} finally {
  await scratch?.close();
}
console.log(`${agreed} of ${names.length} agree for ${FRAMES} frames.`);
console.log(`${agreedButForPixels} more do with the costumes as Scratch drew them.`);
process.exitCode = agreed >= LEAST_AGREEMENT * names.length ? 0 : 1;
