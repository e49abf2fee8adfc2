import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeSb3 } from '../../src/project/index.ts';
import { writeTextProject } from '../../src/text/index.ts';
import { rearranged, renamed } from '../grader/fingerprint/disguises.ts';
import { useCommandLine } from '../support/command-line.ts';
import { readFolder } from '../support/folders.ts';

const { call, json, write, folder } = useCommandLine();

const game = (name) => readFolder(`tests/grader/bench/fruit-bowl/${name}`);

const RUBRIC = `title: Warm-up
items:
  - { id: fun, title: It is fun, points: 2 }
  - { id: tidy, title: It is tidy, kind: required }
`;

beforeAll(() => {
  write('warm-up.yaml', RUBRIC);
  write('class/ada.sb3', writeSb3(game('obstkorb')));
  write('class/bo.sb3', 'not a project');
  write('class/cy 10.sb3', writeSb3(readFolder('samples/fruit-bowl/solution')));
  write('class/cy 9.SB3', writeSb3({ ...game('orchard'), student: 'Cyrus' }));
  write('class/late/dee.sb3', writeSb3(rearranged(renamed(game('obstkorb')))));
  for (const [name, bytes] of writeTextProject(game('frutero'))) write(`class/zoë/${name}`, bytes);
  write('class/notes.txt', 'Monday');
  write('class/._ada.sb3', 'left by a Mac');
  symlinkSync('..', join(folder, 'class/late/back'));
});

describe('a class', () => {
  let result;
  beforeAll(() => (result = call('grade', 'warm-up.yaml', 'class', 'class/ada.sb3', '--json', '--jobs', '2')), 60_000);
  const submissions = () => JSON.parse(result.stdout).submissions;

  test('has one row for each project, in the order of their names', () => {
    expect(result.status).toBe(0);
    expect(JSON.parse(result.stdout).assignment).toBe('warm-up');
    expect(submissions().map(({ file, student, status }) => [file, student, status])).toEqual([
      ['class/ada.sb3', 'ada', 'graded'],
      ['class/bo.sb3', 'bo', 'unreadable'],
      ['class/cy 9.SB3', 'Cyrus', 'graded'],
      ['class/cy 10.sb3', 'cy 10', 'graded'],
      ['class/late/dee.sb3', 'dee', 'graded'],
      ['class/zoë', 'zoë', 'graded'],
    ]);
  });

  test('says why a file is unreadable, and names the files that it left out', () => {
    expect(submissions()[1]).toEqual({
      file: 'class/bo.sb3',
      student: 'bo',
      late: false,
      status: 'unreadable',
      error: expect.stringMatching(/^This .*project/),
    });
    expect(result.stderr).toContain('Left out a file that is not a project: class/notes.txt\n');
  });

  test('shows who matches whom, and the sample', () => {
    expect(submissions().map(({ similarTo }) => similarTo)).toEqual([
      ['class/late/dee.sb3'],
      undefined,
      [],
      ['sample'],
      ['class/ada.sb3'],
      [],
    ]);
  });

  test('is summed up in words', () => {
    const { status, stdout } = call('grade', 'warm-up.yaml', 'class', '--jobs', '1', '--min-points', '0');
    expect(status).toBe(0);
    expect(stdout).toContain('ada (class/ada.sb3): 0 of 2 points, and 2 to review\n');
    expect(stdout).toMatch(/^ {2}review {2}required {2}tidy {2}\S/m);
    expect(stdout).toContain('  Much like: the sample solution\n');
    expect(stdout).toMatch(/^bo \(class\/bo.sb3\): not graded. This /m);
    expect(stdout).toContain('Warm-up: 5 graded, 1 not graded. The mean is 0 of 2 points.\n');
  });
});

test('games are played against a built-in assignment, and pending points do not meet --min-points', () => {
  const changes = {
    'Korb.blocks': [
      ['change x by (20)', 'change x by (15)'],
      ['go to x: (0) y: (-150)', 'broadcast (go v)\ngo to x: (0) y: (-150)'],
    ],
  };
  write('slow.sb3', writeSb3(readFolder('tests/grader/bench/fruit-bowl/obstkorb', changes)));
  const { status, stdout, stderr } = call(
    'grade',
    'fruit-bowl',
    'slow.sb3',
    'class/late/dee.sb3',
    'class/cy 9.SB3',
    '--json',
    '--min-points',
    '18',
  );
  const { assignment, submissions } = JSON.parse(stdout);
  const [slow, , right] = submissions;
  expect([assignment, status]).toEqual(['fruit-bowl', 1]);
  expect(stderr).toContain('2 projects have fewer than 18 points.');
  expect(right).toMatchObject({ points: 18, pending: 0, possible: 18, ms: expect.any(Number), advice: [] });
  expect(slow).toMatchObject({ points: 16, pending: 1, advice: [expect.stringContaining('"go"')] });
  expect(slow.items.filter(({ verdict }) => verdict !== 'pass')).toMatchObject([
    { id: 'ad-keys', kind: 'scored', verdict: 'fail', points: 0, possible: 1, message: expect.stringContaining('15') },
    { id: 'own-work', verdict: 'review' },
  ]);
});

test('what the starter beside a rubric gave is not taken for copying', () => {
  write('given/rubric.yaml', RUBRIC);
  write('given/starter.sb3', writeSb3(game('obstkorb')));
  expect(json('grade', 'given/rubric.yaml', 'class/ada.sb3', 'class/late/dee.sb3')).toMatchObject({
    assignment: 'given',
    submissions: [{ similarTo: [] }, { similarTo: [] }],
  });
});

test.each([
  [['fruit-bowl', 'class/bo.sb3'], /^class\/bo.sb3: This .*project/],
  [['fruit-bowl', 'class/ada.sb3', 'nobody.sb3'], /^nobody.sb3: There is no such file/],
  [['fruit-bowl', 'empty'], /^empty: There is no project in this folder/],
  [['fruit-bawl', 'class'], /fruit-bawl.*fruit-bowl/],
  [['gone.yaml', 'class'], /^gone.yaml: There is no such file/],
  [['wrong.yaml', 'class'], /^wrong.yaml.*line 3.*"pionts".*"points"/],
  [['fruit-bowl', 'class', '--jobs', '0'], /--jobs.*whole number/],
  [['fruit-bowl', 'class', '--min-points', 'ten'], /--min-points.*must be a number/],
])('grade %j ends with one line and status 2', (args, cause) => {
  write('empty/notes.txt', '');
  write('wrong.yaml', RUBRIC.replace('points', 'pionts'));
  const { status, stdout, stderr } = call('grade', ...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^blockstage: .*\n$/);
  expect(stderr.slice('blockstage: '.length)).toMatch(cause);
});
