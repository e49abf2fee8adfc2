import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../src/project/index.ts';
import { readFolder } from '../support/folders.ts';
import { started } from '../support/started.ts';

// Users hold files like these. Never write them again: a new version of a format gets a new fixture.
test.each([
  ['version 1 of the text form', () => readFolder('tests/fixtures/text-form-1')],
  [
    'version 1 of the settings in an .sb3',
    () => readProject(readFileSync(new URL('../fixtures/settings-1.sb3', import.meta.url))).project,
  ],
])('%s still opens and plays', async (_, read) => {
  const project = read();
  expect(project).toMatchObject({ student: 'Zoë', assignment: 'object-clicker', stage: { comments: [] } });
  expect(project.monitors.map(({ control }) => control)).toEqual([
    { style: 'text-field', caption: 'Your name' },
    { style: 'checkbox' },
    { style: 'dropdown', options: ['Red', 'Blue'] },
    { style: 'steps', steps: ['Slow', 'Fair', 'Fast'] },
    { style: 'bar', colour: '#e03030' },
    { style: 'label' },
    undefined,
  ]);
  expect(project.sprites[0]).toMatchObject({
    rotationStyle: 'left-right',
    costumes: [{ name: 'crab', centre: { x: 10, y: 20 } }, { name: 'ball' }],
    sounds: [{ name: 'pop' }],
    comments: [{ text: 'Two hops, then a word.' }],
  });
  const game = (await started(project)).step();
  expect(game.sprite('Crab')).toMatchObject({ x: -20, y: 10, bubble: { text: 'Olé, Bo' } });
  expect(game.list('bag')).toEqual(['key', 7]);
});
