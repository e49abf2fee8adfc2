import { expect, onTestFinished, test } from 'vitest';
import { ENGLISH, setTranslations } from '../../src/messages/index.ts';
import { linesOf, shapeOf } from '../../src/classroom/marking/script-lines.ts';
import { loadTranslations } from '../../src/ui/languages/load.ts';
import { projectOf } from '../support/projects.ts';

function shown(scripts: string) {
  const [sprite] = projectOf(scripts, { variables: { score: 0 } }).sprites;
  return sprite.scripts.map(({ blocks }) => linesOf(blocks).map(({ depth, words }) => '  '.repeat(depth) + words));
}

test('a script is shown alone, with its custom blocks in words', () => {
  expect(shown('define hop (height)\nchange y by (height)\n\nwhen [a v] key pressed\nhop (5)')).toEqual([
    ['define hop (height)', 'change y by (height)'],
    ['when [a ▾] key pressed', 'hop (5)'],
  ]);
});

test('a script is shown in the teacher’s language, with its stacks set in', async () => {
  setTranslations(await loadTranslations('de'));
  onTestFinished(() => setTranslations(ENGLISH));
  expect(shown('if <touching (edge v)?> then\nchange [score v] by ((score) + (1))\nelse\nhide\nend')).toEqual([
    ['falls <berühre ich (Rand ▾) ?> dann', '  ändere [score ▾] um ((score) + (1))', 'sonst', '  verstecke dich'],
  ]);
});

test('lines match whatever their names, but not whatever their numbers', () => {
  const [own, renamed, other] = ['set [a ▾] to (1)', 'set [b ▾] to (1)', 'set [a ▾] to (2)'].map((words) =>
    shapeOf({ depth: 0, words }),
  );
  expect(renamed).toBe(own);
  expect(other).not.toBe(own);
});
