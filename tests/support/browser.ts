import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { build, createServer, preview } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));
const loopback = { host: '127.0.0.1', port: 0 };

export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

function findChromium(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  if (!found) throw new Error('The browser tests need Chromium: put it on PATH, or set CHROMIUM to its path.');
  return found;
}

/** Headless, with WebGL drawn in software. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
}

function siteOf(server: { resolvedUrls: { local: string[] } | null; close(): Promise<void> }, folder: string): Site {
  return {
    url: server.resolvedUrls!.local[0]!,
    async close() {
      await server.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Builds the app as users get it, into a folder of its own, and serves that. */
export async function serveApp(): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), 'blockstage-app-'));
  const config = {
    root,
    logLevel: 'error',
    build: { outDir, emptyOutDir: true, reportCompressedSize: false },
  } as const;
  await build(config);
  return siteOf(await preview({ ...config, preview: loopback }), outDir);
}

/** Serves the checkout unbundled, for a test page that imports modules, such as `tests/browser/some-page.html`. */
export async function serveSource(): Promise<Site> {
  const cacheDir = await mkdtemp(join(tmpdir(), 'blockstage-source-'));
  const server = await createServer({
    root,
    cacheDir,
    logLevel: 'error',
    // Finding a dependency late would reload the page in the middle of a test.
    optimizeDeps: { entries: ['index.html', 'src/*/index.ts', 'tests/browser/**/*.html'] },
    server: { ...loopback, hmr: false, watch: null },
  });
  return siteOf(await server.listen(), cacheDir);
}

/** A page the size of a Chromebook's screen, with storage of its own. `errors` collects what goes wrong in it. */
export async function openPage(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; errors: string[] }> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  await page.goto(url);
  return { page, errors };
}
