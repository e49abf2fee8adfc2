import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { writeSb3, type Project } from '../../src/project/index.ts';
import { Tab, USABLE, type Cost } from './tab.ts';

const SAVING = '.save-mark[data-state=saving]';
const SAVED = '.save-mark[data-state=saved]';
/** A stage shows its monitors as it draws its first picture. */
const FIRST_FRAME = '.stage-monitor';
export const MOVE = '.blocklySvg .motion_movesteps';

/** How the files of each part that is to load on demand are named. */
const ON_DEMAND = { paint: 'paint-', sound: 'sound-editor-', library: 'picker-', grader: 'worker-' };

interface FirstLoad {
  readonly contents: readonly Buffer[];
  /** The parts that were not asked for. */
  readonly waiting: string[];
}

/** All that a page asks for, from the home page to a blank project. It must be the first visit. */
export async function firstLoad(context: BrowserContext, url: string, built: string): Promise<FirstLoad> {
  const tab = await Tab.open(context);
  const files = new Set<string>();
  tab.page.on('request', (request) => {
    if (request.url().startsWith(url)) files.add(request.url().slice(url.length) || 'index.html');
  });
  await tab.page.goto(url);
  await tab.page.evaluate(`localStorage.setItem('blockstage.1.tour', 'seen')`);
  await tab.until('.assignment-card');
  await tab.page.getByRole('button', { name: 'Blank project' }).click();
  await tab.until(USABLE);
  await tab.page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  await tab.page.close();
  const isWaiting = (start: string): boolean => {
    const own = readdirSync(join(built, 'assets')).filter((file) => file.startsWith(start));
    return own.length > 0 && !own.some((file) => files.has(`assets/${file}`));
  };
  return {
    contents: [...files].map((file) => readFileSync(join(built, file))),
    waiting: Object.entries(ON_DEMAND).flatMap(([part, start]) => (isWaiting(start) ? part : [])),
  };
}

/** Opens a project, and has the browser save it. */
export async function opened(context: BrowserContext, url: string, project: Project): Promise<Tab> {
  const tab = await Tab.open(context);
  const { page } = tab;
  await page.goto(url);
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Open a file').click()]);
  await picker.setFiles({ name: 'Game.sb3', mimeType: '', buffer: Buffer.from(writeSb3(project)) });
  await tab.until(USABLE);
  await page.locator('.top-bar > input').fill('Saved game');
  await page.keyboard.press('Enter');
  await tab.until(SAVED);
  return tab;
}

/** `shown` says what must be on the screen by the end. */
export async function repeatVisit(
  context: BrowserContext,
  address: string,
  rate: number,
  shown = `${USABLE} ${FIRST_FRAME}`,
): Promise<Cost> {
  const tab = await Tab.open(context);
  await tab.slow(rate);
  const cost = await tab.cost(async () => {
    await tab.page.goto(address, { waitUntil: 'commit' });
    await tab.until(shown);
  });
  await tab.page.close();
  return cost;
}

/** `shown` says what must be on the screen by the end. */
export async function switchTo(tab: Tab, sprite: string, shown = '.code-tab[aria-busy=false]'): Promise<Cost> {
  const face = `.face[title="${sprite}"]`;
  const spot = await tab.spot(face, 24);
  return tab.cost(async () => {
    await tab.page.mouse.click(...spot);
    await tab.until(`.app:has(${face}[aria-pressed=true]) ${shown}`);
  });
}

async function edit(tab: Tab, act: () => Promise<unknown>): Promise<Cost> {
  await tab.until(SAVED);
  return tab.cost(() => act().then(() => tab.until(SAVING)));
}

export async function typeInSlot(tab: Tab): Promise<Cost> {
  const { mouse, keyboard } = tab.page;
  await mouse.click(...(await tab.spot(`${MOVE} > .blocklyShadow`)));
  await tab.until('.blocklyHtmlInput');
  await keyboard.press('End');
  const cost = await edit(tab, () => keyboard.press('1'));
  await keyboard.press('Enter');
  return cost;
}

/** Letting go of a block from the palette, in the middle of a script. */
export async function dropBlock(tab: Tab): Promise<Cost> {
  const { mouse } = tab.page;
  const [x, y] = await tab.spot('.blocklyFlyout .motion_turnleft', 9);
  const [toX, toY] = await tab.spot(`${MOVE} > .blocklyPath`, 9);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 30, y);
  await mouse.move(toX, toY + 36, { steps: 2 });
  await tab.until('.blocklySvg .blocklyInsertionMarker');
  return edit(tab, () => mouse.up());
}

export function undo(tab: Tab): Promise<Cost> {
  return edit(tab, () => tab.page.keyboard.press('Control+z'));
}
