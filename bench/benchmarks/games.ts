import { basename } from 'node:path';
import { FRAMES_A_SECOND } from '../../src/runtime/index.ts';
import type { Benchmark } from '../benchmark.ts';
import { probe } from '../bundles.ts';
import { median, table } from '../figures.ts';
import type { Round } from '../probes/game.ts';
import { sampleFiles, sharedFiles } from '../projects.ts';

function timesRealTime(rounds: readonly Round[], time: 'ms' | 'allThreadsMs' = 'ms'): number {
  const total = (key: keyof Round) => rounds.reduce((sum, round) => sum + round[key], 0);
  return (1000 * total('frames')) / FRAMES_A_SECOND / total(time);
}

export const benchmark: Benchmark = {
  about:
    'Times real time, by processor time in a fresh Node, with compiling and without rasterising. A scripted player\n' +
    'plays 20 rounds of each game, each until `stop all` or for 30 seconds. The first round starts cold.',

  async run({ folder, only }) {
    const files = (sharedFiles('corpus/games') ?? sampleFiles(folder)).filter((file) => file.includes(only));
    const play = await probe<Round[]>(folder, 'game');
    const row = table(18, ['game', 'first round', 'all rounds', 'all rounds, traced', 'all rounds, all threads']);
    const speeds = files.map((file) => {
      const fast = play(file, 'fast');
      const found = [
        timesRealTime(fast.slice(0, 1)),
        timesRealTime(fast),
        timesRealTime(play(file, 'traced')),
        timesRealTime(fast, 'allThreadsMs'),
      ];
      row(basename(file, '.sb3'), ...found);
      return found;
    });
    const columns = [0, 1, 2, 3].map((column) => speeds.map((found) => found[column]!));
    row('median', ...columns.map(median));
    row('slowest', ...columns.map((column) => Math.min(...column)));
  },
};
