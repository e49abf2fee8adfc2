import { expect, test } from 'vitest';
import { parseRubric } from '../../src/grader/index.ts';
import { render } from '../../src/messages/index.ts';
import { game, intakeOf, studentsIn, zipOf } from './classes.ts';

const MEGABYTE = 2 ** 20;
const problems = (files) => studentsIn(files).map(({ attempts: [{ problem }] }) => problem && render(problem));

/** A zip whose directory gives these files these sizes. Nothing that large is ever made. */
function claiming(sizes: Record<string, number>, others = {}) {
  const zip = Buffer.from(zipOf({ ...others, ...Object.fromEntries(Object.keys(sizes).map((name) => [name, 'x'])) }));
  for (const [name, size] of Object.entries(sizes)) {
    const entry = zip.lastIndexOf(name) - 46;
    zip.writeUInt16LE(8, entry + 10);
    zip.writeUInt32LE(size, entry + 24);
  }
  return new Uint8Array(zip);
}

test('a download that unpacks to far more than its size is refused, with the limit', () => {
  const zip = claiming({ 'a.sb3': 90 * MEGABYTE, 'b.sb3': 90 * MEGABYTE, 'c.sb3': 90 * MEGABYTE });
  expect(problems({ 'class.zip': zip })).toEqual([expect.stringContaining('unpacks to more than 250 MB')]);
});

test('one student’s huge file or zip costs only their row, and a film is left out unopened', () => {
  const others = { 'ada.zip': claiming({ 'inner.zip': 3000 * MEGABYTE }), 'bo.zip': zipOf({ 'bo.sb3': game() }) };
  const files = { 'class.zip': claiming({ 'cy.sb3': 900 * MEGABYTE, 'film.mp4': 900 * MEGABYTE }, others) };
  expect(problems(files)).toEqual([expect.stringContaining('250 MB'), undefined, expect.stringContaining('100 MB')]);
  expect(intakeOf(files).leftOut).toEqual(['class.zip/film.mp4']);
});

test('a project that unpacks to too much is refused as a project', () => {
  const zip = claiming({ 'project.json': 3000 * MEGABYTE });
  expect(problems({ 'ada.sb3': zip })).toEqual([expect.stringMatching(/^(?!.*download).*250 MB/)]);
});

test('a download of too many files is refused before any is listed', () => {
  const end64 = Buffer.alloc(56 + 20);
  end64.writeBigUInt64LE(100_001n, 32);
  end64.writeUInt32LE(0x07064b50, 56);
  end64.write('PK');
  const zip = new Uint8Array([...end64, ...zipOf({})]);
  expect(problems({ 'class.zip': zip })).toEqual([expect.stringContaining('more than 100,000 files')]);
});

test('a rubric whose aliases multiply or hold themselves, or that is nested without end, is refused', () => {
  const tenOf = (level) => `a${level + 1}: &a${level + 1} [${Array(10).fill(`*a${level}`).join()}]`;
  const laughs = ['a0: &a0 [ha]', ...Array.from({ length: 12 }, (_, level) => tenOf(level))].join('\n');
  expect(() => parseRubric(laughs)).toThrow('limit of 100');
  expect(() => parseRubric('['.repeat(5000) + ']'.repeat(5000))).toThrow('nested too deeply');
  expect(() => parseRubric(`items:\n  ${'- '.repeat(20_000)}a\ntitle: Deep`)).toThrow(/line 3.*nested too deeply/);
  expect(() => parseRubric('title: Loop\nitems: &all [*all]')).toThrow(/line 2.*alias \*all/);
});
