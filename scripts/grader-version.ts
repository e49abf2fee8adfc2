import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const LAYERS = 'messages project media runtime compiler text engine library grader playback classroom'.split(' ');
const DIGEST_LENGTH = 8;

function filesUnder(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => statSync(join(root, path)).isFile())
    .toSorted();
}

/** The release and a digest of all the code that a verdict depends on, such as `0.1.0+3fa9c2d1`. */
export function graderVersion(root = ROOT): string {
  const folders = ['blocks', ...LAYERS.map((layer) => `src/${layer}`)];
  const hash = createHash('sha256');
  for (const path of ['package-lock.json', ...folders.flatMap((folder) => filesUnder(root, folder))]) {
    // Git may have changed the line ends.
    hash.update(path).update(readFileSync(join(root, path), 'latin1').replaceAll('\r\n', '\n'));
  }
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return `${version}+${hash.digest('hex').slice(0, DIGEST_LENGTH)}`;
}
