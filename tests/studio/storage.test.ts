import { cpSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { studentsOf, submissionOf, withComment, withOverride } from '../../src/classroom/index.ts';
import { findSubmissions } from '../../src/cli/grading/submissions.ts';
import { sitesOf } from '../../src/studio/addresses.ts';
import { game, none } from '../classroom/classes.ts';
import { coursework, HOUR, neverGraded, newFolder, NOON, runStudio, subjectOf } from './running.ts';

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .toSorted((a, b) => String(a).localeCompare(String(b)));
}

async function spyOnFlushing() {
  const file = await open(import.meta.filename);
  const spy = vi.spyOn(Object.getPrototypeOf(file), 'sync');
  onTestFinished(() => spy.mockRestore());
  await file.close();
  return spy;
}

test('every attempt is a plain file, and a copy of the folder is read with its times and without its drafts', async () => {
  const studio = await runStudio();
  const ada = await studio.join('Ada');
  const first = await ada.handIn(game('Someone else', 1));
  studio.clock.now += HOUR;
  const second = await ada.handIn(game(undefined, 2));
  await (await studio.join('Bo')).saveDraft(game('Bo'));
  await studio.graded(ada);
  await studio.close();

  const path = join(`Ada (studio ${ada.id})`, `2027-01-15T12.00.00.000Z-${ada.id}.sb3`);
  expect(new Uint8Array(readFileSync(join(studio.folder, path)))).toEqual(game('Someone else', 1));
  expect(statSync(join(studio.folder, path)).mtimeMs).toBe(NOON);
  const copy = newFolder();
  cpSync(studio.folder, copy, { recursive: true });
  utimesSync(join(copy, path), new Date('2030'), new Date('2030'));
  const { handIns, leftOut } = findSubmissions([copy]);
  expect(leftOut).toEqual([]);
  expect(studentsOf(handIns.map(submissionOf), none)).toMatchObject([
    { name: 'Ada', attempts: [second, first].map(({ at, digest }) => ({ digest, time: { at, source: 'studio' } })) },
  ]);
});

test('links, codes, deadlines, decisions and marks outlast a restart', async () => {
  const before = await runStudio({ due: NOON + HOUR });
  const { folder } = before;
  const ada = await before.join('Ada');
  const receipt = await ada.handIn();
  await ada.saveDraft(game('Ada', 7));
  await before.graded(ada);
  await before.decide((now) => withOverride(now, subjectOf(ada, receipt), 'fun', { verdict: 'pass', reason: '' }));
  await before.set({ due: NOON + 2 * HOUR, isReturned: true });
  await ada.change({ name: 'Ada L.', due: NOON + 3 * HOUR, exhibited: receipt.file });
  const standing = await ada.standing();
  await expect(runStudio({ folder })).rejects.toThrow('already running');
  await before.close();

  const after = await runStudio({ folder, due: NOON + HOUR, grade: () => Promise.reject(new Error('graded again')) });
  expect([after.studentUrl, after.teacherUrl, after.due]).toEqual([
    before.studentUrl,
    before.teacherUrl,
    NOON + 2 * HOUR,
  ]);
  await expect.poll(() => ada.standing()).toEqual(standing);
  expect(standing.marks.version).toBeDefined();
  expect(await ada.client.file('me/draft')).toEqual(game('Ada', 7));
  await after.close();
  expect((await runStudio({ folder, due: NOON + 5 * HOUR })).due).toBe(NOON + 5 * HOUR);
});

test('a folder of version 1 opens, and one that is newer, damaged or another assignment’s is left alone', async () => {
  const folder = newFolder();
  cpSync(join(import.meta.dirname, '../fixtures/studio/version-1'), join(folder, '.studio'), { recursive: true });
  const studio = await runStudio({ folder });
  expect(studio.teacherUrl).toMatch(/\/k7m2xq9p\/teacher\.html#studio\/0123456789abcdef0123456789abcdef$/);
  expect(await (await studio.signIn('B2C3-D4F5')).standing()).toMatchObject({
    name: 'Ada',
    due: NOON + HOUR,
    stuck: { words: 'The bowl' },
  });
  await studio.close();

  const other = { ...coursework, task: { ...coursework.task, id: 'other' } };
  await expect(runStudio({ folder, coursework: other })).rejects.toThrow('is the studio of "warm-up"');
  for (const file of ['students/k3f9xq2b/student.json', 'studio.json'].map((name) => join(folder, '.studio', name))) {
    const withNoDate = JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), due: 1e308 });
    for (const [text, reason] of [
      [withNoDate, 'is damaged'],
      ['{ "version": 2 }', 'was written by a newer'],
      ['{ "vers', 'is damaged'],
    ]) {
      writeFileSync(file, text);
      await expect(runStudio({ folder })).rejects.toThrow(`${file} ${reason}`);
      expect(readFileSync(file, 'utf8')).toBe(text);
    }
  }
});

test('a receipt waits until the file, and then its name, are flushed', async () => {
  const studio = await runStudio({ grade: neverGraded });
  const ada = await studio.join('Ada');
  const flushes = [];
  (await spyOnFlushing()).mockImplementation(async function () {
    const isFile = (await this.stat()).isFile();
    flushes.push([isFile ? 'file' : 'folder', filesIn(studio.folder).some((path) => path.endsWith('.sb3'))]);
  });
  await ada.handIn();
  expect(flushes).toEqual([
    ['file', false],
    ['folder', false],
    ['folder', true],
  ]);
});

test('a full disk is a clear refusal that spoils nothing, and the studio goes on when there is room', async () => {
  const studio = await runStudio({ grade: neverGraded });
  const ada = await studio.join('Ada');
  await ada.saveDraft(game('Ada', 1));
  const before = filesIn(studio.folder);
  const flushing = (await spyOnFlushing()).mockRejectedValue(Object.assign(new Error('no space'), { code: 'ENOSPC' }));
  for (const write of [
    () => ada.handIn(),
    () => ada.saveDraft(game('Ada', 2), 1),
    () => studio.join('Bo'),
    () => studio.set({ due: 1 }),
  ]) {
    await expect(write()).rejects.toMatchObject({ status: 507, message: expect.stringContaining('disk is full') });
  }
  expect(filesIn(studio.folder)).toEqual(before);
  expect(await ada.client.file('me/draft')).toEqual(game('Ada', 1));
  expect(await studio.roll()).toMatchObject({ isFull: true, students: [{ receipts: [] }] });

  flushing.mockRestore();
  await ada.handIn();
  expect((await studio.roll()).isFull).toBe(false);
});

test('erasing a student leaves no trace of them, and all of the others', async () => {
  const studio = await runStudio();
  const [ada, bo] = [await studio.join('Ada Lovelace'), await studio.join('Bo')];
  for (const [student, words] of [
    [ada, 'For Lovelace'],
    [bo, 'For Bo'],
  ]) {
    const subject = subjectOf(student, await student.handIn());
    await student.saveDraft(game());
    await studio.graded(student);
    await studio.decide((now) =>
      withOverride(withComment({ ...now, chosen: [...now.chosen, subject.file] }, subject, words), subject, 'fun', {
        verdict: 'fail',
        reason: words,
      }),
    );
  }
  await studio.teacher.ask('DELETE', `teacher/students/${ada.id}`);
  await expect(ada.handIn()).rejects.toThrow('not signed in');
  expect((await bo.standing()).receipts).toHaveLength(1);
  await studio.close();
  const left = filesIn(studio.folder).filter((path) => !path.includes('incoming'));
  const everything = left.map((path) => path + readFileSync(join(studio.folder, path), 'latin1')).join();
  expect(everything).not.toMatch(new RegExp(`Lovelace|${ada.id}`));
  expect(everything).toContain('For Bo');
});

test('students are given an address of a real network, and the teacher one that stays on the computer', () => {
  const on = (address, family = 'IPv4') => [{ address, family, internal: address.startsWith('127.') }];
  const interfaces = {
    lo: on('127.0.0.1'),
    docker0: on('172.17.0.1'),
    eth1: on('169.254.3.4'),
    eth0: on('fe80::1', 'IPv6'),
    wlan0: on('192.168.1.20'),
  };
  expect(sitesOf('0.0.0.0', 80, interfaces)).toEqual({
    shared: ['http://192.168.1.20:80/', 'http://172.17.0.1:80/'],
    own: 'http://127.0.0.1:80/',
  });
  expect(sitesOf('::1', 80, interfaces)).toEqual({ shared: ['http://[::1]:80/'], own: 'http://[::1]:80/' });
  expect(sitesOf('0.0.0.0', 80, {}).shared).toEqual(['http://127.0.0.1:80/']);
});
