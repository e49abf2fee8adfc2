import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject, writeSb3 } from '../../src/project/index.ts';
import { useApp } from '../support/editor.ts';
import { describeSaved } from '../support/saved-program.ts';

const corpus = new URL('../../../shared/corpus/', import.meta.url);
const paths = readdirSync(corpus, { recursive: true, encoding: 'utf8' }).filter((path) => /\.sb[23]$/.test(path));
const BATCH = 20;
const batches = Array.from({ length: Math.ceil(paths.length / BATCH) }, (_, index) =>
  paths.toSorted().slice(index * BATCH, (index + 1) * BATCH),
);
const visit = useApp();

test.each(batches)('the projects from %s on open in the editor, and are saved without loss', async (...batch) => {
  const editor = await visit();
  const { page } = editor;
  for (const [index, path] of batch.entries()) {
    const bytes = new Uint8Array(readFileSync(new URL(path, corpus)));
    await editor.drop(page.locator('.app'), { name: `${index}.sb3`, bytes });
    await page.waitForFunction(
      (title) => document.title === title && document.querySelector('.code-tab[aria-busy=false]'),
      `${index} – Blockstage`,
    );
    if (await editor.dialog.isVisible()) await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    const saved = await editor.download(() => page.keyboard.press('Control+s'));
    const original = path.endsWith('.sb2') ? writeSb3(readProject(bytes).project) : bytes;
    expect.soft(describeSaved(saved.bytes), path).toEqual(describeSaved(original));
  }
});
