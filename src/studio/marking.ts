import { setMaxListeners } from 'node:events';
import {
  betweenStudents,
  joined,
  Lane,
  problemOf,
  resultKey,
  studentsOf,
  studioSender,
  type Attempt,
  type Job,
  type Marker,
  type Matches,
  type Outcome,
  type Student,
  type Submission,
  type Task,
} from '../classroom/index.ts';
import type { Fingerprint } from '../grader/index.ts';
import { decodeText } from '../project/index.ts';
import type { Receipt, Work, WorkKind } from '../studio-protocol/index.ts';
import { quickDigest } from './secrets.ts';
import type { Folder } from './storage/folder.ts';
import type { Locker } from './storage/locker.ts';

/** Drafts are graded only while a teacher's page has asked this lately, and each at most this often. */
const DRAFT_MS = 20_000;
const NO_WORK: Work = { attempts: [], matches: [] };

type Reading = Pick<Submission, 'print' | 'problem'>;

/** Opens files and looks for copies, off the thread that takes hand-ins. It is asked one thing at a time. */
export interface Reader {
  read(bytes: Uint8Array): Promise<Reading>;
  compare(submissions: readonly Submission[], task: Task, demonstration?: Fingerprint): Promise<Matches>;
  end(): unknown;
}

export interface Workers {
  readonly reader: Reader;
  readonly startMarker: () => Marker;
  readonly count: number;
}

interface Result {
  readonly key: string;
  readonly outcome: Outcome;
}

/** Keeps the marks of a studio's folder up to date in the background: hand-ins first, and then drafts. */
export class Marking {
  private readonly folder: Folder;
  private readonly task: Task;
  private readonly reader: Reader;
  private readonly now: () => number;
  private readonly life = new AbortController();
  private readonly freeLanes: Lane[];
  private readonly inHand = new Set<Locker>();
  private readonly readings = new WeakMap<Receipt, Reading>();
  private readonly results = new WeakMap<Locker, Result>();
  private readonly drafts = new WeakMap<Locker, Work>();
  private readonly draftTurns = new WeakMap<Locker, { revision: number; at: number }>();
  /** The files of the last comparison. No other is graded yet, since a likeness changes a verdict. */
  private compared = new Set<string>();
  private matches: Matches = new Map();
  private comparedFor = '';
  private isComparing = false;
  private watched = -Infinity;

  constructor(folder: Folder, task: Task, { reader, startMarker, count }: Workers, now: () => number) {
    [this.folder, this.task, this.reader, this.now] = [folder, task, reader, now];
    setMaxListeners(0, this.life.signal);
    this.freeLanes = Array.from({ length: count }, () => new Lane({ start: startMarker, cancel: this.life.signal }));
  }

  /** Call after anything that could change a mark. */
  wake(): void {
    if (this.life.signal.aborted) return;
    if (!this.isComparing) void this.compare();
    this.fillLanes();
  }

  noteWatching(): void {
    this.watched = this.now();
    this.wake();
  }

  end(): void {
    this.life.abort();
    this.reader.end();
    for (const lane of this.freeLanes) void lane.rest();
  }

  studentOf(locker: Locker): Student {
    const submissions = locker.receipts.map((receipt) => ({
      ...submissionFor(locker, receipt),
      ...this.readings.get(receipt),
    }));
    const { chosen } = this.folder.decisions.value;
    const [student] = studentsOf(submissions, { classList: [], owners: [], chosen });
    return student ?? { key: senderOf(locker).id, name: locker.record.name, isListed: false, attempts: [] };
  }

  workOf(locker: Locker, kind: WorkKind): Work {
    if (kind === 'draft') return this.drafts.get(locker) ?? NO_WORK;
    const { attempts } = this.studentOf(locker);
    const [counted] = attempts;
    if (!counted) return NO_WORK;
    const result = this.results.get(locker);
    const isCurrent = this.compared.has(counted.file) && result?.key === this.keyOf(counted);
    return { attempts, outcome: isCurrent ? result.outcome : undefined, matches: this.matches.get(counted.file) ?? [] };
  }

  private keyOf({ digest, file }: Attempt): string {
    return resultKey(this.task, digest, this.matches.get(file));
  }

  private async compare(): Promise<void> {
    const lockers = [...this.folder.lockers.values()];
    const { demonstration } = this.folder.decisions.value;
    const receipts = lockers.flatMap((locker) => locker.receipts.map((receipt) => ({ locker, receipt })));
    const question = JSON.stringify([receipts.map(({ receipt }) => receipt.file), demonstration]);
    if (question === this.comparedFor) return;
    this.isComparing = true;
    const submissions: Submission[] = [];
    for (const { locker, receipt } of receipts) {
      if (this.life.signal.aborted) return;
      submissions.push({ ...submissionFor(locker, receipt), ...(await this.read(locker, receipt)) });
    }
    // Marks are worth more than likenesses, so grading goes on if this fails.
    const matches = await this.reader.compare(submissions, this.task, demonstration).catch(() => this.matches);
    this.matches = betweenStudents(
      matches,
      lockers.map((locker) => this.studentOf(locker)),
    );
    this.compared = new Set(submissions.map(({ file }) => file));
    [this.comparedFor, this.isComparing] = [question, false];
    this.wake();
  }

  private async read(locker: Locker, receipt: Receipt): Promise<Reading> {
    const reading =
      this.readings.get(receipt) ??
      (await locker
        .readHandIn(receipt.file)
        .then((bytes) => this.reader.read(bytes))
        .catch((error: unknown) => ({ problem: problemOf(error) })));
    this.readings.set(receipt, reading);
    return reading;
  }

  private fillLanes(): void {
    if (this.freeLanes.length === 0) return;
    const free = [...this.folder.lockers.values()].filter((locker) => !this.inHand.has(locker));
    for (const locker of free) {
      const {
        attempts: [counted],
        outcome,
      } = this.workOf(locker, 'handed-in');
      if (counted?.print && !outcome && this.compared.has(counted.file)) {
        this.offer(locker, (lane) => this.gradeHandIn(lane, locker, counted));
      }
    }
    for (const locker of this.draftsDue(free)) this.offer(locker, (lane) => this.gradeDraft(lane, locker));
  }

  private offer(locker: Locker, grade: (lane: Lane) => Promise<void>): void {
    const lane = this.inHand.has(locker) ? undefined : this.freeLanes.pop();
    if (!lane) return;
    this.inHand.add(locker);
    void grade(lane).finally(() => {
      this.inHand.delete(locker);
      this.freeLanes.push(lane);
      if (this.life.signal.aborted) void lane.rest();
      this.wake();
    });
  }

  /** Whoever is stuck comes first, and then whoever has waited longest. */
  private draftsDue(lockers: readonly Locker[]): Locker[] {
    const now = this.now();
    if (now - this.watched > DRAFT_MS) return [];
    const lastTurn = (locker: Locker): number => this.draftTurns.get(locker)?.at ?? 0;
    const isUrgent = (locker: Locker): boolean => (locker.record.stuck?.at ?? 0) >= lastTurn(locker);
    return lockers
      .filter((locker) => locker.record.draft?.revision !== this.draftTurns.get(locker)?.revision)
      .filter((locker) => isUrgent(locker) || now - lastTurn(locker) >= DRAFT_MS)
      .toSorted((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)) || lastTurn(a) - lastTurn(b));
  }

  private jobOf(bytes: Uint8Array, matches: Job['matches'], withPictures: boolean): Job {
    return { bytes, task: this.task, matches, demonstration: this.folder.decisions.value.demonstration, withPictures };
  }

  private async gradeHandIn(lane: Lane, locker: Locker, attempt: Attempt): Promise<void> {
    const [key, matches = []] = [this.keyOf(attempt), this.matches.get(attempt.file)];
    const stored = await storedResult(locker);
    if (stored?.key === key) return void this.results.set(locker, stored);
    const outcome = await locker.readHandIn(attempt.file).then(
      (bytes) => lane.grade(() => this.jobOf(bytes, matches, true)),
      (error: unknown) => ({ problem: problemOf(error) }),
    );
    if (!outcome) return;
    this.results.set(locker, { key, outcome });
    // It only spares grading again after a restart.
    if ('report' in outcome) await locker.write('result.json', JSON.stringify({ key, outcome })).catch(() => undefined);
  }

  private async gradeDraft(lane: Lane, locker: Locker): Promise<void> {
    const { revision, at } = locker.record.draft!;
    this.draftTurns.set(locker, { revision, at: this.now() });
    try {
      const bytes = await locker.read('draft.sb3');
      const outcome = await lane.grade(() => this.jobOf(bytes, [], false));
      if (!outcome) return;
      // A replay needs the very file that was played, and the student has moved on.
      await locker.write('graded-draft.sb3', bytes);
      const file = `draft-${revision}-${locker.id}.sb3`;
      const submission = submissionFor(locker, { file, at, digest: quickDigest(bytes) });
      // A draft is compared with nothing, so its fingerprint is empty.
      const attempt = { ...submission, print: joined(), label: file, isLate: false };
      this.drafts.set(locker, { attempts: [attempt], outcome, matches: [] });
    } catch {
      // The student was erased, or the disk is full. The teacher's page keeps the draft before this one.
    }
  }
}

function senderOf({ id, record }: Locker): NonNullable<Submission['sender']> {
  return studioSender(record.name, id);
}

function submissionFor(locker: Locker, { file, at, digest }: Omit<Receipt, 'size'>): Submission {
  return { file, digest, sender: senderOf(locker), time: { at, source: 'studio' } };
}

/** Its key names the grader that wrote it, so one that fits is in this version's form. */
function storedResult(locker: Locker): Promise<Result | undefined> {
  return locker
    .read('result.json')
    .then((bytes) => JSON.parse(decodeText(bytes)) as Result)
    .catch(() => undefined);
}
