import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeSb3 } from '../../src/project/index.ts';
import { writeTextProject } from '../../src/text/index.ts';
import { game as tiny, zipOf } from '../classroom/classes.ts';
import { rearranged, renamed } from '../grader/fingerprint/disguises.ts';
import { useCommandLine } from '../support/command-line.ts';
import { readFolder } from '../support/folders.ts';

const { call, json, read, write, folder, program } = useCommandLine();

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
      handedIn: expect.any(String),
      timeFrom: 'file',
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

test.each(['class/zoë/', 'class/zoë/.', 'class/zoë/project.yaml'])('%s is the work of the student zoë', (path) => {
  expect(json('grade', 'warm-up.yaml', path).submissions).toMatchObject([{ student: 'zoë', status: 'graded' }]);
});

test('an unzipped project that is graded from within is the work of the student whose folder it is', () => {
  for (const [name, bytes] of Object.entries(unzipSync(tiny()))) write(`unzipped/eli/${name}`, bytes);
  const args = [program, 'grade', '../../warm-up.yaml', '.', '--json'];
  const printed = execFileSync(process.execPath, args, { cwd: join(folder, 'unzipped/eli'), encoding: 'utf8' });
  expect(JSON.parse(printed).submissions).toMatchObject([{ student: 'eli', status: 'graded' }]);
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
  [['fruit-bowl', 'class', '--shard', '3/2'], /--shard.*like 2\/4/],
  [['fruit-bowl', 'class', '--due', '2027-02-30'], /--due.*a time like/],
  [['fruit-bowl', 'class', '--gradebook', 'class/notes.txt'], /^class\/notes.txt: This is not a grade book/],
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

describe('a download', () => {
  const text = (name) => new TextDecoder().decode(read(name));
  const still = () =>
    writeSb3({ ...game('orchard'), sprites: [], monitors: [], stage: { ...game('orchard').stage, scripts: [] } });
  beforeAll(() => {
    write(
      'flag.yaml',
      'title: Warm-up\nitems: [{ id: flag, title: The flag starts it, points: 2, check: flag-starts }]',
    );
    for (const name of ['canvas.csv', 'moodle.csv']) write(name, readFileSync(`tests/fixtures/class/${name}`));
  });

  test('from Canvas becomes a filled-in grade book, a report and feedback', () => {
    write(
      'canvas.zip',
      zipOf({
        'doejane_4821_900_my game.sb3': writeSb3(game('orchard')),
        'müllerzoë_LATE_4822_901_GAME (1).SB3': still(),
        'x_9_902_a.sb3': '',
      }),
    );
    const { status, stdout, stderr } = call(
      'grade',
      'flag.yaml',
      'canvas.zip',
      '--gradebook',
      'canvas.csv',
      '--out',
      'out',
      '--jobs',
      '1',
    );
    expect(status).toBe(0);
    expect(text('out/canvas-filled.csv')).toContain(
      '"Doe, Jane",4821,jdoe,7B,18.50,10,92.5\r\n"Müller, Zoë",4822,zmueller,7B,12.00,0,60\r\n',
    );
    expect(stdout).toContain('Warm-up: 2 graded, 1 not graded, 2 missing.');
    expect(stderr).toContain('Not found in the grade book: x\n');
    expect(JSON.parse(text('out/results.json'))).toMatchObject({
      submissions: [{ late: false }, { late: true }, {}],
      missing: ['Roe, Al', 'Poe, Bo'],
    });
    expect(text('out/index.html')).toContain('src="data:image/png;base64,iVBOR');
    expect(readdirSync(join(folder, 'out/feedback'))).toContain('doejane_4821_900_feedback.html');
  });

  test('from Moodle can be graded in shards, which merge into its worksheet', () => {
    write(
      'moodle.zip',
      zipOf({
        'Jane Doe_5821_assignsubmission_file/game.sb3': [writeSb3(game('orchard')), '2027-01-15T16:00'],
        'Zoë Müller_5822_assignsubmission_file/game.sb3': [writeSb3(renamed(game('orchard'))), '2027-01-15T18:00'],
      }),
    );
    for (const index of '12') {
      const options = [
        '--shard',
        `${index}/2`,
        '--out',
        `shard${index}`,
        '--due',
        '2027-01-15T17:00',
        '--gradebook',
        'moodle.csv',
      ];
      expect(json('grade', 'flag.yaml', 'moodle.zip', ...options).submissions).toHaveLength(1);
    }
    expect(call('merge', 'shard2')).toMatchObject({ status: 2, stderr: 'blockstage: Missing, of 2 shards: 1.\n' });
    expect(json('merge', 'shard2', 'shard1', '--gradebook', 'moodle.csv').submissions).toMatchObject([
      { student: 'Jane Doe', late: false, timeFrom: 'zip', similarTo: [expect.stringContaining('Zoë')] },
      { student: 'Zoë Müller', late: true },
    ]);
    expect(text('shard1/copies.html')).toMatch(/<h2>Jane Doe and [^<]*Zoë Müller.*<mark>when /s);
    expect(call('merge', 'shard1', 'shard2').stderr).toContain('in each shard’s copies.html');
    expect(text('moodle-filled.csv')).toContain('Participant 5822,Zoë Müller,Submitted,100,100.00,Yes,-,Well done\r\n');
  });

  test('is marked as the teacher’s saved changes say', () => {
    write('game.sb3', tiny());
    write('changes.json', readFileSync('tests/fixtures/class/changes-1.json'));
    expect(json('grade', 'warm-up.yaml', 'game.sb3', '--overrides', 'changes.json').submissions).toMatchObject([
      {
        student: 'Ada Byron',
        points: 0.5,
        final: false,
        items: [{ override: { was: 'review', fileChanged: true } }, {}],
      },
    ]);
  });

  test('on Gradescope is graded by the scripts of the autograder', () => {
    expect(call('gradescope', 'flag.yaml', 'autograder.zip').status).toBe(0);
    for (const [name, bytes] of Object.entries(unzipSync(read('autograder.zip')))) write(`box/source/${name}`, bytes);
    const results = () => {
      for (const script of ['setup.sh', 'run_autograder'])
        execFileSync('bash', [`source/${script}`], { cwd: join(folder, 'box'), stdio: 'pipe' });
      return JSON.parse(text('box/results/results.json'));
    };
    write('box/submission/essay.pdf', '%PDF');
    expect(results()).toMatchObject({ score: 0, output: expect.stringContaining('no project') });
    for (const [name, bytes] of Object.entries(unzipSync(writeSb3(game('orchard')))))
      write(`box/submission/${name}`, bytes);
    expect(results()).toMatchObject({
      score: 2,
      output_format: 'text',
      tests: [{ score: 2, max_score: 2, status: 'passed' }],
    });
  });
});

test('copies of a classmate and of the sample stand side by side in the teacher’s output alone', () => {
  const { stderr } = call('grade', 'warm-up.yaml', 'class', '--out', 'alike', '--jobs', '1');
  expect(stderr).toContain(join('alike', 'copies.html'));
  const sections = strFromU8(read('alike/copies.html')).split('<section');
  const between = (names) => sections.find((each) => each.includes(`<h2>${names}</h2>`));
  expect(between('ada and dee')?.match(/<mark>change x by \(-20\)/g)).toHaveLength(2);
  expect(between('cy 10 and the sample solution')).toContain('<b>the sample solution</b>');
  expect(sections).toHaveLength(3);
  expect(strFromU8(read('alike/feedback/ada.html'))).not.toMatch(/<figure|\bdee\b/);
});

test('a teacher’s own assignment is graded from its file', () => {
  write('mine.blockstage', readFileSync('tests/fixtures/class/own-1.blockstage'));
  expect(json('grade', 'mine.blockstage', 'class/cy 10.sb3')).toMatchObject({
    assignment: 'warm-up-1',
    submissions: [{ pending: 2, similarTo: ['sample'] }],
  });
});
