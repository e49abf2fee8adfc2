import { Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { InputError } from '../../messages/index.ts';
import { refusal, Refusal } from '../../studio-protocol/index.ts';
import { isSecret } from '../secrets.ts';
import { codeOf } from '../storage/disk.ts';
import type { Studio } from '../studio.ts';
import { doorRoutes } from './door.ts';
import { pageRoutes, type Pages } from './pages.ts';
import { discardBody, type Served } from './requests.ts';
import { studentRoutes } from './student.ts';
import { teacherRoutes } from './teacher.ts';

const UNUSABLE = 422;

function refusalFor(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof InputError) return new Refusal(UNUSABLE, error.reason);
  if (codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT') return refusal('disk-full');
  // The sender went away in the middle of an upload.
  if (codeOf(error) === 'ECONNRESET') return refusal('bad-request');
  console.error(error);
  return refusal('fault');
}

/** Everything lies under the student link's key. */
export function appOf(studio: Studio, pages: Pages, studentUrl: string): Hono<Served> {
  return new Hono<Served>()
    .use(async (c, next) => {
      await next();
      c.header('X-Content-Type-Options', 'nosniff');
      c.header('Referrer-Policy', 'no-referrer');
      if (!c.res.headers.has('Cache-Control')) c.header('Cache-Control', 'no-store');
    })
    .use(async (c, next) => {
      const key = c.req.path.split('/')[1]?.toLowerCase();
      if (!isSecret(key, studio.folder.settings.value.key)) throw refusal('wrong-link');
      await next();
    })
    .route('/:key/api', doorRoutes(studio))
    .route('/:key/api/me', studentRoutes(studio))
    .route('/:key/api/teacher', teacherRoutes(studio, studentUrl))
    .route('/:key', pageRoutes(pages))
    .notFound(() => {
      throw refusal('not-found');
    })
    .onError(async (error, c) => {
      const refused = refusalFor(error);
      const { message, reason } = refused;
      const status = refused.status as ContentfulStatusCode;
      if (Refusal.is(refused, 'disk-full') || Refusal.is(refused, 'studio-full')) studio.isFull = true;
      await discardBody(c, studio.limits.fileBytes);
      const isPage = c.req.header('Accept')?.includes('text/html');
      return isPage ? c.text(message, status) : c.json({ error: message, reason }, status);
    });
}
