import type { Page } from 'playwright-core';
import { openPeer } from '../tests/shared/scratch/peer.ts';

/** A Chromium that stays open, since starting one takes longer than most of what is timed in it. */
export interface PeerBrowser {
  /** Lends a new page in which the peer has loaded a project. */
  withProject<T>(file: string, use: (page: Page) => Promise<T>): Promise<T>;
  /** Lends a new page with nothing in it. */
  withBlankPage<T>(use: (page: Page) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** Each page has a process of its own, so no run finds code that another has warmed. */
export async function openPeerBrowser(name: 'scratch' | 'turbowarp', anyFile: string): Promise<PeerBrowser> {
  const peer = await openPeer(name, anyFile);
  const context = peer.page.context();
  const address = peer.page.url();
  await peer.page.close();

  async function withBlankPage<T>(use: (page: Page) => Promise<T>): Promise<T> {
    const page = await context.newPage();
    return use(page).finally(() => page.close());
  }

  return {
    withBlankPage,
    withProject: (file, use) =>
      withBlankPage(async (page) => {
        await page.route('**/project', (route) => route.fulfill({ path: file }));
        await page.goto(address, { timeout: 0 });
        await page.evaluate(`boot({ name: '${name}', seed: 1 })`);
        return use(page);
      }),
    close: () => peer.close(),
  };
}
