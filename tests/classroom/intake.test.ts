import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parseClassList } from '../../src/classroom/index.ts';
import { render } from '../../src/messages/index.ts';
import { game, intakeOf, studentsIn, zipOf } from './classes.ts';

const sorted = (files, decisions) =>
  studentsIn(files, decisions).map(({ name, attempts }) => [name, ...attempts.map(({ label }) => label)]);
const problems = (files) => studentsIn(files).map(({ attempts: [{ problem }] }) => problem && render(problem));

describe('what is handed in', () => {
  test('is found by its contents, in zips within zips, and the rest is named', () => {
    const unzipped = (folder) =>
      Object.fromEntries(Object.entries(unzipSync(game())).map(([name, bytes]) => [`${folder}/${name}`, bytes]));
    const files = {
      'class.zip': zipOf({
        'GAME (1).SB3': game(),
        'ada.sb3.zip': game(),
        'bo.zip': zipOf({ 'work/bo.sb3': game() }),
        cy: game(),
        ...unzipped('dee'),
        'eve.zip': zipOf(unzipped('eve')),
        '../x.sb3': game(),
        'essay.docx': zipOf({ 'word/document.xml': '<p/>' }),
        'notes.pdf': '%PDF',
        '__MACOSX/._ada.sb3': 'left by a Mac',
        'Thumbs.db': '',
      }),
    };
    expect(sorted(files).map(([name]) => name)).toEqual(['GAME (1)', 'ada', 'bo', 'cy', 'dee', 'eve', 'x']);
    expect(problems(files).filter(Boolean)).toEqual([]);
    expect(intakeOf(files).leftOut).toEqual(['class.zip/essay.docx', 'class.zip/notes.pdf']);
  });

  test('gets a row with its reason if it is broken', () => {
    let deep = zipOf({ 'a.sb3': game() });
    for (let level = 0; level < 6; level++) deep = zipOf({ 'inner.zip': deep });
    const files = { 'a.sb3': game().slice(0, 200), 'b.sb3': '', 'c.zip': zipOf({ 'c.txt': 'hi' }), 'd.zip': deep };
    expect(problems(files)).toEqual(
      ['damaged', 'empty', 'holds no project', 'inside more than'].map((words) => expect.stringContaining(words)),
    );
  });

  test('is not lost when a zip holds two files of one name', () => {
    const zip = Buffer.from(zipOf({ 'game1.sb3': game('Ada'), 'game2.sb3': game('Bo') })).toString('latin1');
    const files = { 'class.zip': new Uint8Array(Buffer.from(zip.replaceAll(/game\d/g, 'games'), 'latin1')) };
    expect(sorted(files).toSorted(([a], [b]) => a.localeCompare(b))).toEqual([
      ['Ada', 'games (1).sb3'],
      ['Bo', 'games.sb3'],
    ]);
  });

  test('is not taken for one project because somebody’s project.json lies beside it', () => {
    const files = { 'class.zip': zipOf({ ...unzipSync(game('Ada')), 'bo.sb3': game() }) };
    expect(sorted(files).map(([name]) => name)).toEqual(['Ada', 'bo']);
  });

  test('keeps its name in Windows’ old encoding, and with a Mac’s loose accents', () => {
    const zip = Buffer.from(zipOf({ 'Zo#.sb3': game(), 'Rene\u0301.sb3': game() })).toString('latin1');
    const files = { 'class.zip': new Uint8Array(Buffer.from(zip.replaceAll('Zo#.', 'Zo\x89.'), 'latin1')) };
    expect(sorted(files).map(([name]) => name)).toEqual(['Zoë', 'René']);
  });
});

describe('the student', () => {
  test('comes from Canvas’s number, whatever the project or a namesake says', () => {
    const students = studentsIn({
      'doejane_4821_99310_my game_2.sb3': game('Jane Doe'),
      'doejane_4821_99311_plan.pdf': '%PDF',
      'doejane_LATE_4822_99312_game.sb3': game('Someone Else'),
      'LATE_anon_x7Kq2_99313_game.sb3': game(),
      'roeal_4823_link.html': '<a>',
      'game_2027_01_15.sb3': game(),
      'game_20270115_173000_final.sb3': game(),
    });
    expect(students.map(({ key, name, attempts }) => [key, name, attempts.length, attempts[0].isLate])).toEqual([
      ['canvas:4821', 'Jane Doe', 1, false],
      ['canvas:4822', 'doejane', 1, true],
      ['canvas:x7Kq2', 'anon_x7Kq2', 1, true],
      ['canvas:4823', 'roeal', 1, false],
      ['file:game_2027_01_15.sb3', 'game_2027_01_15', 1, false],
      ['file:game_20270115_173000_final.sb3', 'game_20270115_173000_final', 1, false],
    ]);
    expect(render(students[3].attempts[0].problem)).toContain('No project was handed in');
  });

  test('comes from any of Moodle’s forms', () => {
    const students = studentsIn({
      'Jane Doe_5821_assignsubmission_file/sub/game.sb3': game(),
      'Al Roe_5822_assignsubmission_file_/game.sb3': game(),
      'Bo Poe_5823_assignsubmission_file_game.sb3': game(),
    });
    expect(students.map(({ key, name }) => `${key} ${name}`)).toEqual([
      'moodle:5821 Jane Doe',
      'moodle:5822 Al Roe',
      'moodle:5823 Bo Poe',
    ]);
  });

  test('is never guessed from two files having much the same name', () => {
    const files = {
      'Scratch Project.sb3': game(),
      'Scratch Project(1).sb3': game(),
      'a/g.sb3': game(),
      'b/g.sb3': game(),
    };
    expect(sorted(files).map(([name]) => name)).toEqual(['Scratch Project', 'Scratch Project(1)', 'a/g', 'b/g']);
  });

  test('is found on a class list unless two could be meant, and a stray file can go to a pair', () => {
    const classList = parseClassList(
      '1. Müller, Zoë\r\n\r\nAl\tRoe\tal@school.example\nAl Poe\nCy Dee\nEve Fox\nGus Hay',
    );
    const files = { 'game - zoe muller.sb3': game(), 'al.sb3': game(), 'x.sb3': game('al roe'), 'y.sb3': game() };
    expect(sorted(files, { classList, owners: [{ file: 'y.sb3', names: ['Cy Dee', 'Eve Fox'] }] })).toEqual([
      ['Müller, Zoë', 'game - zoe muller.sb3'],
      ['al', 'al.sb3'],
      ['Al Roe', 'x.sb3'],
      ['Cy Dee', 'y.sb3'],
      ['Eve Fox', 'y.sb3'],
      ['Al Poe'],
      ['Gus Hay'],
    ]);
  });
});

test('the latest readable attempt that is on time counts, unless the teacher picks another', () => {
  const folder = 'Ada_1_assignsubmission_file';
  const files = {
    'class.zip': zipOf({
      [`${folder}/second.sb3`]: [game(), '2027-01-14T10:00'],
      [`${folder}/first.sb3`]: [game(), '2027-01-13T10:00'],
      [`${folder}/broken.sb3`]: ['oops', '2027-01-15T10:00'],
      [`${folder}/late.sb3`]: [game(), '2027-01-16T10:00'],
    }),
  };
  const due = '2027-01-15T17:00';
  expect(sorted(files, { due })).toEqual([['Ada', 'second.sb3', 'first.sb3', 'late.sb3', 'broken.sb3']]);
  expect(sorted(files)[0][1]).toBe('late.sb3');
  const [{ attempts }] = studentsIn(files, { due, chosen: ['late.sb3'] });
  expect(attempts[0]).toMatchObject({ label: 'late.sb3', isLate: true, time: { source: 'zip' } });
});
