import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { InputError } from '../messages/index.ts';
import { LIMITS, TEACHER_HASH } from '../studio-protocol/index.ts';
import { LOOPBACK, sitesOf } from './addresses.ts';
import { Marking, type Workers } from './marking.ts';
import { say } from './messages.ts';
import { appOf } from './routes/app.ts';
import type { Pages } from './routes/pages.ts';
import { codeOf } from './storage/disk.ts';
import { openFolder } from './storage/folder.ts';
import { Studio, type Coursework } from './studio.ts';

/** Not the port of `blockstage open`, where a browser has stored the app with its solutions. */
const USUAL_PORT = 4837;
const ANY_PORT = 0;
/** Longer than the pages wait between two questions, so that a connection is not closed just as it is used. */
const KEEP_ALIVE_MS = 65_000;

interface Options {
  readonly folder: string;
  readonly coursework: Coursework;
  readonly pages: Pages;
  readonly workers: Workers;
  readonly due?: number;
  readonly host?: string;
  readonly port?: number;
  /** Where a proxy shows the studio. It ends in a slash. */
  readonly url?: string;
  readonly limits?: typeof LIMITS;
  readonly now?: () => number;
}

export interface RunningStudio {
  readonly studentUrl: string;
  readonly teacherUrl: string;
  /** The student link by this computer's other networks. */
  readonly otherUrls: readonly string[];
  /** It had to leave the port of its last run, so the old links lead nowhere. */
  readonly hasMoved: boolean;
  readonly due?: number;
  close(): Promise<void>;
}

export async function startStudio(options: Options): Promise<RunningStudio> {
  const { coursework, host = LOOPBACK, url, limits = LIMITS, now = Date.now } = options;
  const folder = await openFolder(options.folder, coursework.task.id, options.due);
  const { key, teacherSecret, run: last, due } = folder.settings.value;
  const server = createServer({
    requestTimeout: limits.uploadSeconds * 1000,
    connectionsCheckingInterval: 5000,
    keepAliveTimeout: KEEP_ALIVE_MS,
  });
  const port = await listen(
    server,
    host,
    options.port ? [options.port] : [last?.port ?? options.port ?? USUAL_PORT, ANY_PORT],
  );

  const { shared, own } = url === undefined ? sitesOf(host, port, networkInterfaces()) : { shared: [url], own: url };
  const [studentUrl = '', ...otherUrls] = shared.map((site) => `${site}${key}/`);
  const marking = new Marking(folder, coursework.task, options.workers, now);
  const app = appOf(new Studio({ coursework, folder, marking, limits, now }), options.pages, studentUrl);
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  // On a full disk the teacher must still get in, to read and to erase.
  await folder.settings.change((kept) => ({ ...kept, run: { host, port, pid: process.pid } })).catch(() => undefined);
  marking.wake();
  return {
    studentUrl,
    teacherUrl: `${own}${key}/teacher.html${TEACHER_HASH}${teacherSecret}`,
    otherUrls,
    hasMoved: last !== undefined && last.port !== port,
    due,
    async close() {
      marking.end();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Takes the first of the ports that it can, and gives its number. */
async function listen(server: Server, host: string, [port, ...others]: readonly number[]): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length > 0) return listen(server, host, others);
    throw new InputError(say('cannot-listen', { host, port: String(port), code: codeOf(error) ?? '' }), {
      cause: error,
    });
  }
}
