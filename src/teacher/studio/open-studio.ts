import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Assignment } from '../../assignments/index.ts';
import { keyOf, SAMPLE, type Match, type Row, type Task } from '../../classroom/index.ts';
import {
  assignmentIn,
  Refusal,
  type Enrolled,
  type KeptDecisions,
  type Roll,
  type StudentChange,
  type StudioChange,
  type StudioClient,
  type TeacherBrief,
  type Work,
  type WorkKind,
} from '../../studio-protocol/index.ts';
import type { OpenClass } from '../state/open-class.ts';
import { SharedDecisions } from './decisions.ts';
import { text } from './messages.ts';
import { placesOnList, rowsOf } from './rows.ts';

const ASK_MS = 1500;

interface Fetched {
  readonly version: string;
  readonly work: Work;
}

/** A class whose rows belong to a studio's students. */
export interface StudioClass extends OpenClass {
  rowOf(student: Enrolled): Row | undefined;
}

/** The studio on the teacher's page. It asks for the roll again and again, and for any work that has changed. */
export class OpenStudio {
  readonly client: StudioClient;
  readonly studentUrl: string;
  readonly task: Task;
  readonly roll: Signal<Roll>;
  /** Why the studio was last not heard from. */
  readonly problem = signal<unknown>(undefined);
  /** Each student's latest work, even if it is only a draft. It is for helping, and is never exported. */
  readonly live: StudioClass;
  readonly handedIn: StudioClass;
  readonly decisions: SharedDecisions;
  readonly assignment: Assignment;
  private readonly works = signal<ReadonlyMap<string, Fetched>>(new Map());
  private readonly students = signal<readonly Enrolled[]>([]);
  private asking: Promise<void> = Promise.resolve();
  /** The review queue shows one file many times. */
  private lastFile: { file: string; bytes: Uint8Array } | undefined;
  /** Matching names is slow in a large class, so it is done again only when they change. */
  private readonly names = computed(() => {
    const students = this.students.value.map(({ id, name, receipts }) => ({
      id,
      name,
      hasHandedIn: receipts.length > 0,
    }));
    return JSON.stringify([this.decisions.shown.value.classList, students] satisfies Parameters<typeof placesOnList>);
  });
  private readonly listed = computed(() =>
    placesOnList(...(JSON.parse(this.names.value) as Parameters<typeof placesOnList>)),
  );
  private readonly nameKeys = computed(() => this.students.value.map(({ name }) => keyOf({ name })));

  private constructor(client: StudioClient, brief: TeacherBrief, roll: Roll, kept: KeptDecisions) {
    [this.client, this.studentUrl, this.task] = [client, brief.studentUrl, brief.grading];
    this.assignment = assignmentIn(client, brief, { solutionCount: brief.solutionCount });
    this.roll = signal(roll);
    this.decisions = new SharedDecisions(client, kept);
    this.handedIn = this.classOf((student) => this.workOf(student, 'handed-in'));
    this.live = this.classOf((student) => this.latestWorkOf(student));
  }

  static async open(client: StudioClient): Promise<OpenStudio> {
    const brief = await client.ask<TeacherBrief>('GET', 'teacher/brief');
    const [roll, kept] = await Promise.all([
      client.ask<Roll>('GET', 'teacher/roll'),
      client.ask<KeptDecisions>('GET', 'teacher/decisions'),
    ]);
    const studio = new OpenStudio(client, brief, roll, kept);
    const follow = (): void => void studio.refresh().then(() => setTimeout(follow, ASK_MS));
    follow();
    return studio;
  }

  /** A failure shows in `problem`. */
  refresh(): Promise<void> {
    this.asking = this.asking.then(() => this.catchUp()).catch((error: unknown) => void (this.problem.value = error));
    return this.asking;
  }

  async change(change: StudioChange): Promise<void> {
    // Marks must not be returned without the comment that was just typed.
    await this.decisions.sync();
    await this.client.ask('PATCH', 'teacher/settings', change);
    await this.refresh();
  }

  async changeStudent({ id }: Enrolled, change: StudentChange): Promise<void> {
    await this.client.ask('PATCH', `teacher/students/${id}`, change);
    await this.refresh();
  }

  hasMoreTime({ due }: Enrolled): boolean {
    return due !== this.roll.value.due;
  }

  hasNamesake({ name }: Enrolled): boolean {
    const own = keyOf({ name });
    return this.nameKeys.value.filter((key) => key === own).length > 1;
  }

  private workOf({ id }: Enrolled, kind: WorkKind): Work | undefined {
    return this.works.value.get(`${id}/work/${kind}`)?.work;
  }

  private latestWorkOf(student: Enrolled): Work | undefined {
    const draft = this.workOf(student, 'draft');
    const isNewer = (draft?.attempts[0]?.time?.at ?? 0) > (student.receipts.at(-1)?.at ?? 0);
    return isNewer ? draft : this.workOf(student, 'handed-in');
  }

  private classOf(pick: (student: Enrolled) => Work | undefined): StudioClass {
    const { task, assignment, decisions } = this;
    const rows = computed(() => {
      const entries = this.students.value.map((student) => ({ student, work: pick(student) }));
      return new Map(
        rowsOf(entries, this.listed.value, decisions.shown.value, task).map(([row, student]) => [row, student]),
      );
    });
    const due = computed(() => this.roll.value.due && new Date(this.roll.value.due).toISOString());
    return {
      assignment,
      task,
      decisions: decisions.shown,
      marks: computed(() => ({ task, due: due.value || undefined, rows: [...rows.value.keys()], leftOut: [] })),
      studio: { tagsOf: (row) => this.tagsOf(row, rows.value.get(row)) },
      rowOf: ({ id }) => [...rows.value].find(([, student]) => student?.id === id)?.[0],
      bytesOf: (file) => this.bytesOf(file),
      decide: (change) => {
        decisions.add(change);
        decisions.sync().catch((error: unknown) => (this.problem.value = error));
      },
    };
  }

  private tagsOf({ attempt }: Row, student: Enrolled | undefined): string[] {
    if (!student) return [];
    const isDraft = attempt && !student.receipts.some(({ file }) => file === attempt.file);
    return [
      student.stuck && text('tag-stuck'),
      isDraft && text('tag-draft'),
      this.hasNamesake(student) && text('tag-namesake'),
    ].filter((tag) => typeof tag === 'string');
  }

  private async bytesOf(file: string): Promise<Uint8Array> {
    if (this.lastFile?.file === file) return this.lastFile.bytes;
    const bytes = await this.client.file(`teacher/files/${file}`);
    this.lastFile = { file, bytes };
    return bytes;
  }

  private async catchUp(): Promise<void> {
    const roll = await this.client.ask<Roll>('GET', 'teacher/roll');
    const wanted = roll.students.flatMap(({ id, versions }) =>
      (['handed-in', 'draft'] as const).map((kind) => this.current(`${id}/work/${kind}`, versions[kind], kind)),
    );
    const works = new Map((await Promise.all(wanted)).flat());
    const before = this.works.peek();
    batch(() => {
      this.roll.value = roll;
      if (JSON.stringify(roll.students) !== JSON.stringify(this.students.peek())) this.students.value = roll.students;
      if (works.size !== before.size || [...works].some(([path, work]) => before.get(path) !== work))
        this.works.value = works;
    });
    await this.decisions.sync(roll.decisionsVersion);
    this.problem.value = undefined;
  }

  private async current(path: string, version: string, kind: WorkKind): Promise<[string, Fetched][]> {
    const known = this.works.peek().get(path);
    // A replay that the teacher is watching must not be swapped for the next draft's.
    const isHeld = kind === 'draft' && document.querySelector('dialog .game-view') !== null;
    if (known && (known.version === version || isHeld)) return [[path, known]];
    try {
      const { version: fetched, work } = await this.client.ask<Fetched>('GET', `teacher/students/${path}`);
      return [
        [path, { version: fetched, work: { ...work, matches: work.matches.map((match) => this.linked(match)) } }],
      ];
    } catch (error) {
      // Another tab has just erased the student.
      if (Refusal.is(error, 'not-found')) return [];
      throw error;
    }
  }

  /** The views know which sample a match is by its very fingerprint, which JSON has copied. */
  private linked(match: Match): Match {
    if (match.file !== SAMPLE) return match;
    const print = this.task.samples.find((each) => JSON.stringify(each) === JSON.stringify(match.print));
    return { ...match, print: print ?? match.print };
  }
}
