import type { BrowserContext, CDPSession, Page } from 'playwright-core';

/** In ms. `busy` is the part of `wall` in which the main thread had a task. */
export interface Cost {
  readonly wall: number;
  readonly busy: number;
  readonly processor: number;
}

/** The palette and the scripts in view are drawn, and the stage is there. */
export const USABLE = '.app[aria-busy=false]:has(.code-tab[aria-busy=false]) .stage-view';

/** Runs in the page, where waiting costs far less than it does from outside. Ends once the match has been painted. */
const UNTIL = `(selector) => new Promise((done, fail) => {
  const end = performance.now() + 60000;
  const look = () => {
    if (document.querySelector(selector)) requestAnimationFrame(() => setTimeout(done));
    else if (performance.now() > end) fail(new Error('The page never showed ' + selector));
    else setTimeout(look, 15);
  };
  look();
})`;

/** A page whose processor may be slowed, and whose work is timed. */
export class Tab {
  readonly page: Page;
  readonly devtools: CDPSession;

  private constructor(page: Page, devtools: CDPSession) {
    this.page = page;
    this.devtools = devtools;
  }

  static async open(context: BrowserContext): Promise<Tab> {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Performance.enable');
    return new Tab(page, devtools);
  }

  async slow(rate: number): Promise<void> {
    await this.devtools.send('Emulation.setCPUThrottlingRate', { rate });
  }

  async slowed(rate: number, act: () => Promise<Cost>): Promise<Cost> {
    await this.slow(rate);
    return act().finally(() => this.slow(1));
  }

  async until(selector: string): Promise<void> {
    await this.page.evaluate(`(${UNTIL})(${JSON.stringify(selector)})`);
  }

  /** A point that is `inset` from the top left of the highest match. */
  async spot(selector: string, inset = 12): Promise<[x: number, y: number]> {
    const { x, y } = await this.page.evaluate<{ x: number; y: number }>(`{
      const topOf = (each) => each.getBoundingClientRect().top;
      const [element] = [...document.querySelectorAll(${JSON.stringify(selector)})].sort((a, b) => topOf(a) - topOf(b));
      if (element instanceof HTMLElement) element.scrollIntoView({ block: 'nearest' });
      element.getBoundingClientRect().toJSON();
    }`);
    return [x + inset, y + inset];
  }

  async cost(work: () => Promise<unknown>): Promise<Cost> {
    const before = await this.clocks();
    await work();
    const after = await this.clocks();
    return {
      wall: after.wall - before.wall,
      busy: after.busy - before.busy,
      processor: after.processor - before.processor,
    };
  }

  private async clocks(): Promise<Cost> {
    const { metrics } = await this.devtools.send('Performance.getMetrics');
    const ms = (wanted: string): number => 1000 * metrics.find(({ name }) => name === wanted)!.value;
    return { wall: ms('Timestamp'), busy: ms('TaskDuration'), processor: ms('ThreadTime') };
  }
}
