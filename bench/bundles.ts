// What is timed is bundled as it is for users, and starts cold in a process or a page of its own.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';

export const ROOT = join(import.meta.dirname, '..');

/** Builds an entry, given by its path from the root, as the command line is built. Returns the script's path. */
export async function bundleForNode(folder: string, entry: string): Promise<string> {
  const outDir = join(folder, basename(entry, '.ts'));
  const script = join(outDir, 'blockstage.js');
  if (existsSync(script)) return script;
  const rolldownOptions = { input: { blockstage: join(ROOT, entry) } };
  await build({ root: ROOT, mode: 'cli', logLevel: 'error', build: { outDir, rolldownOptions } });
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  return script;
}

/** Gives a function that runs a file of probes/ in a new process, and returns the JSON that it prints. */
export async function probe<Result>(folder: string, name: string, nodeFlags: readonly string[] = []) {
  const script = await bundleForNode(folder, `bench/probes/${name}.ts`);
  return (...args: string[]): Result =>
    JSON.parse(execFileSync(process.execPath, [...nodeFlags, script, ...args], { encoding: 'utf8' }));
}
