import { readFileSync } from 'node:fs';
import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import {
  classFiles,
  classListOf,
  fillGradebook,
  gradesTable,
  likelyColumn,
  matchInWords,
  readGradebook,
} from '../../src/classroom/index.ts';
import { game, marksOf } from './classes.ts';

const [canvas, moodle] = ['canvas', 'moodle'].map((name) => readFileSync(`tests/fixtures/class/${name}.csv`, 'utf8'));
const cellsOf = (csv) => Papa.parse(csv.trimEnd()).data;

function fill(sheet, files, verdicts?) {
  const book = readGradebook(Buffer.from(sheet));
  const filled = fillGradebook(
    book,
    likelyColumn(book, 'Warm-up'),
    marksOf(files, { classList: classListOf(book) }, verdicts),
  );
  return { ...filled, cells: cellsOf(filled.csv) };
}

describe('a Canvas grade book', () => {
  const files = {
    'doejane_4821_900_a.sb3': game(),
    'zoe.sb3': game(),
    'roeal_4823_901_a.sb3': 'oops',
    'poebo_77_902_a.sb3': game(),
  };

  test('gets scaled marks in its own column, and nothing else changes', () => {
    const { cells, ...notes } = fill(canvas, files);
    expect(cells).toEqual(cellsOf(canvas).map((row, at) => (at === 2 || at === 3 ? row.with(5, '4') : row)));
    expect(notes).toMatchObject({ count: 2, notGraded: ['Roe, Al'], missing: ['Poe, Bo'], unmatched: ['poebo'] });
  });

  test.each([
    ['points', ['review', 'pass', 'pass']],
    ['a required item', ['pass', 'pass', 'review']],
  ])('gets no mark while %s must be reviewed', (_, verdicts) => {
    expect(fill(canvas, files, verdicts)).toMatchObject({
      cells: cellsOf(canvas),
      notFinal: ['Doe, Jane', 'Müller, Zoë'],
    });
  });

  test.each([
    ['a byte order mark', `\ufeff${canvas}`],
    ['UTF-16 and tabs', Buffer.from(`\ufeff${Papa.unparse(cellsOf(canvas), { delimiter: '\t' })}`, 'utf16le')],
    ['Windows’ encoding', Buffer.from(canvas, 'latin1')],
    ['a title and blank rows', `Class 7B,,,,,,\n\n${canvas.replaceAll('\n', '\r\n,,,,,,\r\n')}`],
  ])('is the same with %s', (_, sheet) => {
    expect(fill(sheet, files).csv).toBe(fill(canvas, files).csv);
  });

  test('is scaled to its maximums in any language', () => {
    expect(fill(canvas.replace('Points Possible', 'Mögliche Punkte'), files).cells[2][5]).toBe('4');
  });

  test('keeps its semicolons and decimal commas', () => {
    const sheet = Papa.unparse(cellsOf(canvas), { delimiter: ';' }).replace('10.00', '6,00');
    expect(fill(sheet, files).csv).toContain(';7B;18.50;"2,4";');
  });

  test('never has another assignment’s column taken for this one', () => {
    expect(likelyColumn(readGradebook(Buffer.from(canvas)), 'Fruit Bowl')).toBeUndefined();
    expect(() => readGradebook(Buffer.from('Name,Mark\nAda,1'))).toThrow('not a grade book');
  });
});

describe('a Moodle worksheet', () => {
  const files = {
    'Jane Doe_5821_assignsubmission_file/a.sb3': game(),
    'Zoë Müller_5822_assignsubmission_file/a.sb3': game(),
  };

  test('gets marks, and comments where it has none', () => {
    expect(
      fill(moodle, files)
        .cells.slice(1)
        .map((row) => [row[0], row[3], row[6], row[7]]),
    ).toEqual([
      ['Participant 5821', '40', '-', 'Blockstage gave 2 of 5 points. Not yet: The flag starts it.'],
      ['Participant 5822', '40', '-', 'Well done'],
      ['Participant 5823', '', '-', ''],
    ]);
  });

  test('may have its columns in any order, but must give the maximum', () => {
    const turned = Papa.unparse(cellsOf(moodle).map((row) => row.toReversed()));
    expect(fill(turned, files).cells.map((row) => row.toReversed())).toEqual(fill(moodle, files).cells);
    expect(() => fill(moodle.replace('100.00', ''), files)).toThrow('not a clear number');
  });

  test('is refused as it is read if its marks are words', () => {
    expect(() => readGradebook(Buffer.from(moodle.replace('Maximum grade', 'Scale')))).toThrow('marked with words');
  });

  test('may have a row of notes under its headers', () => {
    expect(fill(moodle.replace('\n', '\n,,,points,,,,\n'), files).count).toBe(2);
  });

  test('gives a group’s mark to its members, and not to whoever has the group’s number', () => {
    const sheet = `ID;Vollständiger Name;Gruppe;Bewertung;Bestwertung
Teilnehmer/in1;Ada;Blau;;6,00\nTeilnehmer/in2;Bo;Rot;;6,00\nTeilnehmer/in3;Cy;Rot;;6,00`;
    const { cells } = fill(sheet, { 'Rot_1_assignsubmission_file/a.sb3': game() });
    expect(cells.map((row) => row[3])).toEqual(['Bewertung', '', '2,4', '2,4']);
  });
});

test.each([
  ['en-GB', 'Ada,final,3.5,0,5,2,1.5,pass,'],
  ['es-MX', 'Ada,final,3.5,0,5,2,1.5,pass,'],
  ['de-DE', 'Ada;final;"3,5";0;5;2;"1,5";pass;'],
])('grades.csv is as a spreadsheet in %s reads it', (locale, line) => {
  const files = { 'a.sb3': game('Ada') };
  const overrides = [{ ...marksOf(files).rows[0].subject, item: 'flag', verdict: 'fail', points: 1.5, reason: '' }];
  expect(gradesTable(marksOf(files, { overrides }), locale)).toContain(line);
});

test('a likeness to a classmate’s other attempt says that it is not the one that counts', () => {
  const { rows } = marksOf({ 'old.sb3': game('Ada'), 'new.sb3': game('Ada', 20) });
  expect(['new.sb3', 'old.sb3'].map((file) => matchInWords({ file }, rows))).toEqual([
    'Ada',
    'Ada (a file that does not count)',
  ]);
});

describe('students’ text', () => {
  const names = ['=1+1', '<b>Al</b>', '../x', 'CON', 'con.', ' @cmd'];
  const files = Object.fromEntries(names.map((name, at) => [`${at}.sb3`, game(name)]));
  const owners = [{ file: '4.sb3', names: ['Con?  2'] }];
  const out = classFiles(marksOf(files, { owners }, undefined, '<script>\u0001\ud800'));

  test('is no formula in grades.csv', () => {
    expect(cellsOf(out.get('grades.csv')).map(([name]) => name)).toEqual([
      'Student',
      "'=1+1",
      '<b>Al</b>',
      '../x',
      'CON',
      'Con?  2',
      "'@cmd",
    ]);
  });

  test('is no markup in any page', () => {
    for (const [name, page] of out) if (name.endsWith('.html')) expect(page).not.toMatch(/<b>Al|<script/);
    expect(out.get('index.html')).toContain('&lt;b&gt;Al&lt;/b&gt;');
  });

  test('leaves the JUnit report well formed', () => {
    const xml = new DOMParser({ onError: onErrorStopParsing }).parseFromString(out.get('junit.xml'), 'text/xml');
    expect(xml.getElementsByTagName('testsuite')[1].getAttribute('name')).toBe('<b>Al</b>');
    expect([...xml.getElementsByTagName('failure')].map((each) => each.textContent)).toEqual(
      Array(6).fill('Not yet: <script>'),
    );
  });

  test('is no path', () => {
    expect([...out.keys()].slice(4)).toEqual(
      ['_1_1', '_b_Al_b_', '_x', 'CON_', 'Con_  2', '_cmd'].map((stem) => `feedback/${stem}.html`),
    );
  });
});
