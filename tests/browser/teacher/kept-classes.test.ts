import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { game } from '../../classroom/classes.ts';
import { giveFile, PATIENCE, useSite } from './site.ts';

// Users' browsers hold this. Never write it again: a new version gets a new fixture.
const kept = JSON.parse(readFileSync('tests/fixtures/browser-storage-1.json', 'utf8'), (_, value) =>
  value?.bytesOf ? new Uint8Array(readFileSync(`tests/fixtures/${value.bytesOf}`)) : value,
);

const { addressOf, visit } = useSite();

async function browserThatKept(version: number) {
  const { page, errors } = await visit('credits.html');
  await page.evaluate(
    async ([{ localStorage: settings, databases }, databaseVersion]) => {
      Object.assign(localStorage, settings);
      for (const [name, stores] of Object.entries(databases)) {
        const opening = indexedDB.open(name, databaseVersion);
        opening.onupgradeneeded = () => {
          for (const [storeName, { keyPath, records }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(storeName, { keyPath });
            for (const record of records) store.put(...record);
          }
        };
        await new Promise((resolve) => (opening.onsuccess = resolve));
        opening.result.close();
      }
    },
    [kept, version],
  );
  return { page, errors };
}

test('what version 1 kept in a browser opens, is graded anew, and takes more files and marks', async () => {
  const { page, errors } = await browserThatKept(1);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const reads = (name, words) =>
    expect.poll(() => page.getByRole('row').filter({ hasText: name }).textContent(), PATIENCE).toContain(words);
  await page.goto(addressOf());
  await page.getByRole('button', { name: /^Crab/ }).waitFor();
  await button('Start Warm-up').waitFor();
  await page.getByRole('link', { name: 'Grade a class' }).click();
  await page.getByRole('link', { name: /^7B/ }).click();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
  // The kept result, which an earlier grader gave, has no verdict for the teacher's 1.5 to be about.
  await reads('Zoë Müller', '1.5/2');

  await giveFile(page, 'Add files', 'game.sb3', game('Bo').slice(0, 99));
  await button('Keep both').click();
  await button('game (2)').click();
  await button('Mark by hand').click();
  await page.getByLabel('Whole mark').fill('1');
  await page.keyboard.press('Enter');
  await page.getByLabel('Why, such as').fill('Shown to me in class');
  await page.keyboard.press('Escape');
  await reads('game (2)', 'your mark1/2');
  await reads('Zoë Müller', '1.5/2');
  expect(errors).toEqual([]);
});

test('what a newer release kept is left alone, and both pages say why', async () => {
  const { page } = await browserThatKept(2);
  await page.goto(addressOf());
  await page.getByText(/will not keep projects.*newer Blockstage/).waitFor();
  await page.goto(addressOf('teacher.html#class/c1'));
  expect(await page.getByRole('dialog').textContent()).toContain('saved by a newer Blockstage');
});

test('the credits are a click from the home page, and name what only a worker or a style sheet holds', async () => {
  const { page } = await visit();
  await page.getByRole('link', { name: 'Credits' }).click();
  await page.getByRole('heading', { name: 'Fonts' }).waitFor();
  const names = await page.locator('b').allTextContents();
  expect(names).toEqual(
    expect.arrayContaining(['blockly', 'tesseract.js-core', '@fontsource-variable/nunito', 'Fluent Emoji']),
  );
  expect(names).not.toContain('commander');
});
