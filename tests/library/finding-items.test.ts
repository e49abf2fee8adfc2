import { expect, test } from 'vitest';
import { catalogue, categoriesOf, loadCostumes, loadSound, search } from '../../src/library/index.ts';
import { InputError } from '../../src/messages/index.ts';

const names = (...query: Parameters<typeof search>) => search(...query).map(({ name }) => name);

test.each([
  ['sprite', 150],
  ['backdrop', 20],
  ['sound', 50],
] as const)('an empty search finds every %s, and there are at least %i', (kind, least) => {
  expect(search('', { kind })).toEqual(catalogue.filter((item) => item.kind === kind));
  expect(search('', { kind }).length).toBeGreaterThanOrEqual(least);
});

test('ids are unique and safe as file names', () => {
  const ids = catalogue.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !/^(sprite|backdrop|sound)\/[a-z-]+$/.test(id))).toEqual([]);
});

test('every item is found by its name', () => {
  expect(catalogue.filter((item) => !search(item.name).includes(item))).toEqual([]);
});

test.each(['zombie', 'ZOMBIE', ' zombies\t', 'zom', 'zómbie', '“zombie”'])('%j finds the zombie first', (query) => {
  expect(names(query)[0]).toBe('Zombie');
});

test('a name comes before a tag, and a whole word before part of one', () => {
  expect(names('car', { kind: 'sprite' }).slice(0, 3)).toEqual(['Car', 'Racing Car', 'Carrot']);
  expect(names('fruit', { kind: 'sprite' })[0]).toBe('Fruit');
  expect(names('fruit')).toContain('Banana');
});

test('plurals find their singulars', () => {
  expect(names('strawberries')).toEqual(['Strawberry']);
  expect(names('boxes')).toContain('Crate');
});

test('every word must fit', () => {
  expect(names('spooky music')).toEqual(['Graveyard Stomp', 'Haunted Waltz']);
  expect(names('zombie xylophone')).toEqual([]);
  expect(names('__proto__')).toEqual([]);
});

test('the categories of a kind divide its items among them', () => {
  const found = categoriesOf('sprite').flatMap((category) => names('', { kind: 'sprite', category }));
  expect(found.toSorted()).toEqual(names('', { kind: 'sprite' }).toSorted());
});

test('an unknown id is refused by name', async () => {
  await expect(loadCostumes('sprite/teapot')).rejects.toThrow('sprite/teapot');
  await expect(loadSound('sprite/maya')).rejects.toThrow(InputError);
});
