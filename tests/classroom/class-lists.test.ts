import { expect, test } from 'vitest';
import { classListOf, parseClassList, readGradebook } from '../../src/classroom/index.ts';

const namesIn = (text) => parseClassList(text).map(({ name }) => name);

test.each([
  ['typed', '- Jane Doe\r\n\r\n2. Zoë\u00a0Müller \nJane Doe'],
  ['from a mail program', 'Jane Doe <jane@school.example>\nZoë Müller <zoe@school.example>'],
  ['pasted with other columns', '17\tJane\tDoe\tjane@school.example\n18\tZoë\tMüller\t'],
  ['a CSV without headings', 'Jane Doe,jane@school.example\n"Zoë Müller",zoe@school.example'],
  ['a CSV under a title', 'Class 7B,,\nEmail,Last name,First name,Form\nj@s.example,Doe,Jane,7B\n,Müller,Zoë,7B'],
  ['a CSV with a semicolon in a cell', 'Name,Notes\nJane Doe,reads; writes\nZoë Müller,'],
  ['a CSV with a line break in a cell', 'Name,Address\r\nJane Doe,"1 High St\r\nLeeds"\r\nZoë Müller,'],
  ['a German CSV', 'sep=;\nNr.;Name;Vorname\n1;Doe;Jane\n2;Müller;Zoë\n;;'],
  ['Canvas’s export', 'Student,ID,Section\n    Points Possible,,\nJane Doe,4821,7B\nZoë Müller,4822,7B'],
])('a class list is read when it is %s', (_, text) => {
  expect(namesIn(text)).toEqual(['Jane Doe', 'Zoë Müller']);
});

test('commas and quotation marks in a name stay', () => {
  expect(namesIn('Name\nDoe, Jane\n"Bo" Poe\n=1+1')).toEqual(['Doe, Jane', '"Bo" Poe', '=1+1']);
});

test('a student with several lines in a grade book is listed once', () => {
  const book = readGradebook(Buffer.from(`Student,ID,Section,Maze\n${'"Doe, Jane",4821,7B,\n'.repeat(3)}`));
  expect(classListOf(book)).toEqual([{ id: 'canvas:4821', name: 'Doe, Jane' }]);
});

test('a line of a million letters is read as one name', () => {
  expect(parseClassList(`${'a'.repeat(1e6)} a@example.org`)).toEqual([{ name: 'a'.repeat(1e6) }]);
});
