import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type LaunchOptions,
  type Page,
} from 'playwright-core';
import { findChromium } from '../../scripts/chromium.mjs';

const CHROMEBOOK = { width: 1366, height: 768 };
/** Only WebGL goes through the emulated graphics card. The rest of a page is far quicker without it. */
const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'];

function launchOptions(webgl: boolean): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('The browser tests need Chromium: put it on PATH, or set CHROMIUM to its path.');
  return {
    executablePath,
    args: webgl ? SOFTWARE_WEBGL : ['--disable-gpu', '--disable-3d-apis'],
  };
}

/** Headless. WebGL is drawn in software. */
export function launchChromium({ webgl = true } = {}): Promise<Browser> {
  return chromium.launch(launchOptions(webgl));
}

/** Leads to loopback, but is no secure context, just as an address on a school's network is none. */
export const PLAIN_HOST = 'studio.test';

/** Without WebGL. It knows `PLAIN_HOST`. */
export function launchWithPlainHost(): Promise<Browser> {
  const { args = [], ...options } = launchOptions(false);
  return chromium.launch({
    ...options,
    args: [...args, `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server'],
  });
}

/** Without WebGL, and with its storage and caches in a folder, as a person's browser has. */
export function launchWithProfile(folder: string): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, { ...launchOptions(false), viewport: CHROMEBOOK });
}

/** A browser the size of a Chromebook's screen, with storage of its own. */
export function newComputer(browser: Browser, options: BrowserContextOptions = {}): Promise<BrowserContext> {
  return browser.newContext({ viewport: CHROMEBOOK, ...options });
}

/** Collects what goes wrong in a page. */
export function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  return errors;
}

/** A page on a new computer. */
export async function openPage(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; errors: string[] }> {
  const page = await (await newComputer(browser, options)).newPage();
  const errors = errorsOf(page);
  await page.goto(url);
  return { page, errors };
}
