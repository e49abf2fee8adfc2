import { existsSync } from 'node:fs';
import { readdir, readFile, rm, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { readStudioFolder, studioFile, studioFolder, studioTime } from '../../classroom/index.ts';
import { refusal, type Receipt } from '../../studio-protocol/index.ts';
import { newCode, newSecret, quickDigest } from '../secrets.ts';
import { codeOf, type Disk } from './disk.ts';
import { Kept, readRecord, studentRecord, VERSION, type StudentRecord } from './records.ts';
import { Turns } from './turns.ts';

const RECORD = 'student.json';

/** What a student has under `.studio`, beside the record. */
type Belonging = 'draft.sb3' | 'graded-draft.sb3' | 'result.json';

/** An upload that is flushed and checked, and has no name yet. */
export interface Received {
  readonly path: string;
  readonly size: number;
  readonly digest: string;
}

function lockersOn(disk: Disk): string {
  return join(disk.own, 'students');
}

/** All that is stored of one student. No path in here is made from what a request says, but for the escaped name. */
export class Locker {
  readonly id: string;
  /** The oldest first. The files themselves are the only record of them. */
  receipts: readonly Receipt[] = [];
  private readonly disk: Disk;
  private readonly home: string;
  private readonly kept: Kept<StudentRecord>;
  private readonly turns = new Turns();
  private folder: string;
  private isErased = false;

  private constructor(disk: Disk, id: string, record: StudentRecord, folder = studioFolder(record.name, id)) {
    [this.disk, this.id, this.home, this.folder] = [disk, id, join(lockersOn(disk), id), join(disk.root, folder)];
    this.kept = new Kept(disk, join(this.home, RECORD), record);
  }

  static async create(disk: Disk, id: string, name: string, joined: number): Promise<Locker> {
    const locker = new Locker(disk, id, { version: VERSION, name, code: newCode(), token: newSecret(), joined });
    try {
      await disk.makeFolder(locker.home);
      await locker.change({});
      return locker;
    } catch (error) {
      await locker.erase();
      throw error;
    }
  }

  /** In the order that they joined. */
  static async readAll(disk: Disk): Promise<Locker[]> {
    await disk.makeFolder(lockersOn(disk));
    const folders = new Map((await readdir(disk.root)).map((folder) => [readStudioFolder(folder)?.id, folder]));
    const lockers: Locker[] = [];
    for (const entry of await readdir(lockersOn(disk), { withFileTypes: true })) {
      if (!entry.isDirectory()) continue;
      const home = join(lockersOn(disk), entry.name);
      const record = await readRecord(join(home, RECORD), studentRecord);
      // The studio was stopped while this student was joining or being erased.
      if (!record) await rm(home, { recursive: true });
      else lockers.push(await new Locker(disk, entry.name, record, folders.get(entry.name)).withReceipts());
    }
    return lockers.toSorted((a, b) => a.record.joined - b.record.joined);
  }

  private async withReceipts(): Promise<this> {
    for (const file of existsSync(this.folder) ? (await readdir(this.folder)).toSorted() : []) {
      const at = studioTime(file)?.at;
      if (at === undefined) continue;
      const bytes = await readFile(join(this.folder, file));
      this.receipts = [...this.receipts, { file, at, size: bytes.length, digest: quickDigest(bytes) }];
    }
    return this;
  }

  get record(): StudentRecord {
    return this.kept.value;
  }

  /** In bytes. A draft is there twice: as it is, and as it was graded. */
  get size(): number {
    return this.receipts.reduce((sum, { size }) => sum + size, 2 * (this.record.draft?.size ?? 0));
  }

  change(change: Partial<StudentRecord>): Promise<void> {
    return this.inTurn(async () => {
      await this.kept.change((now) => ({ ...now, ...change }));
      const folder = join(this.disk.root, studioFolder(this.record.name, this.id));
      if (folder !== this.folder && existsSync(this.folder)) await this.disk.place(this.folder, folder);
      this.folder = folder;
    });
  }

  /** `check` may still refuse it, knowing every hand-in before it. */
  handIn({ path, size, digest }: Received, arrived: number, check: () => void): Promise<Receipt> {
    return this.inTurn(async () => {
      check();
      // No attempt takes another's name or place, even if the clock is set back.
      const at = Math.max(arrived, (this.receipts.at(-1)?.at ?? 0) + 1);
      const receipt = { file: studioFile(at, this.id), at, size, digest };
      await utimes(path, new Date(at), new Date(at));
      await this.disk.makeFolder(this.folder);
      await this.disk.place(path, join(this.folder, receipt.file));
      this.receipts = [...this.receipts, receipt];
      return receipt;
    });
  }

  /** A page that has not seen the latest draft may not replace it, unless it wrote that and missed the answer. */
  saveDraft({ path, size }: Received, at: number, after: number, writer: string): Promise<number> {
    return this.inTurn(async () => {
      const before = this.record.draft;
      if (before && before.revision !== after && before.writer !== writer) throw refusal('changed-elsewhere');
      const draft = { revision: (before?.revision ?? 0) + 1, at, size, writer };
      await this.disk.place(path, join(this.home, 'draft.sb3'));
      await this.kept.change((now) => ({ ...now, draft }));
      return draft.revision;
    });
  }

  async readHandIn(file: string | undefined): Promise<Uint8Array> {
    const receipt = this.receipts.find((each) => each.file === file);
    if (!receipt) throw refusal('not-found');
    return this.inTurn(() => readOrRefuse(join(this.folder, receipt.file)));
  }

  read(name: Belonging): Promise<Uint8Array> {
    return readOrRefuse(join(this.home, name));
  }

  write(name: Belonging, contents: string | Uint8Array): Promise<void> {
    return this.inTurn(() => this.disk.write(join(this.home, name), contents));
  }

  /** The record goes last, so that an erasure that is cut short still shows, and can be done again. */
  erase(eraseMentions?: () => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      await rm(this.folder, { recursive: true, force: true });
      await eraseMentions?.();
      await rm(this.home, { recursive: true, force: true });
      this.isErased = true;
    });
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.turns.take(() => (this.isErased ? Promise.reject(refusal('not-found')) : job()));
  }
}

async function readOrRefuse(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    throw codeOf(error) === 'ENOENT' ? refusal('not-found') : error;
  }
}
