import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COPY_LIKENESS, fingerprintOf, likeness } from '../../../src/grader/index.ts';
import { blankProject } from '../../../src/library/index.ts';
import { readProject, writeSb3 } from '../../../src/project/index.ts';
import { readFolder } from '../../support/folders.ts';
import { projectOf } from '../../support/projects.ts';
import { disguisedCopy, rearranged, renamed, withDeadBlocks } from './disguises.ts';

const gamesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => existsSync(`${folder}/${name}/project.yaml`))
    .map((name) => [`${folder}/${name}`, readFolder(`${folder}/${name}`)]);

const sample = readFolder('samples/fruit-bowl/solution');
const games = [
  ['the sample', sample],
  ...gamesIn('tests/grader/bench/fruit-bowl'),
  ...gamesIn('tests/grader/unseen/set-1/fruit-bowl'),
];
const alike = (a, b, starter?) => likeness(fingerprintOf(a), fingerprintOf(b), starter && fingerprintOf(starter));

test.each([
  ['renaming and new art', renamed],
  ['reordering and moving', rearranged],
  ['dead blocks', withDeadBlocks],
  ['saving', (project) => readProject(writeSb3(project)).project],
])('a fingerprint is not changed by %s', (_, change) => {
  expect(alike(change(sample), sample)).toBe(1);
  expect(fingerprintOf(change(sample))).toEqual(fingerprintOf(sample));
});

test('a copy with small edits and every disguise is still a match', () => {
  const missed = games.filter(([, game]) => alike(disguisedCopy(game), game) < COPY_LIKENESS);
  expect(missed.map(([name]) => name)).toEqual([]);
});

test('a remix that adds as much again is still a match', () => {
  const more = readFolder('tests/grader/bench/item-collection/fusee');
  expect(alike({ ...sample, sprites: [...sample.sprites, ...more.sprites] }, sample)).toBeGreaterThan(COPY_LIKENESS);
});

test('independent answers to one small task do not match', () => {
  const pairs = games.flatMap((first, index) => games.slice(index + 1).map((second) => [first, second]));
  const matches = pairs.filter(([[, a], [, b]]) => alike(a, b) >= COPY_LIKENESS);
  expect(pairs.length).toBeGreaterThan(200);
  expect(matches.map(([[a], [b]]) => [a, b])).toEqual([]);
});

test('what the starter gave to both does not count', () => {
  const [first, second] = ['obstkorb', 'orchard'].map((name) => {
    const own = readFolder(`tests/grader/bench/fruit-bowl/${name}`);
    return { ...sample, sprites: [...sample.sprites, ...own.sprites] };
  });
  expect(alike(first, second)).toBeGreaterThan(COPY_LIKENESS);
  expect(alike(first, second, sample)).toBeLessThan(COPY_LIKENESS);
  expect(alike(sample, sample, sample)).toBe(0);
});

test('programs too short to be anyone’s own do not match, however often a script is repeated', () => {
  const script = 'when flag clicked\ngo to x: (0) y: (0)\nforever\nmove (10) steps\nif on edge, bounce\nend';
  const short = projectOf(Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`Ball${i}`, script])));
  expect(alike(short, short)).toBeLessThan(COPY_LIKENESS);
  expect(alike(blankProject(), blankProject())).toBe(0);
});
