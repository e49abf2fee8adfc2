import { expect, test } from 'vitest';
import { search } from '../../src/editor/find/search.ts';
import { keysUsedBy } from '../../src/editor/stage/keys-used.ts';
import { projectOf } from '../support/projects.ts';

const project = projectOf({
  Cat: {
    variables: { hp: 3 },
    scripts: 'when [any v] key pressed\nif <(hp) < (1)> then\nbroadcast (Over v) // Él pierde\nend',
  },
  Dog: { variables: { hp: 5 }, scripts: 'when I receive [Over v]\nset [hp v] to <key (a v) pressed?>' },
});
const found = (query) =>
  search(project, query).flatMap(({ target, found }) => found.map(({ words }) => `${target.name}: ${words}`));

test("a variable's uses leave out another sprite's variable of the same name", () => {
  expect(found({ kind: 'variable', ...project.sprites[0].variables[0] })).toEqual(['Cat: if ((hp) < (1)) then']);
});

test('senders and receivers are told apart, whatever the capitals', () => {
  expect(found({ kind: 'senders', name: 'over' })).toEqual(['Cat: broadcast (Over)']);
  expect(found({ kind: 'receivers', name: 'OVER' })).toEqual(['Dog: when I receive Over']);
});

test('words are found in comments too, without their accents; no words list every script', () => {
  expect(found({ kind: 'words', name: ' pierde el' })).toEqual(['Cat: Él pierde']);
  expect(found({ kind: 'words', name: '' })).toEqual(['Cat: when any key pressed', 'Dog: when I receive Over']);
});

test('the keys of hats and of sensing blocks go on the screen', () => {
  expect(keysUsedBy(project)).toEqual(['a', 'space']);
});
