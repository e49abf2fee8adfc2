import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { checkLimit } from '../project/index.ts';
import type { TextFiles } from '../text/index.ts';

/** A folder on disk, as a text project sees it. A file is read only when the project names it. */
export function filesIn(folder: string): TextFiles {
  return {
    keys: () => readdirSync(folder).toSorted(),
    get(name) {
      const path = join(folder, name);
      const size = sizeOfFile(path);
      if (size === undefined) return undefined;
      checkLimit('fileBytes', size);
      return new Uint8Array(readFileSync(path));
    },
  };
}

/** Nothing for what is not an ordinary file, or has a name that no file can have. */
function sizeOfFile(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}
