import { join } from 'node:path';
import { setTimeout as rest } from 'node:timers/promises';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { launchWithProfile } from '../../tests/support/browser.ts';
import { buildApp, serveApp } from '../../tests/support/builds.ts';
import { readFolder } from '../../tests/support/folders.ts';
import type { Benchmark } from '../benchmark.ts';
import { bigProject } from '../editor/big-project.ts';
import { dropBlock, firstLoad, opened, repeatVisit, switchTo, typeInSlot, undo } from '../editor/scenes.ts';
import type { Cost } from '../editor/tab.ts';
import { figure, median, repeated, table } from '../figures.ts';

const SLOWER = 4;
const IDLE_MS = 2000;
const SHAPES = { 'Big 1': '1,000 blocks in 50 scripts', Long: '1,000 blocks in one script' };
const EDITS = { 'type in a slot': typeInSlot, 'drop a block in': dropBlock, 'undo that': undo };

export const benchmark: Benchmark = {
  about:
    `The editor at 1366×768 without WebGL, in ms: the median run. "Slowed" is wall time with the processor throttled ${SLOWER}×,\n` +
    'and needs an idle machine; for an edit it is the time that the main thread is busy, until the change is painted.\n' +
    '"Processor" is taken unthrottled. The big project has 30 sprites of 1,000 blocks.',

  async run({ folder, runs }) {
    const built = await buildApp(folder);
    const site = await serveApp(built);
    const browser = await launchWithProfile(join(folder, 'profile'));
    browser.setDefaultTimeout(120_000);
    try {
      const { contents, waiting } = await firstLoad(browser, site.url, built);
      const [gzip, brotli] = [gzipSync, brotliCompressSync].map((compress) =>
        figure(contents.reduce((sum, file) => sum + compress(file).length, 0) / 1e6),
      );
      console.log(
        `First load, to a blank project: ${gzip} MB with gzip, ${brotli} MB with Brotli. The target is 2 MB.`,
      );
      console.log(`Not loaded until they are used: ${waiting.join(', ') || 'nothing'}.\n`);

      const row = table(44, ['', 'target', 'slowed', 'processor', `processor × ${SLOWER}`]);
      const measure = async (
        name: string,
        target: number,
        clock: keyof Cost,
        take: (rate: number) => Promise<Cost>,
      ) => {
        const processor = median((await repeated(runs, () => take(1))).map((cost) => cost.processor));
        const slowed = median((await repeated(runs, () => take(SLOWER))).map((cost) => cost[clock]));
        row(name, target, slowed, processor, processor * SLOWER);
      };

      const game = { ...readFolder('samples/zombie-apocalypse/solution'), assignment: 'zombie-apocalypse' };
      const { page } = await opened(browser, site.url, game);
      const address = page.url();
      await page.close();
      await measure('repeat visit to Zombie Apocalypse', 2000, 'wall', (rate) => repeatVisit(browser, address, rate));

      const tab = await opened(browser, site.url, bigProject());
      const at = async (rate: number, act: () => Promise<Cost>): Promise<Cost> => {
        await tab.slow(rate);
        return act().finally(() => tab.slow(1));
      };
      const switching = (sprite: string) => async (rate: number) => {
        await switchTo(tab, 'Small');
        return at(rate, () => switchTo(tab, sprite));
      };
      for (const [sprite, shape] of Object.entries(SHAPES)) {
        await measure(`${shape}: switch to it`, 1000, 'wall', switching(sprite));
        for (const [name, act] of Object.entries(EDITS)) {
          await measure(`${shape}: ${name}`, 50, 'busy', (rate) => at(rate, () => act(tab)));
        }
      }

      await tab.until('.save-mark[data-state=saved]');
      const idle = await tab.cost(() => rest(IDLE_MS));
      console.log(
        `\nLeft alone, the main thread works for ${figure((100 * idle.processor) / idle.wall)}% of the time.`,
      );
    } finally {
      await Promise.all([browser.close(), site.close()]);
    }
  },
};
