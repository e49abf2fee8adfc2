// Plays every project of the corpus here and on Scratch's VM, and compares every frame.
// Usage: npm run compare [-- --seed N] [--turns N] [PART-OF-A-NAME...]
import { parseArgs } from 'node:util';
import { namesIn, sharedFile } from '../tests/shared/files.ts';
import { compareWithRecording, recordOnScratch } from '../tests/shared/scratch/compare.ts';
import { openScratch, type Scratch } from '../tests/shared/scratch/peer.ts';
import { keptRecording } from '../tests/shared/scratch/recordings.ts';

const FRAMES = 300;
const LEAST_AGREEMENT = 0.95;

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, turns: { type: 'string', default: '100' } },
  allowPositionals: true,
});
const names = namesIn('corpus').filter(
  (name) => positionals.length === 0 || positionals.some((part) => name.includes(part)),
);

const options = { frames: FRAMES, seed: Number(values.seed), turnsAFrame: Number(values.turns) };
let scratch: Scratch | undefined;
let agreed = 0;
let agreedButForPixels = 0;
try {
  for (const name of names) {
    const file = sharedFile(`corpus/${name}`);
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
