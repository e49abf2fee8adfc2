import { expect, test } from 'vitest';
import { limits, MEGABYTE } from '../../../src/project/index.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

test('a library that cannot be fetched is reported', async () => {
  const broken = { contentType: 'text/javascript', body: 'throw new Error("The host is gone")' };
  const editor = await visit((page) => page.route(/assets\/picker-.*\.js$/, (route) => route.fulfill(broken)));
  await editor.open(projectOf(''));
  await editor.button('Add sprite').click();
  expect(await editor.dialog.textContent()).toContain('The library could not be loaded');
});

test('a file past the limit is refused without being read', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(projectOf(''));
  await page.getByRole('tab', { name: 'Sounds' }).click();
  const dataTransfer = await page.evaluateHandle((size) => {
    const film = Object.defineProperties(new File([], 'film.mp4'), {
      size: { value: size },
      arrayBuffer: { value: () => console.error('It was read.') },
    });
    const transfer = new DataTransfer();
    transfer.items.add(film);
    return transfer;
  }, limits.fileBytes + 1);
  await page.locator('.assets').dispatchEvent('drop', { dataTransfer });
  expect(await editor.dialog.textContent()).toContain(`${limits.fileBytes / MEGABYTE} MB`);
});
