import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { InputError } from '../messages/index.ts';
import { say } from './messages.ts';

const LOOPBACK = '127.0.0.1';

const TYPES = new Map(
  Object.entries({
    '.html': 'text/html; charset=utf-8',
    '.js': 'text/javascript; charset=utf-8',
    '.css': 'text/css; charset=utf-8',
    '.json': 'application/json',
    '.webmanifest': 'application/manifest+json',
    '.wasm': 'application/wasm',
    '.svg': 'image/svg+xml',
    '.png': 'image/png',
    '.woff2': 'font/woff2',
  }),
);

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
  const server: Server = createServer((request, response) => {
    answer(pages, request, response).catch(() => response.writeHead(404).end());
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

async function answer(pages: Pages, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // Another site could point its own name at this computer, and so read the project that is open.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) return void response.writeHead(403).end();
  if (request.method !== 'GET' && request.method !== 'HEAD') return void response.writeHead(405).end();

  const asked = decodeURIComponent(request.url?.split('?')[0] ?? '/');
  const path = asked === '/' ? '/index.html' : asked;
  const body = await pages.get(path)?.();
  if (!body) return void response.writeHead(404).end();
  response.writeHead(200, {
    'Content-Type': TYPES.get(extname(path)) ?? 'application/octet-stream',
    'Content-Length': body.length,
    'Cache-Control': 'no-cache',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
}
