import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import {
  digestOf,
  parseClassList,
  studentsOf,
  submissionOf,
  withComment,
  withOverride,
} from '../../src/classroom/index.ts';
import { findSubmissions } from '../../src/cli/grading/submissions.ts';
import { SECRET_HEADER } from '../../src/studio-protocol/index.ts';
import { game, none, zipOf } from '../classroom/classes.ts';
import { HOUR, NOON, play, runStudio, subjectOf } from './running.ts';

test('hand-ins are taken up to the deadline by the studio’s clock, and drafts after it too', async () => {
  const studio = await runStudio({ due: NOON + HOUR });
  const ada = await studio.join('Ada');
  await ada.handIn(game('Ada', 1));
  studio.clock.now = NOON + HOUR;
  const last = await ada.handIn(game('Ada', 2));
  expect(last).toMatchObject({ at: NOON + HOUR, digest: digestOf(game('Ada', 2)) });

  studio.clock.now++;
  await expect(ada.handIn(game('Ada', 3))).rejects.toThrow('The studio closed on');
  await expect(studio.door.ask('POST', 'join-and-hand-in?name=Bo', game())).rejects.toThrow('The studio closed on');
  await ada.saveDraft(game('Ada', 3));
  expect((await studio.roll()).students).toMatchObject([{ receipts: [{ at: NOON }, last] }]);
  expect((await studio.graded(ada)).attempts[0].file).toBe(last.file);
});

test('more time is one student’s alone, and never less than the class has', async () => {
  const studio = await runStudio({ due: NOON - HOUR });
  const [ada, bo] = [await studio.join('Ada'), await studio.join('Bo')];
  await ada.change({ due: NOON + HOUR });
  await ada.handIn();
  await expect(bo.handIn()).rejects.toThrow('closed');
  await studio.set({ due: NOON + 2 * HOUR });
  expect([(await ada.standing()).due, (await bo.standing()).due]).toEqual([NOON + 2 * HOUR, NOON + 2 * HOUR]);
  await studio.set({ due: null });
  studio.clock.now += 9 * HOUR;
  await Promise.all([ada.handIn(), bo.handIn()]);
});

test('an upload that began in time counts, and one that is broken off leaves nothing', async () => {
  let readings = 0;
  let now = NOON;
  const studio = await runStudio({ due: NOON, now: () => (readings++, now) });
  const ada = await studio.join('Ada');
  const begin = async () => {
    const before = readings;
    const upload = request(`${studio.studentUrl}api/me/hand-ins`, {
      method: 'POST',
      headers: { [SECRET_HEADER]: ada.token },
    });
    upload.write(game().slice(0, 100));
    await expect.poll(() => readings).toBeGreaterThan(before);
    return upload;
  };
  (await begin()).on('error', () => {}).destroy();
  const slow = await begin();
  now += 30_000;
  const [response] = await once(slow.end(game().slice(100)), 'response');
  expect(response.statusCode).toBe(200);
  expect((await ada.standing()).receipts).toMatchObject([{ at: NOON, size: game().length }]);
});

test('typing a classmate’s name makes a second student, also against a class list', async () => {
  const studio = await runStudio();
  await (await studio.join('Ada Lovelace')).handIn(game('Ada Lovelace', 1));
  await (await studio.join('lovelace ada')).handIn(game('Ada Lovelace', 2));
  await (await studio.join('bo')).handIn();
  expect((await studio.roll()).students.map(({ receipts }) => receipts.length)).toEqual([1, 1, 1]);

  const submissions = findSubmissions([studio.folder]).handIns.map(submissionOf);
  const students = studentsOf(submissions, { ...none, classList: parseClassList('Ada Lovelace\nBo Poe') });
  expect(students.map(({ name, isListed, attempts }) => [name, isListed, attempts.length])).toEqual([
    ['Ada Lovelace', false, 1],
    ['Bo Poe', true, 1],
    ['lovelace ada', false, 1],
    ['Ada Lovelace', true, 0],
  ]);
});

test('a page that has not seen the latest draft cannot replace it, unless it wrote it', async () => {
  const ada = await (await runStudio()).join('Ada');
  await ada.saveDraft(game('Ada', 1), 0, 'school');
  expect(await ada.saveDraft(game('Ada', 2), 0, 'school')).toEqual({ revision: 2 });
  await expect(ada.saveDraft(game('Ada', 3), 1, 'home')).rejects.toMatchObject({ status: 409 });
  expect(await ada.client.file('me/draft')).toEqual(game('Ada', 2));
  await ada.saveDraft(game('Ada', 3), 2, 'home');
  expect(await ada.client.file('me/draft')).toEqual(game('Ada', 3));
});

test('a draft is graded for the teacher who is looking, and its replay gets the file that was played', async () => {
  const studio = await runStudio();
  const ada = await studio.join('Ada');
  await ada.saveDraft(game('Ada', 1));
  await studio.roll();
  const { attempts } = await studio.graded(ada, 'draft');
  await ada.saveDraft(game('Ada', 2), 1);
  await studio.roll();
  expect(await studio.teacher.file(`teacher/files/${attempts[0].file}`)).toEqual(game('Ada', 1));

  await ada.client.ask('PUT', 'me/stuck', { words: 'The bowl' });
  expect((await studio.roll()).students[0].stuck).toEqual({ at: NOON, words: 'The bowl' });
  await expect
    .poll(async () => (await studio.workOf(ada, 'draft')).attempts[0].digest, { timeout: 40_000 })
    .toBe(digestOf(game('Ada', 2)));
  expect(await studio.workOf(ada)).toEqual({ attempts: [], matches: [] });
});

test('marks are shown once they are returned and final, for the attempt that counts', async () => {
  const studio = await runStudio();
  const ada = await studio.join('Ada');
  const first = await ada.handIn(game('Ada', 1));
  const points = (await studio.graded(ada)).outcome.report.points + 2;
  const subject = subjectOf(ada, first);
  await studio.decide((now) =>
    withComment(withOverride(now, subject, 'fun', { verdict: 'pass', reason: 'Ha!' }), subject, 'Good'),
  );
  const marks = () => ada.client.ask('GET', 'me/marks');
  await expect(marks()).rejects.toMatchObject({ status: 404 });

  await studio.set({ isReturned: true });
  expect(await marks()).toMatchObject({ receipt: first, points, possible: 5, comment: 'Good' });
  await ada.handIn(game('Ada', 2));
  await studio.graded(ada);
  expect((await ada.standing()).marks).toEqual({});
  await studio.decide((now) => ({ ...now, chosen: [first.file] }));
  await studio.graded(ada);
  expect(await marks()).toMatchObject({ receipt: first, points });
});

test('a tab that has not seen the latest decisions cannot replace them', async () => {
  const { teacher, decide } = await runStudio();
  const stale = await teacher.ask('GET', 'teacher/decisions');
  await decide((now) => ({ ...now, chosen: ['x'] }));
  await expect(teacher.ask('PUT', 'teacher/decisions', stale)).rejects.toMatchObject({ status: 409 });
});

test('hand-ins are taken while a game is being graded, and a game that fails costs only its own row', async () => {
  let fail;
  const grade = (job) => (fail ? play(job) : new Promise((_, reject) => (fail = reject)));
  const studio = await runStudio({ grade });
  const [ada, bo, cy] = [await studio.join('Ada'), await studio.join('Bo'), await studio.join('Cy')];
  await ada.handIn();
  await expect.poll(() => fail).toBeDefined();
  await cy.handIn(zipOf({ 'project.json': 'not JSON' }));
  await bo.handIn();
  fail(new Error('broken'));
  expect((await studio.graded(bo)).outcome).toHaveProperty('report');
  expect((await studio.graded(ada)).outcome).toHaveProperty('problem');
  expect((await studio.workOf(cy)).attempts[0]).toHaveProperty('problem');
});
