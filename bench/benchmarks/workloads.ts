import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from 'playwright-core';
import { bundleForPage } from '../../scripts/page-bundle.ts';
import { SHARED } from '../../tests/shared/files.ts';
import type { Benchmark } from '../benchmark.ts';
import { probe, ROOT } from '../bundles.ts';
import { figure, geometricMean, repeated, table } from '../figures.ts';
import { openPeerBrowser, type PeerBrowser } from '../peers.ts';
import type { Outcome } from '../probes/workload.ts';
import { sharedFiles } from '../projects.ts';

type Timed = Outcome & { readonly ms: number };

/** Only games have `frames`. */
interface Expected {
  readonly result: number;
  readonly hits?: number;
  readonly frames?: number;
}

/** Another rasteriser draws edges a little differently. */
const HITS_TOLERANCE = 0.02;

/** The processor time that the page's main thread spends on one expression. */
async function timeInPage(page: Page, work: string, outcome: string): Promise<Timed> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const now = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
  };
  const start = await now();
  await page.evaluate(work);
  const ms = (await now()) - start;
  return { ...(await page.evaluate<Outcome>(outcome)), ms };
}

function onOurs(browser: PeerBrowser, script: string, file: string): Promise<Timed> {
  return browser.withBlankPage(async (page) => {
    await page.addScriptTag({ content: script });
    await page.evaluate(`workload.read('${readFileSync(file, 'base64')}').then((run) => void (window.run = run))`);
    return timeInPage(page, 'void (window.outcome = run())', 'outcome');
  });
}

function onPeer(browser: PeerBrowser, file: string): Promise<Timed> {
  return browser.withProject(file, (page) => timeInPage(page, 'run(100000, true)', 'state()'));
}

function checkedMs(name: string, { ms, frames, variables }: Timed, expected: Expected): number {
  const isRight =
    Number(variables['result']) === expected.result &&
    (expected.frames ?? frames) === frames &&
    (expected.hits === undefined || Math.abs(Number(variables['hits']) / expected.hits - 1) < HITS_TOLERANCE);
  if (!isRight) throw new Error(`${name} gave a wrong result in frame ${frames}: ${JSON.stringify(variables)}`);
  return ms;
}

export const benchmark: Benchmark = {
  about:
    'Processor time in ms, with compiling and without loading: the best run, each in a fresh page or Node.\n' +
    'Blockstage and TurboWarp take turns in the same Chromium. Scratch runs once.',

  async run({ folder, runs, only, withScratch }) {
    const files = sharedFiles('workloads')?.filter((file) => basename(file).includes(only));
    if (!files?.[0])
      return console.log('Left out: no such project is in ../shared/workloads. `games` times the samples.');
    const expected: Record<string, Expected> = JSON.parse(readFileSync(`${SHARED}/workloads/expected.json`, 'utf8'));
    const [{ code: script }] = await bundleForPage(join(ROOT, 'bench/probes/workload-in-page.ts'), 'workload');
    const inNode = await probe<Timed>(folder, 'workload-in-node');

    const row = table(8, ['workload', 'Blockstage', 'TurboWarp', 'Scratch', '× TurboWarp', '× Scratch', 'in Node']);
    const ratios = { compute: [] as number[], game: [] as number[] };
    const browser = await openPeerBrowser('turbowarp', files[0]);
    let scratchBrowser: PeerBrowser | undefined;
    try {
      if (withScratch) scratchBrowser = await openPeerBrowser('scratch', files[0]);
      for (const file of files) {
        const name = basename(file, '.sb3');
        const ms = (timed: Timed) => checkedMs(name, timed, expected[name]!);
        // Taking turns lets a busy spell fall on all alike.
        const rounds = await repeated(runs, async () => ({
          turbowarp: ms(await onPeer(browser, file)),
          ours: ms(await onOurs(browser, script, file)),
          node: ms(inNode(file)),
        }));
        const best = (key: keyof (typeof rounds)[number]) => Math.min(...rounds.map((round) => round[key]));
        const scratch = scratchBrowser && ms(await onPeer(scratchBrowser, file));
        const [ours, turbowarp] = [best('ours'), best('turbowarp')];
        row(name, ours, turbowarp, scratch ?? '', turbowarp / ours, scratch ? scratch / ours : '', best('node'));
        ratios[expected[name]!.frames === undefined ? 'compute' : 'game'].push(turbowarp / ours);
      }
    } finally {
      await Promise.all([browser.close(), scratchBrowser?.close()]);
    }
    console.log();
    for (const [kind, found] of Object.entries(ratios).filter(([, found]) => found.length > 0)) {
      console.log(`Geometric mean of the ${kind} workloads: ${figure(geometricMean(found))}× TurboWarp.`);
    }
  },
};
