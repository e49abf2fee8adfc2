import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { faultsIn } from '../../support/accessibility.ts';
import { launchWithPlainHost, openPage, PLAIN_HOST } from '../../support/browser.ts';
import { useCommandLine } from '../../support/command-line.ts';
import { Editor } from '../../support/editor.ts';
import { spawnStudio } from '../../support/studio-process.ts';

/** A student or the teacher, at a computer of their own. */
class Person extends Editor {
  sees(words: string | RegExp) {
    return this.page.getByText(words).first().waitFor();
  }

  inDialog(name: string) {
    return this.dialog.last().getByRole('button', { name, exact: true }).click();
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name }).click();
  }

  row(name: string) {
    return this.page.getByRole('row').filter({ has: this.page.getByRole('rowheader', { name }) });
  }

  /** Gives the code. */
  async join(name: string) {
    await this.box('Your first and last name').fill(name);
    await this.button('Start').click();
    const code = await this.dialog.locator('.studio-code').innerText();
    await this.isAccessible('dialog');
    await this.inDialog('I have written it down');
    await this.ready();
    return code;
  }

  async isAccessible(part = 'html') {
    expect(await faultsIn(this.page, part)).toEqual([]);
  }
}

/** Gives a file's tests the means to start a studio of Fruit Bowl, and to visit it over plain HTTP. */
export function useStudio() {
  const { program, folder } = useCommandLine({ withApp: true });
  let browser;
  beforeAll(async () => void (browser = await launchWithPlainHost()));
  afterAll(() => browser?.close());

  return async (...options: string[]) => {
    const studio = await spawnStudio(
      program,
      mkdtempSync(join(folder, 'class-')),
      '--assignment',
      'fruit-bowl',
      ...options,
    );
    onTestFinished(studio.kill);
    const logs: string[][] = [];
    const visit = async (url: string, timezoneId = 'UTC', wrongClock?: string) => {
      const { page, errors } = await openPage(browser, 'about:blank', { timezoneId, reducedMotion: 'reduce' });
      onTestFinished(() => page.context().close());
      logs.push(errors);
      page.setDefaultTimeout(100_000);
      await page.addInitScript(() => localStorage.setItem('blockstage.1.tour', 'seen'));
      if (wrongClock)
        await page.addInitScript((time) => (Date.now = () => Date.parse(time) + performance.now()), wrongClock);
      await page.goto(url.replace('127.0.0.1', PLAIN_HOST));
      return new Person(page);
    };
    // The browser logs each refusal, too.
    const faults = () => logs.flat().filter((error) => !/status of 40[139]|ERR_FAILED/.test(error));
    return { studio, visit, faults };
  };
}
