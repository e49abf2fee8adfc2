import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import * as blocklyEnglish from 'blockly/msg/en';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { listBuiltIn } from '../../src/assignments/built-in.ts';
import { languages } from '../../src/messages/index.ts';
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
  const catalogue: Record<string, string> = JSON.parse(read(file));
  const slots = (wording: string) => slotsOf(wording).toSorted().join();
  const missing = [...new Set(english)].filter((each) => !catalogue[each]);
  const wrong = Object.entries(catalogue).flatMap(([each, translated]) => {
    if (!english.includes(each)) return `left over: ${each}`;
    return slots(each) === slots(translated) ? [] : `other parameters: ${each}`;
  });
  return [...missing.map((each) => `missing: ${each}`), ...wrong].map((fault) => `${file}: ${fault}`);
}

const [declared, fromData] = [await sentences(), phrases()];

describe.each(languages.filter((language) => language !== 'en'))('%s', (language) => {
  const fileOf = (area: string) => `translations/${language}/${area}.json`;

  test('each area has a catalogue, and each catalogue an area', () => {
    const areas = [...Object.keys(declared), ...Object.keys(fromData), 'blockly'];
    expect(readdirSync(`translations/${language}`).toSorted()).toEqual(areas.map((area) => `${area}.json`).toSorted());
  });

  test('every sentence is translated with the same parameters, and no translation is left over', () => {
    const faults = Object.entries(declared).flatMap(([area, english]) => faultsOf(fileOf(area), english, parametersOf));
    expect(faults).toEqual([]);
  });

  test('so are the blocks, their help and menus, and the library', () => {
    const faults = Object.entries(fromData).flatMap(([area, english]) => faultsOf(fileOf(area), english, inputsOf));
    expect(faults).toEqual([]);
  });

  test('what we translate for Blockly is still among its words', () => {
    const english = Object.values(blocklyEnglish).filter((words) => typeof words === 'string');
    expect(faultsOf(fileOf('blockly'), english, inputsOf).filter((fault) => !fault.includes(': missing: '))).toEqual(
      [],
    );
  });

  test.for(listBuiltIn())('$id has its rubric and its task as they are today', async (assignment) => {
    const folder = `samples/${assignment.id}`;
    expect(faultsOf(`${folder}/rubric.${language}.json`, await wordsOf(assignment), () => [])).toEqual([]);
    const digest = createHash('sha256')
      .update(read(`${folder}/task.md`))
      .digest('hex')
      .slice(0, 8);
    expect(read(`${folder}/task.${language}.md`).split('\n')[0]).toContain(`task.md ${digest}`);
  });
});
