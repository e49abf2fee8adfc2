import { once } from 'node:events';
import { spawn } from 'node:child_process';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { useCommandLine } from '../support/command-line.ts';

const { program } = useCommandLine({ withApp: true });

test('open gives its pages only to this computer’s own name, and nothing besides them', async () => {
  const server = spawn(process.execPath, [program, 'open', '--port', '0', '--no-browser']);
  onTestFinished(() => void server.kill());
  const address = String(await once(server.stdout, 'data')).trim();
  const ask = async (options) => {
    const [response] = await once(request(address, options).end(), 'response');
    return [response.resume().statusCode, response.headers['content-type']];
  };
  const statusOf = async (options) => (await ask(options))[0];

  expect(await ask({ path: '/' })).toEqual([200, 'text/html; charset=utf-8']);
  expect(await statusOf({ method: 'HEAD', path: '/teacher.html' })).toBe(200);
  expect(await statusOf({ headers: { host: 'elsewhere.test' } })).toBe(403);
  expect(await statusOf({ method: 'POST' })).toBe(405);
  for (const path of ['/assets', '/..%2fcli/blockstage.js', '/%']) expect(await statusOf({ path })).toBe(404);
});
