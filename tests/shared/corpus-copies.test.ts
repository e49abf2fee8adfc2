import { expect, test } from 'vitest';
import { COPY_LIKENESS, fingerprintOf, isStarterArt, likeness } from '../../src/grader/fingerprint/index.ts';
import { disguisedCopy } from '../grader/fingerprint/disguises.ts';
import { namesIn, sharedProject } from './files.ts';

const projects = namesIn('corpus').map((path) => ({
  path,
  name: path.split('/').at(-1),
  project: sharedProject(`corpus/${path}`),
}));
const students = projects
  .filter(({ path }) => path.includes('students'))
  .map((each) => ({ ...each, print: fingerprintOf(each.project) }));

test('no two students of the real class match', () => {
  const matches = students.flatMap((a) =>
    students.filter((b) => a !== b && likeness(a.print, b.print) >= COPY_LIKENESS).map((b) => [a.name, b.name]),
  );
  expect(students).toHaveLength(21);
  expect(matches).toEqual([]);
});

test('a disguised copy of any student’s full answer matches it', () => {
  const full = students.filter(({ print }) => print.shapes.length >= 20);
  const missed = full.filter(
    ({ project, print }) => likeness(fingerprintOf(disguisedCopy(project)), print) < COPY_LIKENESS,
  );
  expect(full.length).toBeGreaterThan(10);
  expect(missed.map(({ name }) => name)).toEqual([]);
});

test('the cat is found wherever it stands, however it was saved', () => {
  const cats = projects.flatMap(({ name, project }) =>
    project.sprites.filter(({ costumes }) => costumes.some(isStarterArt)).map((sprite) => `${name} ${sprite.name}`),
  );
  expect(cats.sort()).toMatchInlineSnapshot(`
    [
      "click-05.sb3 Cat",
      "maze-04.sb3 Cat",
      "maze-05.sb3 Survivor",
      "maze-05.sb3 Zombie",
      "old-04.sb2 Sprite2",
      "s41.sb3 Figur2",
      "wild-012.sb3 Sprite1",
      "wild-020.sb3 Sprite1",
      "wild-040.sb3 Sprite1",
      "wild-042.sb3 Ator1",
    ]
  `);
});
