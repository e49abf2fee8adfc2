import { expect, test } from 'vitest';
import { writeOwnAssignment } from '../../../src/assignments/index.ts';
import { useSite } from './site.ts';

const { addressOf, visit } = useSite();

test('an assignment that came by a link with a faulty rubric names the fault in place of its form', async () => {
  const file = writeOwnAssignment({ id: 'bare', basedOn: 'fruit-bowl', rubric: 'title: Bare', task: '' });
  const { page, errors } = await visit(`#assignment/${Buffer.from(file).toString('base64url')}`);
  await page.getByRole('button', { name: 'Start Bare' }).waitFor();
  await page.goto(addressOf('teacher.html'));
  await page.getByText('Bare', { exact: true }).click();
  for (const name of ['Change', 'Make my own from Bare']) {
    await page.getByRole('button', { name, exact: true }).click();
    expect(await page.getByRole('dialog').textContent({ timeout: 15_000 })).toMatch(/rubric.yaml, line 1: .*items/);
    await page.keyboard.press('Escape');
  }
  expect(errors).toEqual([]);
});
