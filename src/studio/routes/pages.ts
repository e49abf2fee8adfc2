import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { refusal } from '../../studio-protocol/index.ts';
import type { Served } from './requests.ts';

/** The built app's files, by path. */
export type Pages = ReadonlyMap<string, () => Promise<Uint8Array>>;

/** The samples' chunks hold the solutions: see `sampleChunk` in vite.config.ts. The service worker would fetch them. */
const WITHHELD = /^\/(assets\/sample-|sw\.js$)/;
const WORTH_PACKING = /\.(js|css|wasm|svg)$/;

/** Serves the app, marked as a studio's. A class loads it all at once over one Wi-Fi, so it is packed and cached. */
export function pageRoutes(pages: Pages): Hono<Served> {
  const packed = new Map<string, Promise<Uint8Array>>();
  return new Hono<Served>().get('/*', async (c) => {
    const path = c.req.path.replace(/^\/[^/]*/, '').replace(/^\/$/, '/index.html');
    // The app finds its files relative to the page.
    if (path === '') return c.redirect(`.${c.req.path}/`);
    const read = WITHHELD.test(path) ? undefined : pages.get(path);
    const type = getMimeType(path);
    if (!read || !path.includes('.')) throw refusal('not-found');

    c.header('Content-Type', type ?? 'application/octet-stream');
    if (path.endsWith('.html'))
      return c.body(new TextDecoder().decode(await read()).replace('<html', '<html data-studio'));
    if (path.startsWith('/assets/')) c.header('Cache-Control', 'max-age=31536000, immutable');
    c.header('Vary', 'Accept-Encoding');
    if (!WORTH_PACKING.test(path) || !c.req.header('Accept-Encoding')?.includes('gzip')) {
      return c.body((await read()) as Uint8Array<ArrayBuffer>);
    }
    if (!packed.has(path)) packed.set(path, read().then(promisify(gzip)));
    const body = await packed.get(path);
    return c.body(body as Uint8Array<ArrayBuffer>, 200, { 'Content-Encoding': 'gzip' });
  });
}
