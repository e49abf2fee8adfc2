import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Assignment } from '../../assignments/index.ts';
import {
  betweenStudents,
  compareAll,
  gradeEach,
  OUT_OF_MEMORY,
  resultKey,
  rowOf,
  studentsOf,
  submissionOf,
  unpack,
  type Attempt,
  type Decisions,
  type Intake,
  type Job,
  type Marks,
  type Outcome,
  type Sorting,
  type Submission,
  type Task,
} from '../../classroom/index.ts';
import { byCrashes, noteBegun, noteCancelled, noteEnded } from './crashes.ts';
import { startMarker } from './marker.ts';
import type { OpenClass } from './open-class.ts';
import { forgetResults, keepChange, keepFiles, keepResult, type ClassCard, type ClassFile } from './storage.ts';

/** Each worker takes a few hundred megabytes, and a school laptop has few to give. */
const MOST_WORKERS = 4;

interface Progress {
  readonly doing: 'reading' | 'grading';
  readonly done: number;
  readonly count: number;
}

export function intakeOf(files: readonly ClassFile[]): Intake {
  return unpack(files.map(({ path, modified, bytes }) => ({ path, modified, read: () => bytes })));
}

/** A class in this browser. Whatever changes, it grades just the files whose result could differ. */
export class LocalClass implements OpenClass {
  readonly card: ClassCard;
  readonly assignment: Assignment;
  readonly task: Task;
  readonly decisions: Signal<Decisions>;
  readonly progress = signal<Progress | undefined>(undefined);
  files: readonly ClassFile[] = [];
  private intake: Intake = { handIns: [], leftOut: [] };
  private work = new AbortController();
  private readonly submissions = signal<readonly Submission[]>([]);
  private readonly outcomes = signal<ReadonlyMap<string, Outcome>>(new Map());
  /** Sorting files to students is slow in a large class, so it is not done again for each letter of a comment. */
  private readonly sorting = computed(() => {
    const { classList, owners, chosen, due } = this.decisions.value;
    return JSON.stringify({ classList, owners, chosen, due } satisfies Sorting);
  });
  private readonly students = computed(() =>
    studentsOf(this.submissions.value, JSON.parse(this.sorting.value) as Sorting),
  );
  private readonly demonstration = computed(() => this.decisions.value.demonstration);
  private readonly likenesses = computed(() => compareAll(this.submissions.value, this.task, this.demonstration.value));
  private readonly matches = computed(() => betweenStudents(this.likenesses.value, this.students.value));

  readonly marks = computed((): Marks => {
    const decisions = this.decisions.value;
    const rows = this.students.value.map((student) => {
      const [attempt] = student.attempts;
      return rowOf(
        student,
        attempt && this.outcomes.value.get(this.keyOf(attempt)),
        this.matches.value,
        decisions,
        this.task,
      );
    });
    return { task: this.task, due: decisions.due, rows, leftOut: this.intake.leftOut };
  });

  constructor(card: ClassCard, assignment: Assignment, task: Task, outcomes: Iterable<[string, Outcome]> = []) {
    [this.card, this.assignment, this.task] = [card, assignment, task];
    this.decisions = signal(card.decisions);
    this.outcomes.value = new Map(outcomes);
    const outdated = [...this.outcomes.value.keys()].filter((key) => !key.includes(task.versions.grader));
    if (outdated.length > 0) void forgetResults(card.id, outdated);
  }

  bytesOf(file: string): Uint8Array {
    return this.intake.handIns.find((each) => each.file === file)?.read() ?? new Uint8Array();
  }

  decide(change: (decisions: Decisions) => Decisions): void {
    this.decisions.value = change(this.decisions.value);
    void keepChange(this.card, change);
    if (!this.work.signal.aborted && !this.progress.value) void this.grade();
  }

  /** A file replaces any that came under the same name. */
  async add(files: readonly ClassFile[]): Promise<void> {
    await keepFiles(this.card.id, files);
    await this.read([...this.files.filter(({ path }) => !files.some((file) => file.path === path)), ...files]);
  }

  async read(files: readonly ClassFile[]): Promise<void> {
    this.cancel();
    const work = (this.work = new AbortController());
    this.files = files.toSorted((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
    const intake = intakeOf(this.files);
    const submissions: Submission[] = [];
    for (const handIn of intake.handIns) {
      this.progress.value = { doing: 'reading', done: submissions.length, count: intake.handIns.length };
      await new Promise((resolve) => setTimeout(resolve));
      if (work !== this.work) return;
      submissions.push(submissionOf(handIn));
    }
    this.intake = intake;
    batch(() => {
      this.submissions.value = submissions;
      this.progress.value = undefined;
    });
    if (!work.signal.aborted) void this.grade();
  }

  async grade(): Promise<void> {
    const waiting = this.marks.value.rows.flatMap((row) => (row.status === 'waiting' ? row.attempt : []));
    const files = new Map(waiting.map((attempt) => [this.keyOf(attempt), attempt.file]));
    if (files.size === 0) return void (this.progress.value = undefined);
    const { task } = this;
    const [matches, demonstration] = [this.matches.value, this.demonstration.value];
    const { signal: cancel } = (this.work = new AbortController());
    let done = 0;
    const jobOf = (key: string): Job => {
      const file = files.get(key)!;
      noteBegun(key);
      return { bytes: this.bytesOf(file), task, matches: matches.get(file) ?? [], demonstration, withPictures: true };
    };
    const take = (key: string, outcome: Outcome): void => {
      this.outcomes.value = new Map(this.outcomes.value).set(key, outcome);
      this.progress.value = { doing: 'grading', done: ++done, count: files.size };
      if ('report' in outcome) void keepResult(this.card.id, key, outcome);
    };
    const play = (keys: readonly string[], size: number): Promise<void> =>
      gradeEach(keys, { size, start: startMarker, cancel }, jobOf, (key, outcome) => {
        noteEnded(key);
        take(key, outcome);
      });

    this.progress.value = { doing: 'grading', done, count: files.size };
    const { safe, suspect, guilty } = byCrashes([...files.keys()]);
    for (const key of guilty) take(key, { problem: OUT_OF_MEMORY });
    await play(safe, Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1));
    // Last and one at a time, so that a second crash loses nothing and shows whose it is.
    await play(suspect, 1);
    // The teacher may have picked another attempt meanwhile.
    if (!cancel.aborted) await this.grade();
  }

  async regrade(): Promise<void> {
    this.cancel();
    this.outcomes.value = new Map();
    await Promise.all([forgetResults(this.card.id), this.grade()]);
  }

  cancel(): void {
    this.work.abort();
    noteCancelled();
    this.progress.value = undefined;
  }

  private keyOf({ file, digest }: Attempt): string {
    return resultKey(this.task, digest, this.matches.value.get(file));
  }
}
