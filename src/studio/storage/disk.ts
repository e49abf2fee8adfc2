import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newSecret } from '../secrets.ts';

type Contents = string | Uint8Array | AsyncIterable<Uint8Array>;

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/**
 * Writes into a studio's folder so that, whenever the process or the power ends, a file is whole or not there.
 * Each is written under `incoming`, flushed, and only then given its name.
 */
export class Disk {
  readonly root: string;
  /** Everything but the hand-ins. `blockstage grade` passes over a name that starts with a dot. */
  readonly own: string;
  private readonly incoming: string;

  constructor(root: string) {
    this.root = root;
    this.own = join(root, '.studio');
    this.incoming = join(this.own, 'incoming');
  }

  /** Also clears away what an earlier run left half written. */
  async prepare(): Promise<void> {
    // The secrets are in here.
    await mkdir(this.root, { recursive: true });
    await mkdir(this.own, { recursive: true, mode: 0o700 });
    await rm(this.incoming, { recursive: true, force: true });
    await this.makeFolder(this.incoming);
    await flushFolder(this.root);
  }

  /** `use` gets the path of the flushed file, to `place` it. Otherwise the file is removed. */
  async receive<Result>(contents: Contents, use: (received: string) => Promise<Result>): Promise<Result> {
    const received = join(this.incoming, newSecret());
    try {
      const file = await open(received, 'wx');
      try {
        await writeFile(file, contents);
        await file.sync();
      } finally {
        await file.close();
      }
      return await use(received);
    } finally {
      await rm(received, { force: true });
    }
  }

  async place(from: string, to: string): Promise<void> {
    await rename(from, to);
    await flushFolder(dirname(to));
  }

  write(path: string, contents: Contents): Promise<void> {
    return this.receive(contents, (received) => this.place(received, path));
  }

  async makeFolder(path: string): Promise<void> {
    await mkdir(path, { recursive: true });
    await flushFolder(dirname(path));
  }
}

/** A new name is on the disk only once its folder is. Windows, and some network drives, cannot be asked for that. */
async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  try {
    await folder.sync();
  } catch (error) {
    if (codeOf(error) !== 'EINVAL' && codeOf(error) !== 'ENOTSUP') throw error;
  } finally {
    await folder.close();
  }
}
