import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRecording } from '../../src/cli/recording.ts';
import { readTextProject } from '../../src/text/index.ts';
import { encoded, projectOf } from '../support/projects.ts';
import { started } from '../support/started.ts';

function examplesIn(page: string, language: string): string[] {
  const fenced = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms');
  return [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(fenced)].map(([, example]) => example);
}

const [scripts, settings] = [examplesIn('text-form', 'scratch'), examplesIn('text-form', 'yaml')];
const fileNameOf = (example: string) => /^(?:#|\/\/) (\w+\.\w+)\n/.exec(example)?.[1];

test('the whole game can be played, and an apple caught', async () => {
  const files = [...settings, ...scripts].filter(fileNameOf).map((example) => [fileNameOf(example), example]);
  const game = (await started(readTextProject(encoded(files)))).step();
  const key = game.sprite('Apple').x > 0 ? 'right arrow' : 'left arrow';
  game.runtime.input({ key, down: true });
  game.step(Math.round(Math.abs(game.sprite('Apple').x) / 8)).runtime.input({ key, down: false });
  expect(game.step(70).variable('score')).toBe(1);
});

test.each(scripts.filter((example) => !fileNameOf(example)))('these scripts can be read: %j', (example) => {
  expect(projectOf(example).sprites[0].scripts).not.toEqual([]);
});

test('the recording can be read', () => {
  const example = examplesIn('command-line', 'json').find((each) => each.startsWith('['));
  expect(readRecording(Buffer.from(example))).toEqual(JSON.parse(example));
});
