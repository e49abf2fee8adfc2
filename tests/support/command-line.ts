import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, inject } from 'vitest';
import { buildApp, buildCommandLine } from './builds.ts';

/** Builds the command line as users get it, once for a run of tests, and gives a file's tests a folder to call it in. */
export function useCommandLine({ withApp = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'blockstage-cli-'));
  const dist = inject('appFolder');
  const program = join(dist, 'cli/blockstage.js');

  beforeAll(async () => {
    await buildCommandLine(dist);
    if (withApp) await buildApp(dist);
  }, 120_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function call(...args: string[]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
      cwd: folder,
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  }

  return {
    program,
    folder,
    call,
    /** What a call that must succeed prints with `--json`. */
    json: (...args: string[]) => {
      const { status, stdout, stderr } = call(...args, '--json');
      if (status !== 0) throw new Error(`Exit status ${status}: ${stderr}`);
      return JSON.parse(stdout);
    },
    read: (name: string) => new Uint8Array(readFileSync(join(folder, name))),
    /** Gives the name back, to be used in a call. */
    write: (name: string, contents: string | Uint8Array) => {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), contents);
      return name;
    },
  };
}
