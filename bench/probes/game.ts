// Plays one file for some rounds, as the grader does: each on a new runtime, with another seed.
import { readFileSync } from 'node:fs';
import { nodeHost } from '../../src/cli/node-host.ts';
import { stopwatch } from '../../src/cli/stopwatch.ts';
import { loadAgain } from '../../src/engine/index.ts';
import { createMedia } from '../../src/media/index.ts';
import { readProject } from '../../src/project/index.ts';
import type { Mode } from '../../src/runtime/index.ts';
import { scriptedPlayer } from '../../tests/support/scripted-player.ts';
import { allThreadsMs, processorMs } from './processor.ts';

export interface Round {
  readonly frames: number;
  readonly ms: number;
  readonly allThreadsMs: number;
}

const ROUNDS = 20;
const FRAMES_A_ROUND = 900;

const [file, mode] = process.argv.slice(2) as [string, Mode];
const { project } = readProject(readFileSync(file));
const allThreads = stopwatch(await createMedia(nodeHost), allThreadsMs);
const { media, ms } = stopwatch(allThreads.media, processorMs);
await media.prepare(project);

/** A round ends with the game, since the frames after that would cost nothing. */
function play(seed: number): Round {
  const [startOfAll, start] = [allThreads.ms(), ms()];
  const runtime = loadAgain(project, { media, mode, seed });
  const nextInputs = scriptedPlayer(runtime, seed);
  let isOver = false;
  runtime.greenFlag();
  runtime.trace.listen(({ kind }) => (isOver ||= kind === 'stop-all'));
  while (!isOver && runtime.clock.frame < FRAMES_A_ROUND) {
    for (const input of nextInputs()) runtime.input(input);
    runtime.step();
  }
  return { frames: runtime.clock.frame, ms: ms() - start, allThreadsMs: allThreads.ms() - startOfAll };
}

console.log(JSON.stringify(Array.from({ length: ROUNDS }, (_, index) => play(index + 1))));
