import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import type { InputEvent } from '../../../src/runtime/index.ts';
import type { Snapshot } from '../../support/snapshots.ts';
import { SHARED } from '../files.ts';
import type { DrawnCostumes } from './their-costumes.ts';
import { standInRandom } from './stand-in.ts';

/** Scratch's VM or TurboWarp in a Chromium of its own, with a project loaded. */
export async function openPeer(
  name: 'scratch' | 'turbowarp',
  file: string,
): Promise<{ page: Page; close(): Promise<void> }> {
  const folder = execFileSync(`${SHARED}/peers/peer`, ['--install'], { encoding: 'utf8' }).trim();
  const peers = await import(/* @vite-ignore */ pathToFileURL(`${folder}/open.mjs`).href);
  return peers.openPeer(name, file);
}

export const IN_PAGE = join(import.meta.dirname, 'in-page.js');

/** Scratch's own VM, for `vm.loadProject` to give it one project after another. */
export function openOneVm() {
  return openPeer('scratch', `${SHARED}/workloads/fib.sb3`);
}

/** Scratch, kept open from one project to the next, with a new VM and clock for each. */
export async function openScratch() {
  const peer = await openOneVm();
  const { page } = peer;
  // Scratch's scripts are slow to load on a busy machine.
  page.setDefaultTimeout(180_000);
  await page.reload();
  await page.addScriptTag({ path: IN_PAGE });

  return {
    close: () => peer.close(),

    /** The state after each frame, with the stand-in for randomness. */
    async play(file: Uint8Array, inputsByFrame: readonly InputEvent[][], turnsAFrame: number): Promise<Snapshot[]> {
      await page.route('**/project', (route) => route.fulfill({ body: Buffer.from(file) }), { times: 1 });
      await page.evaluate('loadProject()');
      const json = await page.evaluate<string>(
        `playFrames(${JSON.stringify(inputsByFrame)}, ${turnsAFrame}, (${standInRandom.toString()})())`,
      );
      return JSON.parse(json, (_, value) => (typeof value?.number === 'string' ? Number(value.number) : value));
    },

    /** The costumes of the project that was played last. */
    drawnCostumes: () => page.evaluate<DrawnCostumes>('drawnCostumes()'),
  };
}

export type Scratch = Awaited<ReturnType<typeof openScratch>>;
