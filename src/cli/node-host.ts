import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { Host, HostFile } from '../media/index.ts';

/** Where the file stands in the package that it comes from. */
export function packagedPath(file: HostFile): string {
  const specifier = file === 'resvg.wasm' ? '@resvg/resvg-wasm/index_bg.wasm' : `@fontsource/${file}`;
  return createRequire(import.meta.url).resolve(specifier);
}

/** The built command line carries the files beside it. Run from source, it reads them from their packages. */
export const nodeHost: Host = {
  read(file) {
    const carried = join(import.meta.dirname, basename(file));
    return readFile(existsSync(carried) ? carried : packagedPath(file));
  },
};
