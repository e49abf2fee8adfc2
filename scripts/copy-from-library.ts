// Writes library items into a folder as SVG and WAV files. See docs/library.md.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { program } from 'commander';
import { catalogue, loadCostumes, loadSound, search, type LibraryItem } from '../src/library/index.ts';
import type { Costume, Sound } from '../src/project/index.ts';

async function contentsOf({ id, kind }: LibraryItem): Promise<(Costume | Sound)[]> {
  return kind === 'sound' ? [await loadSound(id)] : loadCostumes(id);
}

/** `maya-down-1.svg`, but `orchard.svg` where there is only one. */
function fileName(item: LibraryItem, { name, asset }: Costume | Sound, isAlone: boolean): string {
  const stem = isAlone ? item.name : `${item.name} ${name}`;
  return `${stem.toLowerCase().replaceAll(' ', '-')}.${asset.format}`;
}

function itemWithId(id: string): LibraryItem {
  const item = catalogue.find((each) => each.id === id);
  if (item) return item;
  const near = search(id.replace(/.*\//, ''))
    .slice(0, 5)
    .map((each) => each.id);
  return program.error(`The library has no "${id}". ${near.length > 0 ? `Try ${near.join(', ')}.` : 'Try "list".'}`);
}

program
  .command('list')
  .description('show the ids of the items that fit some words, with their costumes')
  .argument('[words...]')
  .action(async (words: string[]) => {
    for (const item of search(words.join(' '))) {
      const costumes = item.kind === 'sprite' ? await loadCostumes(item.id) : [];
      console.log(`${item.id.padEnd(28)}${costumes.map(({ name }) => name).join(', ')}`.trimEnd());
    }
  });

program
  .command('to')
  .description('write items as files, and show the lines that name them in project.yaml')
  .argument('<folder>')
  .argument('<ids...>', 'such as sprite/maya backdrop/orchard sound/collect')
  .action(async (folder: string, ids: string[]) => {
    const items = ids.map(itemWithId);
    await mkdir(folder, { recursive: true });
    for (const item of items) {
      console.log(`# ${item.id}`);
      const contents = await contentsOf(item);
      for (const content of contents) {
        const file = fileName(item, content, contents.length === 1);
        await writeFile(join(folder, file), content.asset.bytes ?? '');
        console.log(`- { file: ${file}, name: ${content.name} }`);
      }
    }
  });

await program.parseAsync();
