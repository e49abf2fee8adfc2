import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { Host } from '../media/index.ts';

/** The built command line carries the files beside it. Run from source, it reads them from their packages. */
export function readCarried(file: string): Promise<Uint8Array> {
  const carried = join(import.meta.dirname, basename(file));
  return readFile(existsSync(carried) ? carried : createRequire(import.meta.url).resolve(file));
}

export const nodeHost: Host = { read: readCarried };
