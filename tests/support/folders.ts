import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesIn } from '../../src/cli/folder.ts';
import type { Project } from '../../src/project/index.ts';
import { readTextProject } from '../../src/text/index.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Text to find in a file, and what to put in its place. */
export type Change = readonly [from: string, to: string];

/**
 * Reads a text project, by its path from the repository's root. `changes` makes a variant of it, by file name:
 *
 *     readFolder('samples/fruit-bowl/solution', { 'Bowl.blocks': [['change x by (8)', 'change x by (-8)']] })
 *
 * Every occurrence is replaced. A change that finds nothing throws, so a variant cannot quietly equal its original.
 */
export function readFolder(path: string, changes: Readonly<Record<string, readonly Change[]>> = {}): Project {
  const files = filesIn(resolve(root, path));
  const changed = new Map(
    Object.entries(changes).map(([name, edits]) => {
      let text = new TextDecoder().decode(files.get(name));
      for (const [from, to] of edits) {
        if (!text.includes(from)) throw new Error(`${path}/${name} does not contain: ${from}`);
        text = text.replaceAll(from, () => to);
      }
      return [name, new TextEncoder().encode(text)];
    }),
  );
  return readTextProject({ keys: () => files.keys(), get: (name) => changed.get(name) ?? files.get(name) });
}
