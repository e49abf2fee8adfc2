import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { classFiles, parseDecisions, WHOLE_MARK, withOverride } from '../../src/classroom/index.ts';
import { game, marksOf, none, task } from './classes.ts';

const VERDICTS = ['review', 'pass', 'pass'];
const rowIn = (files, decisions) => marksOf(files, decisions, VERDICTS).rows[0];
const files = { 'ada.sb3': game('Ada') };
const decided = withOverride(none, rowIn(files).subject, 'fun', { verdict: 'pass', reason: 'It is.' });

test('an override makes a mark final, and can be taken back', () => {
  expect(rowIn(files)).toMatchObject({ points: 3, pending: 2, isFinal: false });
  expect(rowIn(files, decided)).toMatchObject({ points: 5, pending: 0, isFinal: true });
  expect(rowIn(files, withOverride(decided, rowIn(files).subject, 'fun'))).toMatchObject({ points: 3, pending: 2 });
});

test('an override holds wherever the class is kept, and under the class list’s name for the student', () => {
  const row = rowIn({ 'downloads/7b/ada.sb3': game('Ada') }, { ...decided, classList: [{ name: 'Ada Byron' }] });
  expect(row).toMatchObject({ name: 'Ada Byron', points: 5, isFinal: true });
});

test('an override is flagged when the student’s file has changed', () => {
  const row = rowIn({ 'ada v2.sb3': game('Ada', 20) }, decided);
  expect(row).toMatchObject({ points: 5, isFinal: false });
  expect(row.cells[0].isStale).toBe(true);
});

test('version 1 of the file is read, and anything else is refused with its cause', () => {
  const text = readFileSync('tests/fixtures/class/changes-1.json', 'utf8');
  const row = rowIn({ 'game.sb3': game() }, parseDecisions(text, 'warm-up'));
  expect(row).toMatchObject({ name: 'Ada Byron', points: 3.5, comment: 'Nice colours' });
  expect(() => parseDecisions(text, 'maze')).toThrow('"warm-up", not "maze"');
  expect(() => parseDecisions('{"version": 2}', 'warm-up')).toThrow('newer');
  expect(() => parseDecisions(text.replace('0.5', '"half"'), 'warm-up')).toThrow('"overrides.0.points"');
  expect(() => parseDecisions(text.slice(9), 'warm-up')).toThrow('damaged');
});

test('items that the rubric marks so are matters of taste', () => {
  expect(task.items.map(({ isTaste }) => isTaste)).toEqual([false, false, true]);
});

test('a file that the grader cannot play can be marked by hand', () => {
  const [broken, byHand] = [{ 'bo.sb3': 'oops' }, { ...none, byHand: ['bo.sb3'] }];
  expect(rowIn(broken).status).toBe('unreadable');
  const row = rowIn(broken, byHand);
  expect(row).toMatchObject({ status: 'graded', points: 0, pending: 5, isFinal: false });
  const marked = task.items.reduce((now, { id }) => withOverride(now, row.subject, id, { verdict: 'pass' }), byHand);
  expect(rowIn(broken, marked)).toMatchObject({ points: 5, pending: 0, isFinal: true });
});

test('a whole mark stands in for the items’ sum, in every export, and is flagged when the file changes', () => {
  const late = withOverride(none, rowIn(files).subject, WHOLE_MARK, { verdict: 'pass', points: 1.5, reason: 'Late.' });
  expect(rowIn(files, late)).toMatchObject({ points: 1.5, pending: 0, isFinal: true });
  const out = classFiles(marksOf(files, late, VERDICTS));
  for (const name of ['grades.csv', 'feedback/Ada.html']) expect(out.get(name)).toContain('add up to 3. Late.');
  expect(JSON.parse(out.get('results.json')).submissions).toMatchObject([{ points: 1.5, override: { was: 3 } }]);
  expect(rowIn({ 'ada.sb3': game('Ada', 20) }, late)).toMatchObject({ points: 1.5, isFinal: false });
});

test('under a whole mark, the feedback promises no review, unless the file has changed since', () => {
  const late = withOverride(none, rowIn(files).subject, WHOLE_MARK, { verdict: 'pass', points: 1.5, reason: 'Late.' });
  const feedback = (handedIn, decisions) => classFiles(marksOf(handedIn, decisions, VERDICTS)).get('feedback/Ada.html');
  expect(feedback(files, none)).toContain('To be reviewed');
  expect(feedback(files, late)).toContain('In the whole mark');
  expect(feedback(files, late)).not.toMatch(/To be reviewed|\?\/2/);
  expect(feedback({ 'ada.sb3': game('Ada', 20) }, late)).toContain('To be reviewed');
});
