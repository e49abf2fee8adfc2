import { Hono } from 'hono';
import * as z from 'zod';
import { parseDecisions, type Decisions } from '../../classroom/index.ts';
import { MEGABYTE } from '../../project/index.ts';
import {
  checkedName,
  refusal,
  SECRET_HEADER,
  type Enrolled,
  type KeptDecisions,
  type Roll,
  type StudentChange,
  type StudioChange,
  type TeacherBrief,
  type Work,
} from '../../studio-protocol/index.ts';
import { isSecret, newCode, newSecret, quickDigest } from '../secrets.ts';
import type { Locker } from '../storage/locker.ts';
import type { Studio } from '../studio.ts';
import { checked, fileAnswer, jsonIn, type Served } from './requests.ts';
import { memberOf } from './student.ts';

const MOST_DECISION_BYTES = 20 * MEGABYTE;

const due = z.int().min(0).max(Date.UTC(10_000, 0)).nullable().optional();
const studioChange: z.ZodType<StudioChange> = z.strictObject({ due, isReturned: z.boolean().optional() });
const studentChange: z.ZodType<StudentChange> = z.strictObject({
  name: z.string().optional(),
  due,
  stuck: z.null().optional(),
  exhibited: z.string().nullable().optional(),
});
const decisionsChange = z.object({ version: z.string(), decisions: z.looseObject({}) });

type Applied<Change> = { [Key in keyof Change]: Exclude<Change[Key], null> };

function withoutNulls<Change extends object>(change: Change): Applied<Change> {
  return Object.fromEntries(Object.entries(change).map(([key, value]) => [key, value ?? undefined])) as Applied<Change>;
}

function versionOfWork({ attempts, outcome, matches }: Work): string {
  const files = attempts.map(({ file, sender, print, problem }) => [file, sender?.name, Boolean(print ?? problem)]);
  return quickDigest(JSON.stringify([files, Boolean(outcome), matches.map(({ file }) => file)]));
}

function versionOf(decisions: Decisions): string {
  return quickDigest(JSON.stringify(decisions));
}

function enrolledOf(studio: Studio, locker: Locker): Enrolled {
  const versions = {
    'handed-in': versionOfWork(studio.marking.workOf(locker, 'handed-in')),
    draft: versionOfWork(studio.marking.workOf(locker, 'draft')),
  };
  return { ...memberOf(studio, locker), exhibited: locker.record.exhibited, versions };
}

function rollOf(studio: Studio): Roll {
  const { due, isReturned } = studio.folder.settings.value;
  return {
    now: studio.now(),
    due,
    isReturned,
    isFull: studio.isFull,
    decisionsVersion: versionOf(studio.folder.decisions.value),
    students: studio.lockers.map((locker) => enrolledOf(studio, locker)),
  };
}

export function teacherRoutes(studio: Studio, studentUrl: string): Hono<Served> {
  const { coursework, marking } = studio;
  const { settings, decisions } = studio.folder;
  const { brief, task, solutions } = coursework;
  const keptDecisions = (): KeptDecisions => ({ version: versionOf(decisions.value), decisions: decisions.value });
  return new Hono<Served>()
    .use(async (c, next) => {
      if (!isSecret(c.req.header(SECRET_HEADER), settings.value.teacherSecret)) throw refusal('not-teacher');
      await next();
    })
    .get('/brief', (c) =>
      c.json({ ...brief, grading: task, solutionCount: solutions.length, studentUrl } satisfies TeacherBrief),
    )
    .get('/solutions/:index', (c) => {
      const solution = solutions[Number(c.req.param('index'))];
      if (!solution) throw refusal('not-found');
      return fileAnswer(solution);
    })
    .get('/roll', (c) => {
      marking.noteWatching();
      return c.json(rollOf(studio));
    })
    .patch('/settings', async (c) => {
      const change = withoutNulls(await jsonIn(c, studioChange));
      await settings.change((now) => ({ ...now, ...change }));
      return c.json({});
    })
    .get('/decisions', (c) => c.json(keptDecisions()))
    .put('/decisions', async (c) => {
      const sent = await jsonIn(c, decisionsChange, MOST_DECISION_BYTES);
      const next = parseDecisions(JSON.stringify(sent.decisions), task.id);
      await decisions.change((now) => {
        if (versionOf(now) !== sent.version) throw refusal('changed-elsewhere');
        return next;
      });
      marking.wake();
      return c.json({ version: versionOf(next) });
    })
    .patch('/students/:id', async (c) => {
      const locker = studio.lockerOf(c.req.param('id'));
      const change = withoutNulls(await jsonIn(c, studentChange));
      const { name, exhibited } = change;
      if (exhibited !== undefined && !locker.receipts.some(({ file }) => file === exhibited))
        throw refusal('not-found');
      await locker.change(name === undefined ? change : { ...change, name: checkedName(name) });
      return c.json({});
    })
    .post('/students/:id/new-code', async (c) => {
      await studio.lockerOf(c.req.param('id')).change({ code: newCode(), token: newSecret() });
      return c.json({});
    })
    .delete('/students/:id', async (c) => {
      await studio.erase(studio.lockerOf(c.req.param('id')));
      return c.json({});
    })
    .get('/students/:id/work/:kind', (c) => {
      const kind = checked(c.req.param('kind'), z.enum(['handed-in', 'draft']));
      const work = marking.workOf(studio.lockerOf(c.req.param('id')), kind);
      return c.json({ version: versionOfWork(work), work });
    })
    .get('/files/:file', async (c) => {
      const file = c.req.param('file');
      for (const locker of studio.lockers) {
        if (locker.receipts.some((receipt) => receipt.file === file)) return fileAnswer(await locker.readHandIn(file));
        if (marking.workOf(locker, 'draft').attempts[0]?.file === file)
          return fileAnswer(await locker.read('graded-draft.sb3'));
      }
      throw refusal('not-found');
    });
}
