import { existsSync } from 'node:fs';
import { mkdtemp, rename } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type LaunchOptions,
  type Page,
} from 'playwright-core';
import { build, preview, type Plugin } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));
const loopback = { host: '127.0.0.1', port: 0 };
const CHROMEBOOK = { width: 1366, height: 768 };
/** Only WebGL goes through the emulated graphics card. The rest of a page is far quicker without it. */
const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'];

export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

function findChromium(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The shell has no windows or toolbars to draw, so it is quicker.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  if (!found) throw new Error('The browser tests need Chromium: put it on PATH, or set CHROMIUM to its path.');
  return found;
}

function launchOptions(webgl: boolean): LaunchOptions {
  return {
    executablePath: findChromium(),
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

/** Builds the app as users get it, unless `folder` has it already. Gives where it is. */
export function buildApp(folder: string): Promise<string> {
  return buildOnce(folder, 'app');
}

export async function buildOnce(folder: string, what: 'app' | 'cli'): Promise<string> {
  const built = join(folder, what);
  if (existsSync(built)) return built;
  const outDir = await mkdtemp(join(folder, 'building-'));
  await build({
    root,
    mode: what === 'cli' ? what : undefined,
    logLevel: 'error',
    build: { outDir, emptyOutDir: true },
  });
  // Another file's tests may have built it meanwhile.
  await rename(outDir, built).catch((error) => existsSync(built) || Promise.reject(error));
  return built;
}

/** Compressing each answer, and being asked again for files whose names say that they never change, is only slow. */
const quickAnswers: Plugin = {
  name: 'quick-answers',
  configurePreviewServer: ({ middlewares }) =>
    void middlewares.use((request, response, next) => {
      delete request.headers['accept-encoding'];
      if (request.url?.includes('/assets/')) response.setHeader('Cache-Control', 'max-age=3600, immutable');
      next();
    }),
};

/** Serves a built app from a sub-path, as a school's host might. */
export async function serveApp(outDir: string): Promise<Site> {
  const options = { configFile: false, base: '/class/blockstage/', logLevel: 'error', build: { outDir } } as const;
  const server = await preview({ ...options, plugins: [quickAnswers], preview: loopback });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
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
