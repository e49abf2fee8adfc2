import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterEach, beforeAll, expect, inject } from 'vitest';
import { errorsOf, launchChromium, newComputer } from './browser.ts';
import { buildApp, serveApp, type Site } from './builds.ts';
import { Editor } from './editor.ts';

interface AppOptions extends BrowserContextOptions {
  webgl?: boolean;
  /** Whether the tour is still to be seen. */
  firstRun?: boolean;
  /** Another host of the app. */
  url?: string;
}

/** What is slow to start. It lasts as long as the worker does, from one file of tests to the next. */
const lasting = new Map<string, Promise<unknown>>();

function kept<Thing>(name: string, start: () => Promise<Thing>): Promise<Thing> {
  if (!lasting.has(name)) lasting.set(name, start());
  return lasting.get(name) as Promise<Thing>;
}

/** Serves the app for a file's tests. Each visit is by a new person, and may log no error. */
export function useApp({ webgl = false, ...usual }: AppOptions = {}) {
  let site: Site;
  let browser: Browser;
  const visits: { computer: BrowserContext; isShared: boolean; errors: string[] }[] = [];
  beforeAll(async () => {
    [site, browser] = await Promise.all([
      kept('site', () => buildApp(inject('appFolder')).then(serveApp)),
      kept(`browser ${webgl}`, () => launchChromium({ webgl })),
    ]);
  });
  afterEach(async () => {
    const done = visits.splice(0);
    const errors = done.flatMap((visit) => visit.errors);
    const ending = done.flatMap(({ computer, isShared }) => (isShared ? computer.pages() : computer));
    await Promise.all(ending.map((each) => each.close()));
    expect(errors).toEqual([]);
  });

  const setUp = async ({ firstRun, ...options }: AppOptions): Promise<BrowserContext> => {
    const computer = await newComputer(browser, { serviceWorkers: 'block', reducedMotion: 'reduce', ...options });
    computer.setDefaultTimeout(60_000);
    if (!firstRun) await computer.addInitScript(skipTour);
    return computer;
  };

  return async (prepare?: (page: Page) => Promise<unknown>, own?: AppOptions): Promise<Editor> => {
    const { url = site.url, ...options } = { ...usual, ...own };
    // Plain visits take turns on one computer, whose warm caches make the app load much sooner.
    const isShared = !prepare && !own && visits.length === 0;
    const computer = await (isShared ? kept(JSON.stringify([webgl, usual]), () => setUp(options)) : setUp(options));
    const page = await computer.newPage();
    visits.push({ computer, isShared, errors: errorsOf(page) });
    if (isShared) await forgetLastVisit(page, url);
    await prepare?.(page);
    await page.goto(url);
    await page.locator('.home-page').waitFor();
    return new Editor(page);
  };
}

async function forgetLastVisit(page: Page, url: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(url).origin,
    storageTypes: 'indexeddb,local_storage,cookies',
  });
  await Promise.all([session.detach(), page.context().setOffline(false)]);
}

function skipTour(): void {
  if (location.protocol === 'http:') localStorage.setItem('blockstage.1.tour', 'seen');
}
