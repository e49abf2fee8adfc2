import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { betweenStudents, compareAll } from '../../src/classroom/index.ts';
import { fingerprintOf } from '../../src/grader/index.ts';
import { rearranged, renamed } from '../grader/fingerprint/disguises.ts';
import { readFolder } from '../support/folders.ts';
import { task } from './classes.ts';

const BENCH = 'tests/grader/bench';
const games = readdirSync(BENCH, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('/project.yaml'))
  .map((path) => ({ file: path.replace('/project.yaml', ''), project: readFolder(`${BENCH}/${path}/..`) }));
const handedIn = ({ file, project }) => ({ file, print: fingerprintOf(project) });
const copyOf = ({ file, project }) => handedIn({ file: `${file} copy`, project: rearranged(renamed(project)) });
const pairsIn = (matches) => [...matches].flatMap(([file, all]) => all.map((match) => [file, match.file]));

test.each([...new Set(games.map(({ file }) => file.split('/')[0]))])(
  'in a class of %s, copies match and nothing else does',
  (id) => {
    const own = games.filter(({ file }) => file.startsWith(id));
    const found = pairsIn(compareAll([...own.map(handedIn), ...own.map(copyOf)], task));
    expect(found).toEqual([
      ...own.map(({ file }) => [file, `${file} copy`]),
      ...own.map(({ file }) => [`${file} copy`, file]),
    ]);
  },
);

test('what was shown in class, what most have, and a student’s own attempts are no copies', () => {
  const pair = [handedIn(games[0]), copyOf(games[0])];
  expect(pairsIn(compareAll(pair, task))).toHaveLength(2);
  expect(pairsIn(compareAll(pair, task, pair[0].print))).toEqual([]);
  expect(pairsIn(betweenStudents(compareAll(pair, task), [{ attempts: pair }]))).toEqual([]);
  const everyone = Array.from({ length: 10 }, (_, at) => ({ ...pair[0], file: String(at) }));
  expect(pairsIn(compareAll(everyone, task))).toEqual([]);
  expect(pairsIn(compareAll(everyone, { ...task, samples: [pair[0].print] }))).toHaveLength(10);
});

test('a program that is handed in many times is not what most of the class has, and is one match', () => {
  const attempts = Array.from({ length: 9 }, (_, at) => ({ ...handedIn(games[0]), file: `${at}`, signed: 'Ada' }));
  const copy = copyOf(games[0]);
  const students = [{ attempts: attempts.toReversed() }, { attempts: [copy] }];
  expect(betweenStudents(compareAll([...attempts, copy], task), students).get(copy.file)).toMatchObject([
    { file: '8' },
  ]);
});
