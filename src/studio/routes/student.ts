import { Hono } from 'hono';
import * as z from 'zod';
import { refusal, SECRET_HEADER, type Exhibit, type Member, type Standing } from '../../studio-protocol/index.ts';
import { isSecret, quickDigest } from '../secrets.ts';
import type { Locker } from '../storage/locker.ts';
import type { Studio } from '../studio.ts';
import { checked, fileAnswer, jsonIn, Rate, uploadIn, type Served } from './requests.ts';

interface SignedIn extends Served {
  Variables: { locker: Locker };
}

const draftQuery = z.object({ after: z.coerce.number().int(), writer: z.string().min(1).max(40) });

export function memberOf(studio: Studio, locker: Locker): Member {
  const { id, receipts } = locker;
  const { name, code, draft, stuck } = locker.record;
  return {
    id,
    name,
    code,
    due: studio.dueFor(locker),
    draft: draft && { revision: draft.revision, at: draft.at },
    receipts,
    stuck,
  };
}

function exhibitors(studio: Studio): Locker[] {
  return studio.lockers.filter(({ record }) => record.exhibited !== undefined);
}

function standingOf(studio: Studio, locker: Locker): Standing {
  const marks = studio.marksOf(locker);
  const isExpected = studio.folder.settings.value.isReturned && locker.receipts.length > 0;
  const gallery = exhibitors(studio).map(({ id, record }) => [id, record.name]);
  return {
    ...memberOf(studio, locker),
    now: studio.now(),
    marks: isExpected ? { version: marks && quickDigest(JSON.stringify(marks)) } : undefined,
    gallery: gallery.length > 0 ? quickDigest(JSON.stringify(gallery)) : '',
  };
}

function exhibitOf({ marking }: Studio, locker: Locker): Exhibit {
  const { attempts, outcome } = marking.workOf(locker, 'handed-in');
  const isGraded = attempts[0]?.file === locker.record.exhibited && outcome && 'report' in outcome;
  return { id: locker.id, name: locker.record.name, cover: isGraded ? outcome.cover : undefined };
}

/** The token says whose work it is. No route here takes a student's id, but for the gallery's. */
export function studentRoutes(studio: Studio): Hono<SignedIn> {
  const { limits } = studio;
  const requests = new Rate(limits.requestsAMinute);
  const [handIns, drafts] = [new Rate(limits.handInsAMinute), new Rate(limits.draftsAMinute)];
  const stuck = z.object({ words: z.string().max(limits.stuckLetters) });
  return new Hono<SignedIn>()
    .use(async (c, next) => {
      const [id = '', token] = c.req.header(SECRET_HEADER)?.split('.') ?? [];
      const locker = studio.folder.lockers.get(id);
      if (!locker || !isSecret(token, locker.record.token)) throw refusal('signed-out');
      await requests.count(id);
      c.set('locker', locker);
      await next();
    })
    .get('/', (c) => c.json(standingOf(studio, c.var.locker)))
    .get('/draft', async (c) => fileAnswer(await c.var.locker.read('draft.sb3')))
    .put('/draft', async (c) => {
      await drafts.count(c.var.locker.id);
      const { after, writer } = checked(c.req.query(), draftQuery);
      return c.json({ revision: await studio.saveDraft(c.var.locker, uploadIn(c), after, writer) });
    })
    .post('/hand-ins', async (c) => {
      const at = studio.now();
      await handIns.count(c.var.locker.id);
      return c.json(await studio.handIn(c.var.locker, uploadIn(c), at));
    })
    .get('/hand-ins/:file', async (c) => fileAnswer(await c.var.locker.readHandIn(c.req.param('file'))))
    .put('/stuck', async (c) => {
      const { words } = await jsonIn(c, stuck);
      await c.var.locker.change({ stuck: { at: c.var.locker.record.stuck?.at ?? studio.now(), words: words.trim() } });
      return c.json({});
    })
    .delete('/stuck', async (c) => {
      await c.var.locker.change({ stuck: undefined });
      return c.json({});
    })
    .get('/marks', (c) => {
      const marks = studio.marksOf(c.var.locker);
      if (!marks) throw refusal('not-found');
      return c.json(marks);
    })
    .get('/gallery', (c) => c.json(exhibitors(studio).map((locker) => exhibitOf(studio, locker))))
    .get('/gallery/:id', async (c) => {
      const locker = studio.lockerOf(c.req.param('id'));
      return fileAnswer(await locker.readHandIn(locker.record.exhibited));
    });
}
