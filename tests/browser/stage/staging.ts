import { decode } from 'fast-png';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { writeSb3 } from '../../../src/project/index.ts';
import { launchChromium, openPage } from '../../support/browser.ts';
import { servePage } from './serve-page.ts';

/** What a person would see of an element: `at` gives the colour of a pixel. */
export async function seen(locator) {
  const { width, height, data, channels } = decode(await locator.screenshot());
  const at = (x, y) => [...data.subarray((y * width + x) * channels, (y * width + x) * channels + 3)];
  return { width, height, at };
}

/** Starts Chromium for a file of tests. The result opens a project on a new page and presses the green flag. */
export function staging({ webgl = false } = {}) {
  let site;
  let browser;
  let opened = [];

  beforeAll(async () => {
    [site, browser] = await Promise.all([servePage(), launchChromium({ webgl })]);
  });
  afterEach(async () => {
    const pages = opened;
    opened = [];
    await Promise.all(pages.map(({ page }) => page.context().close()));
    expect(pages.flatMap(({ errors }) => errors)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  return async (project, { before, device, ...options } = {}) => {
    const { page, errors } = await openPage(browser, 'about:blank', device);
    opened.push({ page, errors });
    page.setDefaultTimeout(60_000);
    if (before) await page.addInitScript(before);
    await page.goto(`${site.url}page.html`);
    const frames = (count = 3) => page.evaluate((n) => passFrames(n), count);
    const play = async (next, nextOptions) => {
      const sb3 = Buffer.from(writeSb3(next)).toString('base64');
      await page.evaluate(([file, how]) => show(file, how).then(() => runtime.greenFlag()), [sb3, nextOptions]);
      await frames();
    };
    await play(project, options);
    return {
      page,
      play,
      frames,
      picture: () => seen(page.locator('.stage-view')),
      /** A variable's value, once what was just done has had its frames. */
      variable: (name) => frames().then(() => page.evaluate((which) => variable(which), name)),
    };
  };
}
