import { execFileSync } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import type { InputEvent } from '../../../src/runtime/index.ts';
import type { Snapshot } from '../../support/snapshots.ts';
import { standInRandom } from './stand-in.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const SHARED = here('../../../../shared');

/** Scratch's own VM in Chromium, kept open from one project to the next. */
export async function openScratch() {
  const folder = execFileSync(`${SHARED}/peers/peer`, ['--install'], { encoding: 'utf8' }).trim();
  const { openPeer } = await import(/* @vite-ignore */ pathToFileURL(`${folder}/open.mjs`).href);
  const peer: { page: Page; close(): Promise<void> } = await openPeer('scratch', `${SHARED}/workloads/fib.sb3`);
  const { page } = peer;

  /** The page, with a project loaded and its green flag not yet pressed. */
  async function open(file: Uint8Array): Promise<Page> {
    await page.route('**/project', (route) => route.fulfill({ body: Buffer.from(file) }), { times: 1 });
    await page.reload();
    await page.evaluate(`boot({ name: 'scratch', seed: 1 })`);
    await page.addScriptTag({ path: here('in-page.js') });
    return page;
  }

  return {
    open,
    close: () => peer.close(),

    /** The state after each frame, with the stand-in for randomness. */
    async play(file: Uint8Array, inputsByFrame: readonly InputEvent[][], turnsAFrame: number): Promise<Snapshot[]> {
      await open(file);
      const json = await page.evaluate<string>(
        `playFrames(${JSON.stringify(inputsByFrame)}, ${turnsAFrame}, (${standInRandom.toString()})())`,
      );
      return JSON.parse(json, (_, value) => (typeof value?.number === 'string' ? Number(value.number) : value));
    },
  };
}

export type Scratch = Awaited<ReturnType<typeof openScratch>>;
