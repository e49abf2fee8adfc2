import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { compareAll, gradeJob, submissionOf } from '../../src/classroom/index.ts';
import { LIMITS, StudioClient, TEACHER_HASH } from '../../src/studio-protocol/index.ts';
import { startStudio } from '../../src/studio/index.ts';
import { game, RUBRIC, task } from '../classroom/classes.ts';
import { media } from '../support/media.ts';

export const NOON = Date.UTC(2027, 0, 15, 12);
export const HOUR = 3_600_000;

export const coursework = {
  brief: { id: task.id, title: task.title, points: task.points, rubric: RUBRIC, tasks: { en: '# Warm-up' }, steps: [] },
  task,
  starter: game(undefined, 0),
  solutions: [game(undefined, 99)],
};

const files = {
  '/index.html': '<html lang="en">',
  '/assets/app.js': 'app',
  '/assets/sample-x.js': 'x',
  '/sw.js': 'sw',
};
const pages = new Map(Object.entries(files).map(([path, text]) => [path, async () => new TextEncoder().encode(text)]));

export function newFolder(): string {
  const parent = mkdtempSync(join(tmpdir(), 'blockstage-studio-'));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true, maxRetries: 5 }));
  return join(parent, 'class');
}

const reader = {
  read: async (bytes) => {
    const { print, problem } = submissionOf({ file: '', read: () => bytes });
    return { print, problem };
  },
  compare: async (...question) => compareAll(...question),
  end() {},
};

export const play = (job) => gradeJob(job, { media, readWords: async () => [], now: () => 0 });

export const neverGraded = () => new Promise(() => {});

/** A real server on loopback, whose workers are this thread and whose clock is `clock.now`. */
export async function runStudio({ folder = newFolder(), limits = {}, grade = play, ...options } = {}) {
  const clock = { now: NOON };
  const running = await startStudio({
    folder,
    coursework,
    pages,
    workers: { reader, startMarker: () => ({ grade, end() {} }), count: 1 },
    port: 0,
    limits: { ...LIMITS, ...limits },
    now: () => clock.now,
    ...options,
  });
  let closing;
  const close = () => (closing ??= running.close());
  onTestFinished(close);
  const { studentUrl, teacherUrl } = running;
  const secret = teacherUrl.split(TEACHER_HASH)[1];
  const [door, teacher] = [new StudioClient(studentUrl), new StudioClient(studentUrl, secret)];

  function studentWith({ id, token }) {
    const client = new StudioClient(studentUrl, token);
    return {
      id,
      token,
      client,
      standing: () => client.ask('GET', 'me'),
      handIn: (bytes = game()) => client.ask('POST', 'me/hand-ins', bytes),
      saveDraft: (bytes, after = 0, writer = 'one') =>
        client.ask('PUT', `me/draft?after=${after}&writer=${writer}`, bytes),
      change: (change) => teacher.ask('PATCH', `teacher/students/${id}`, change),
    };
  }
  const roll = () => teacher.ask('GET', 'teacher/roll');
  const workOf = async ({ id }, kind = 'handed-in') =>
    (await teacher.ask('GET', `teacher/students/${id}/work/${kind}`)).work;

  return {
    ...running,
    close,
    folder,
    clock,
    secret,
    door,
    teacher,
    roll,
    workOf,
    join: async (name) => studentWith(await door.ask('POST', 'join', { name })),
    signIn: async (code) => studentWith(await door.ask('POST', 'sign-in', { code })),
    set: (change) => teacher.ask('PATCH', 'teacher/settings', change),
    async graded(student, kind?) {
      await expect
        .poll(async () => (await workOf(student, kind)).outcome, { timeout: 40_000, interval: 10 })
        .toBeDefined();
      return workOf(student, kind);
    },
    decide: async (change) => {
      const { version, decisions } = await teacher.ask('GET', 'teacher/decisions');
      await teacher.ask('PUT', 'teacher/decisions', { version, decisions: change(decisions) });
    },
  };
}

/** What a teacher's decision about a hand-in names. */
export function subjectOf({ id }, { file, digest }) {
  return { student: `studio:${id}`, file, digest };
}
