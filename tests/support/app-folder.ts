import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

/** Gives a run of tests one folder for the app and the command line, so that the first file to need one builds it for all. */
export default async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  // Each project inherits this setup from the root, and also what the root provides.
  if (!project.isRootProject()) return undefined;
  const folder = await mkdtemp(join(tmpdir(), 'blockstage-app-'));
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  const isJustBuilt = process.env.npm_lifecycle_event === 'test';
  for (const part of isJustBuilt ? ['app', 'cli'] : []) {
    await cp(join(project.config.root, 'dist', part), join(folder, part), { recursive: true });
  }
  project.provide('appFolder', folder);
  return () => rm(folder, { recursive: true, force: true });
}

declare module 'vitest' {
  export interface ProvidedContext {
    appFolder: string;
  }
}
