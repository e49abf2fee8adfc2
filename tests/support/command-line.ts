import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, inject } from 'vitest';
import { buildApp } from './browser.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Builds the command line as users get it, for a file's tests, and gives them a folder to call it in. */
export function useCommandLine({ withApp = false } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'blockstage-cli-'));
  const folder = join(home, 'work');
  const program = join(home, 'cli/blockstage.js');

  beforeAll(async () => {
    mkdirSync(folder);
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    await build({ root, mode: 'cli', logLevel: 'error', build: { outDir: dirname(program), emptyOutDir: true } });
    if (withApp) symlinkSync(await buildApp(inject('appFolder')), join(home, 'app'));
  }, 120_000);
  afterAll(() => rmSync(home, { recursive: true, force: true }));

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
