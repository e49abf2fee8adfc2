import type { Page } from 'playwright-core';
import { afterAll, beforeAll, inject } from 'vitest';
import { launchChromium, openPage } from '../../support/browser.ts';
import { buildApp, serveApp } from '../../support/builds.ts';

export const PATIENCE = { timeout: 100_000 };

/** Presses a button, and answers its file picker. */
export async function giveFile(page: Page, button: string, name: string, contents: Uint8Array | string) {
  const press = page.getByRole('button', { name: button });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press.click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
}

/** Serves the app to a file's tests, and gives them the means to open a page of it, or any link, on a new computer. */
export function useSite() {
  let browser, site;
  beforeAll(async () => {
    site = await serveApp(await buildApp(inject('appFolder')));
    browser = await launchChromium({ webgl: false });
  });
  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  const addressOf = (path = '') => new URL(path, site.url).href;
  const visit = async (path = '') => {
    const opened = await openPage(browser, addressOf(path), { serviceWorkers: 'block' });
    opened.page.setDefaultTimeout(PATIENCE.timeout);
    return opened;
  };
  return { addressOf, visit };
}
