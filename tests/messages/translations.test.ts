import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import * as blocklyEnglish from 'blockly/msg/en';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { listBuiltIn } from '../../src/assignments/built-in.ts';
import { otherLanguages, readCatalogue } from './catalogues.ts';
import { phrases, sentences, wordsOf } from './english.ts';

type Slots = (wording: string) => string[];

const read = (file: string) => readFileSync(file, 'utf8');

/** The parameters of a sentence, and the cases that each `select` tells apart. */
function parametersOf(wording: string): string[] {
  const within = (parts): string[] =>
    parts.flatMap(({ type, value, options = {}, pluralType }) => [
      ...(type === 0 || value === undefined ? [] : [value]),
      ...(pluralType ? [] : Object.keys(options).map((option) => `${value}: ${option}`)),
      ...Object.values(options).flatMap((option) => within(option.value)),
    ]);
  return [...new Set(within(new IntlMessageFormat(wording, 'en', {}, { ignoreTag: true }).getAst()))];
}

const inputsOf: Slots = (wording) => wording.match(/\[\w+\]|%\d/g) ?? [];

function faultsOf(file: string, english: readonly string[], slotsOf: Slots): string[] {
  const slots = (wording: string) => slotsOf(wording).toSorted().join();
  const faults = Object.entries(readCatalogue(file)).flatMap(([each, translated]) => {
    if (!english.includes(each)) return `left over: ${each}`;
    if (!translated) return `empty: ${each}`;
    return slots(each) === slots(translated) ? [] : `other parameters: ${each}`;
  });
  return faults.map((fault) => `${file}: ${fault}`);
}

const [declared, fromData] = [await sentences(), phrases()];

describe.each(otherLanguages)('%s', (language) => {
  const fileOf = (area: string) => `translations/${language}/${area}.json`;

  test('each catalogue has an area', () => {
    const areas = [...Object.keys(declared), ...Object.keys(fromData), 'blockly'];
    const files = areas.map((area) => `${area}.json`);
    expect(readdirSync(`translations/${language}`).filter((file) => !files.includes(file))).toEqual([]);
  });

  test('every translation is of a sentence that is still said, and has its parameters', () => {
    const faults = Object.entries(declared).flatMap(([area, english]) => faultsOf(fileOf(area), english, parametersOf));
    expect(faults).toEqual([]);
  });

  test('so is every translation of a block, its help, a menu or the library', () => {
    const faults = Object.entries(fromData).flatMap(([area, english]) => faultsOf(fileOf(area), english, inputsOf));
    expect(faults).toEqual([]);
  });

  test('what we translate for Blockly is still among its words', () => {
    const english = Object.values(blocklyEnglish).filter((words) => typeof words === 'string');
    expect(faultsOf(fileOf('blockly'), english, inputsOf)).toEqual([]);
  });

  test.for(listBuiltIn())(
    'what is translated of $id follows its rubric and its task as they are today',
    async (assignment) => {
      const folder = `samples/${assignment.id}`;
      expect(faultsOf(`${folder}/rubric.${language}.json`, await wordsOf(assignment), () => [])).toEqual([]);
      const digest = createHash('sha256')
        .update(read(`${folder}/task.md`))
        .digest('hex')
        .slice(0, 8);
      const task = `${folder}/task.${language}.md`;
      if (existsSync(task)) expect(read(task).split('\n')[0]).toContain(`task.md ${digest}`);
    },
  );
});
