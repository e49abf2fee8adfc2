import { expect, test } from 'vitest';
import { blockTable } from '../../blocks/index.ts';
import { readProject, targetsOf, writeSb3 } from '../../src/project/index.ts';
import { describeSaved } from '../support/saved-program.ts';
import { useApp } from '../support/visits.ts';
import { namesIn, sharedFile } from './files.ts';

const paths = namesIn('corpus');
const BATCH = 20;
const batches = Array.from({ length: Math.ceil(paths.length / BATCH) }, (_, index) =>
  paths.slice(index * BATCH, (index + 1) * BATCH),
);
const visit = useApp();

/** A hat such as `when timer >` needs no flag, here as in Scratch. */
function startsByItself(bytes: Uint8Array): boolean {
  const tops = targetsOf(readProject(bytes).project).flatMap(({ scripts }) =>
    scripts.map(({ blocks }) => blockTable.get(blocks[0].opcode)),
  );
  return tops.some((spec) => spec?.shape === 'hat' && spec.run);
}

/** The part of a project that running it cannot change. */
function describeWork(bytes: Uint8Array) {
  return describeSaved(bytes).targets.map(({ name, scripts, looseComments, costumes, sounds }) => ({
    name,
    scripts,
    looseComments,
    costumes,
    sounds,
  }));
}

test.each(batches)('the projects from %s on open in the editor, and are saved without loss', async (...batch) => {
  const editor = await visit();
  const { page } = editor;
  for (const [index, path] of batch.entries()) {
    const bytes = sharedFile(`corpus/${path}`);
    await editor.drop(page.locator('.app'), { name: `${index}.sb3`, bytes });
    await page.waitForFunction(
      (title) => document.title === title && document.querySelector('.code-tab[aria-busy=false]'),
      `${index} – Blockstage`,
    );
    if (await editor.dialog.isVisible()) await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    const saved = await editor.download(() => page.keyboard.press('Control+s'));
    const original = path.endsWith('.sb2') ? writeSb3(readProject(bytes).project) : bytes;
    const describe = startsByItself(original) ? describeWork : describeSaved;
    expect.soft(describe(saved.bytes), path).toEqual(describe(original));
  }
});
