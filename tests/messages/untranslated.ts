// Lists what is still to be translated: `npm run untranslated`. It is no part of `npm test`, since English stands in.
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listBuiltIn } from '../../src/assignments/built-in.ts';
import { otherLanguages, readCatalogue } from './catalogues.ts';
import { phrases, sentences, wordsOf } from './english.ts';

function missingFrom(file: string, english: readonly string[]): string[] {
  const catalogue = readCatalogue(file);
  return [...new Set(english)].filter((each) => !Object.hasOwn(catalogue, each)).map((each) => `${file}: ${each}`);
}

const areas = [...Object.entries(await sentences()), ...Object.entries(phrases())];

test.each(otherLanguages)('everything is translated into %s', async (language) => {
  const missing = areas.flatMap(([area, english]) => missingFrom(`translations/${language}/${area}.json`, english));
  for (const assignment of listBuiltIn()) {
    const folder = `samples/${assignment.id}`;
    missing.push(...missingFrom(`${folder}/rubric.${language}.json`, await wordsOf(assignment)));
    if (!existsSync(`${folder}/task.${language}.md`)) missing.push(`${folder}/task.${language}.md: the whole task`);
  }
  expect(missing).toEqual([]);
});
