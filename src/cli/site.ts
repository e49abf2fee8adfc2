import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { InputError } from '../messages/index.ts';
import { say } from './messages.ts';

const LOOPBACK = '127.0.0.1';
/** Another site could point its own name at this computer, and so read the project that is open. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** What a site serves, by path. Nothing that is not listed can be reached. */
export type Pages = Map<string, () => Promise<Uint8Array>>;

/** The built app, which lies beside the built command line. */
export function appPages(): Pages {
  const folder = join(import.meta.dirname, '../app');
  if (!existsSync(join(folder, 'index.html'))) throw new InputError(say('not-built'));
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(names.map((name) => [`/${name.replaceAll('\\', '/')}`, () => readFile(join(folder, name))]));
}

/** Serves pages to this computer only, and gives their address. Rejects with the system's error for the port. */
export async function serve(pages: Pages, port: number): Promise<string> {
  const server = createServer(getRequestListener(siteOf(pages).fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, LOOPBACK), 'listening');
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

function siteOf(pages: Pages): Hono {
  return new Hono()
    .use(async (c, next) => (OWN_HOST.test(c.req.header('Host') ?? '') ? next() : c.body(null, 403)))
    .get('/:name{.*}', async (c) => {
      const path = `/${c.req.param('name') || 'index.html'}`;
      // A folder is listed, but cannot be read.
      const body = await pages
        .get(path)?.()
        .catch(() => undefined);
      if (!body) return c.notFound();
      return c.body(body as Uint8Array<ArrayBuffer>, 200, {
        'Content-Type': getMimeType(path) ?? 'application/octet-stream',
        'Cache-Control': 'no-cache',
        'X-Content-Type-Options': 'nosniff',
      });
    })
    .all('*', (c) => c.body(null, 405));
}
