import { InputError } from '../../messages/index.ts';
import { checkLimit } from '../../project/index.ts';
import { say } from '../messages.ts';
import { suggesting } from '../mistake.ts';

/** A project's folder, by path with forward slashes. A `Map` will do. */
export interface TextFiles {
  /** May also give files that `keys` does not list, such as those in a folder beside this one. */
  get(path: string): Uint8Array | undefined;
  keys(): Iterable<string>;
}

const fold = (path: string): string => path.normalize().toLowerCase();

/** Finds files as Windows and macOS do, without regard to case or to how accents are stored, and counts their size. */
export class Folder {
  readonly paths: readonly string[];
  readonly #files: TextFiles;
  readonly #read = new Map<string, Uint8Array>();
  #size = 0;

  constructor(files: TextFiles) {
    this.#files = files;
    this.paths = [...files.keys()];
    checkLimit('entries', this.paths.length);
  }

  find(written: string): Uint8Array | undefined {
    const asked = written.replaceAll('\\', '/').replace(/^\.\//, '');
    const path = this.paths.includes(asked) ? asked : (this.paths.find((each) => fold(each) === fold(asked)) ?? asked);
    const bytes = this.#read.get(path) ?? this.#files.get(path);
    if (bytes && !this.#read.has(path)) {
      this.#read.set(path, bytes);
      checkLimit('unpackedBytes', (this.#size += bytes.length));
    }
    return bytes;
  }

  need(name: string): Uint8Array {
    const bytes = this.find(name);
    if (!bytes) throw new InputError(suggesting(say('missing-file', { name }), name, this.paths));
    return bytes;
  }

  wasRead(path: string): boolean {
    return this.#read.has(path);
  }
}

/** Gives each thing a file name that is safe on every system and that nothing else has, whatever the case. */
export class FileNames {
  readonly #taken = new Set<string>();

  choose(name: string, ending: string): string {
    const letters = Array.from(name.normalize().replace(/[^\p{L}\p{N}\p{M} _-]+/gu, '-'))
      .slice(0, 48)
      .join('');
    const plain = letters.replace(/^[ -]+|[ -]+$/g, '') || 'unnamed';
    const stem = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(plain) ? `${plain}_` : plain;
    let file = stem + ending;
    for (let number = 2; this.#taken.has(fold(file)); number++) file = `${stem}-${number}${ending}`;
    this.#taken.add(fold(file));
    return file;
  }
}

/** `pictures/bowl.svg` is named `bowl`, and its ending is `svg`. */
export function splitFileName(path: string): { stem: string; ending: string } {
  const name = path.split(/[/\\]/).at(-1) ?? '';
  const dot = name.lastIndexOf('.');
  return dot < 0 ? { stem: name, ending: '' } : { stem: name.slice(0, dot), ending: name.slice(dot + 1).toLowerCase() };
}
