import { expect, test } from 'vitest';
import { writeSb3 } from '../../../src/project/index.ts';
import { zipOf } from '../../classroom/classes.ts';
import { readFolder } from '../../support/folders.ts';
import { GREEDY } from '../../support/greedy-games.ts';
import { giveFile, useSite } from './site.ts';

const PATIENCE = { timeout: 200_000 };

const { visit } = useSite();

test('games that would use up the memory cost only their own rows, which say why', { timeout: 300_000 }, async () => {
  const { page, errors } = await visit('teacher.html');
  page.setDefaultTimeout(PATIENCE.timeout);
  const good = readFolder('tests/grader/bench/fruit-bowl/obstkorb');
  const rows = [
    ['Ada', GREEDY['clones with a long text each'](), /200 MB of memory\. The clones of Sprite1/],
    ['Ben', good, /17\/18/],
    ['Cleo', GREEDY['recursion with long texts'](), /200 MB of memory\. Custom blocks of Sprite1/],
    ['Dora', GREEDY['clones with a full list each'](), /200 MB of memory\. The clones of Sprite1/],
    ['Emil', GREEDY['many variables with long texts'](), /200 MB of memory\. The variable "copy/],
    ['Finn', good, /17\/18/],
  ] as const;
  const zip = zipOf(
    Object.fromEntries(rows.map(([student, game]) => [`${student}.sb3`, writeSb3({ ...game, student })])),
  );

  await page.getByText('Fruit Bowl', { exact: true }).click();
  await giveFile(page, 'Choose files', '7B.zip', zip);
  for (const [name, , words] of rows) {
    const row = page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });
    await expect.poll(() => row.textContent(), PATIENCE).toMatch(words);
  }
  expect(errors).toEqual([]);
});
