import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds in a part of a page, if its impact is among these. */
export async function faultsIn(page: Page, part = 'html', impacts = /serious|critical/): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate((within) => window.axe.run(within, { resultTypes: ['violations'] }), part);
  return violations
    .filter(({ impact }) => impacts.test(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
