import { join } from 'node:path';
import { setTimeout as rest } from 'node:timers/promises';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { launchWithProfile } from '../../tests/support/browser.ts';
import { buildApp, buildOnce, serveApp } from '../../tests/support/builds.ts';
import { readFolder } from '../../tests/support/folders.ts';
import type { Benchmark } from '../benchmark.ts';
import { bigProject } from '../editor/big-project.ts';
import { dropBlock, firstLoad, MOVE, opened, repeatVisit, switchTo, typeInSlot, undo } from '../editor/scenes.ts';
import { Tab, type Cost } from '../editor/tab.ts';
import { figure, median, repeated, table } from '../figures.ts';

const SLOWER = 4;
const IDLE_MS = 2000;
const PLAIN = { root: join(import.meta.dirname, '../editor/plain'), base: './', configFile: false } as const;
const SHAPES = { 'Big 1': '1,000 blocks in 50 scripts', Long: '1,000 blocks in one script' };
const EDITS = { 'type in a slot': typeInSlot, 'drop a block in': dropBlock, 'undo that': undo };

export const benchmark: Benchmark = {
  about:
    `The editor at 1366×768 without WebGL, in ms: the median run. "Slowed" is wall time with the processor throttled ${SLOWER}×,\n` +
    'and needs an idle machine; for an edit it is the time that the main thread is busy, until the change is painted.\n' +
    '"Processor" is taken unthrottled. The big project has 30 sprites of 1,000 blocks. Plain Blockly has only 30 blocks.',

  async run({ folder, runs }) {
    const built = await buildApp(folder);
    const site = await serveApp(built);
    const plain = await serveApp(await buildOnce(join(folder, 'plain'), PLAIN));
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
        target: number | '',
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
      await measure('plain Blockly: repeat visit', '', 'wall', (rate) => repeatVisit(browser, plain.url, rate, MOVE));

      const measureEdits = async (shape: string, target: number | '', where: Tab) => {
        for (const [name, act] of Object.entries(EDITS)) {
          await measure(`${shape}: ${name}`, target, 'busy', (rate) => where.slowed(rate, () => act(where)));
        }
      };
      const bare = await Tab.open(browser);
      await bare.page.goto(plain.url);
      await measureEdits('plain Blockly', '', bare);
      await bare.page.close();

      const tab = await opened(browser, site.url, bigProject());
      const switching = (sprite: string) => async (rate: number) => {
        await switchTo(tab, 'Small');
        return tab.slowed(rate, () => switchTo(tab, sprite));
      };
      for (const [sprite, shape] of Object.entries(SHAPES)) {
        await measure(`${shape}: switch to it`, 1000, 'wall', switching(sprite));
        await measureEdits(shape, 50, tab);
      }

      await tab.until('.save-mark[data-state=saved]');
      const idle = await tab.cost(() => rest(IDLE_MS));
      console.log(
        `\nLeft alone, the main thread works for ${figure((100 * idle.processor) / idle.wall)}% of the time.`,
      );
    } finally {
      await Promise.all([browser.close(), site.close(), plain.close()]);
    }
  },
};
