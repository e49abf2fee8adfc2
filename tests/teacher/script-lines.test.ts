import { expect, test } from 'vitest';
import { linesOf } from '../../src/teacher/copies/script-lines.ts';
import { projectOf } from '../support/projects.ts';

test('a script is shown alone, with its custom blocks in words', () => {
  const project = projectOf('define hop (height)\nchange y by (height)\n\nwhen [a v] key pressed\nhop (5)');
  const [sprite] = project.sprites;
  expect(sprite.scripts.map(({ blocks }) => linesOf(project, sprite, blocks))).toEqual([
    ['define hop (height)', 'change y by (height)'],
    ['when [a ▾] key pressed', 'hop (5)'],
  ]);
});
