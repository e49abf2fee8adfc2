import { Hono } from 'hono';
import * as z from 'zod';
import { refusal, type Pass } from '../../studio-protocol/index.ts';
import { isCode } from '../secrets.ts';
import type { Locker } from '../storage/locker.ts';
import type { Studio } from '../studio.ts';
import { addressOf, fileAnswer, jsonIn, Rate, uploadIn, type Served } from './requests.ts';

function passOf({ id, record }: Locker): Pass {
  return { id, token: `${id}.${record.token}` };
}

/** What the student link alone allows. */
export function doorRoutes(studio: Studio): Hono<Served> {
  const { coursework, limits } = studio;
  const [joins, wrongCodes] = [new Rate(limits.joinsAMinute), new Rate(limits.wrongCodesAMinute)];
  return new Hono<Served>()
    .get('/brief', (c) => c.json(coursework.brief))
    .get('/starter', () => fileAnswer(coursework.starter))
    .post('/join', async (c) => {
      await joins.count(addressOf(c));
      const { name } = await jsonIn(c, z.object({ name: z.string() }));
      return c.json(passOf(await studio.join(name)));
    })
    .post('/sign-in', async (c) => {
      // Counted before it is looked at, or a guesser could go on and wait for the one answer that differs.
      await wrongCodes.count(addressOf(c));
      const { code } = await jsonIn(c, z.object({ code: z.string().max(40) }));
      const locker = studio.lockers.find(({ record }) => isCode(code, record.code));
      if (!locker) throw refusal('wrong-code');
      await wrongCodes.takeBack(addressOf(c));
      return c.json(passOf(locker));
    })
    .post('/join-and-hand-in', async (c) => {
      const at = studio.now();
      studio.checkOpen(at);
      await joins.count(addressOf(c));
      const locker = await studio.join(c.req.query('name') ?? '');
      try {
        const { name, code } = locker.record;
        return c.json({ name, code, receipt: await studio.handIn(locker, uploadIn(c), at) });
      } catch (error) {
        await studio.erase(locker);
        throw error;
      }
    });
}
