import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { rowOf, type Decisions, type Task } from '../classroom/index.ts';
import { isZip, MEGABYTE, openZip } from '../project/index.ts';
import {
  checkedName,
  checkFileSize,
  refusal,
  type Brief,
  type LIMITS,
  type Receipt,
  type ReturnedMarks,
} from '../studio-protocol/index.ts';
import type { Marking } from './marking.ts';
import { quickDigest, randomLetters } from './secrets.ts';
import type { Folder } from './storage/folder.ts';
import { Locker, type Received } from './storage/locker.ts';

const ID_LETTERS = 8;

type Upload = AsyncIterable<Uint8Array>;

/** The assignment, as a studio needs it. Projects are .sb3 files. */
export interface Coursework {
  readonly brief: Brief;
  readonly task: Task;
  readonly starter: Uint8Array;
  /** In the order of the task's samples. */
  readonly solutions: readonly Uint8Array[];
}

interface Parts {
  readonly coursework: Coursework;
  readonly folder: Folder;
  readonly marking: Marking;
  readonly limits: typeof LIMITS;
  readonly now: () => number;
}

/** The rules: who may join, what is taken and until when, and what is given back. */
export class Studio implements Parts {
  readonly coursework: Coursework;
  readonly folder: Folder;
  readonly marking: Marking;
  readonly limits: typeof LIMITS;
  readonly now: () => number;
  /** The last attempt to store an upload failed for lack of room. */
  isFull = false;
  /** Students and bytes that are on their way to the disk. */
  private readonly arriving = { students: 0, bytes: 0 };

  constructor({ coursework, folder, marking, limits, now }: Parts) {
    [this.coursework, this.folder, this.marking, this.limits, this.now] = [coursework, folder, marking, limits, now];
  }

  get lockers(): Locker[] {
    return [...this.folder.lockers.values()];
  }

  lockerOf(id: string): Locker {
    const locker = this.folder.lockers.get(id);
    if (!locker) throw refusal('not-found');
    return locker;
  }

  /** A name is only a label: whoever types one is a new student. */
  async join(typed: string): Promise<Locker> {
    const { lockers, disk } = this.folder;
    const [name, most] = [checkedName(typed), this.limits.students];
    if (lockers.size + this.arriving.students >= most) throw refusal('too-many-students', { most });
    this.arriving.students++;
    try {
      const locker = await Locker.create(disk, randomLetters(ID_LETTERS), name, this.now());
      lockers.set(locker.id, locker);
      return locker;
    } finally {
      this.arriving.students--;
    }
  }

  /** Extra time never makes it earlier than the class's. */
  dueFor(locker?: Locker): number | undefined {
    const { due } = this.folder.settings.value;
    return due === undefined ? undefined : Math.max(due, locker?.record.due ?? due);
  }

  checkOpen(at: number, locker?: Locker): void {
    const due = this.dueFor(locker);
    if (due !== undefined && at > due) throw refusal('closed', { due });
  }

  /** `at` is when the upload began, so that a slow network makes nobody late. */
  async handIn(locker: Locker, upload: Upload, at: number): Promise<Receipt> {
    this.checkOpen(at, locker);
    const { attempts, studentBytes } = this.limits;
    const receipt = await this.receive(upload, (received) =>
      locker.handIn(received, at, () => {
        if (locker.receipts.length < attempts && locker.size + received.size <= studentBytes) return;
        throw refusal('too-many-attempts', { count: attempts, most: studentBytes / MEGABYTE });
      }),
    );
    this.marking.wake();
    return receipt;
  }

  saveDraft(locker: Locker, upload: Upload, after: number, writer: string): Promise<number> {
    const at = this.now();
    return this.receive(upload, (received) => locker.saveDraft(received, at, after, writer));
  }

  /** Nothing until the teacher has returned marks, and this student's are final. */
  marksOf(locker: Locker): ReturnedMarks | undefined {
    if (!this.folder.settings.value.isReturned) return undefined;
    const { outcome } = this.marking.workOf(locker, 'handed-in');
    const row = rowOf(
      this.marking.studentOf(locker),
      outcome,
      new Map(),
      this.folder.decisions.value,
      this.coursework.task,
    );
    if (row.status !== 'graded' || !row.isFinal) return undefined;
    const receipt = locker.receipts.find(({ file }) => file === row.attempt.file)!;
    return {
      receipt,
      points: row.points,
      possible: this.coursework.task.points,
      comment: row.comment,
      wholeMark: row.wholeMark,
      cells: row.cells,
    };
  }

  async erase(locker: Locker): Promise<void> {
    const { decisions, lockers } = this.folder;
    const { key, attempts } = this.marking.studentOf(locker);
    const files = attempts.map(({ file }) => file);
    const isOthers = ({ student, file }: { student: string; file: string }): boolean =>
      student !== key && !files.includes(file);
    const without = (now: Decisions): Decisions => ({
      ...now,
      chosen: now.chosen.filter((file) => !files.includes(file)),
      byHand: now.byHand.filter((file) => !files.includes(file)),
      overrides: now.overrides.filter(isOthers),
      comments: now.comments.filter(isOthers),
    });
    // With nothing to write, a student can be erased from a full disk.
    const isMentioned = !isDeepStrictEqual(without(decisions.value), decisions.value);
    await locker.erase(isMentioned ? () => decisions.change(without) : undefined);
    lockers.delete(locker.id);
    this.marking.wake();
  }

  private async receive<Result>(upload: Upload, use: (received: Received) => Promise<Result>): Promise<Result> {
    const { arriving, limits } = this;
    const stored = this.lockers.reduce((sum, { size }) => sum + size, 0);
    let size = 0;
    async function* counted(): Upload {
      for await (const chunk of upload) {
        arriving.bytes += chunk.length;
        checkFileSize((size += chunk.length), limits.fileBytes);
        if (stored + arriving.bytes > limits.studioBytes)
          throw refusal('studio-full', { most: limits.studioBytes / MEGABYTE });
        yield chunk;
      }
    }
    try {
      const result = await this.folder.disk.receive(counted(), (path) =>
        use({ path, size, digest: checkedDigest(path) }),
      );
      this.isFull = false;
      return result;
    } finally {
      arriving.bytes -= size;
    }
  }
}

/**
 * Only the zip's directory is looked at: a whole project can take seconds to open, and is opened by a worker.
 * It is read at once, so that however many arrive together, only one is in memory.
 */
function checkedDigest(path: string): string {
  const bytes = readFileSync(path);
  const names = isZip(bytes) ? [...openZip(bytes).keys()] : [];
  if (!names.some((name) => /(^|\/)project\.json$/i.test(name))) throw refusal('not-a-project');
  return quickDigest(bytes);
}
