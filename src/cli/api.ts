// What `import … from 'blockstage'` gives. Its types name nothing from another file, so that they can ship alone.
import { noDecisions } from '../classroom/index.ts';
import { load as loadRuntime, run } from '../engine/index.ts';
import { createMedia, type Media } from '../media/index.ts';
import { InputError, render } from '../messages/index.ts';
import { readProject, writeSb3, type Project } from '../project/index.ts';
import { gradeClass } from './grading/class.ts';
import { readTask } from './grading/task.ts';
import { say } from './messages.ts';
import { nodeHost } from './node-host.ts';
import { readProjectAt } from './project-file.ts';
import { recordingOf } from './recording.ts';

export type Value = string | number | boolean;

/** Something that a player does just before a frame. Frames count from 1, thirty to a second. */
export type Input =
  | { readonly frame: number; readonly key: string; readonly down: boolean }
  | { readonly frame: number; readonly mouse: readonly [x: number, y: number]; readonly down?: boolean }
  | { readonly frame: number; readonly answer: string }
  | { readonly frame: number; readonly control: string; readonly value: Value };

export interface RunOptions {
  /** The most frames to run: 300 unless given. */
  readonly frames?: number;
  /** Stops sooner, when this variable of the stage has this value. */
  readonly until?: { readonly name: string; readonly value: Value };
  readonly inputs?: readonly Input[];
  /** Of the random numbers: 1 unless given. */
  readonly seed?: number;
}

/** How a run ended, as `blockstage run --json` gives it. */
export interface RunResult {
  readonly frames: number;
  readonly ended: 'frames' | 'until' | 'idle' | 'out-of-memory';
  /** The stage's, by name. */
  readonly variables: Readonly<Record<string, Value>>;
  readonly lists: Readonly<Record<string, readonly Value[]>>;
  readonly sprites: readonly {
    readonly name: string;
    readonly x: number;
    readonly y: number;
    readonly direction: number;
    readonly size: number;
    readonly costume: string;
    readonly visible: boolean;
    readonly clones: number;
  }[];
  readonly said: readonly { readonly frame: number; readonly sprite: string; readonly text: string }[];
  readonly warnings: readonly string[];
}

export interface Points {
  readonly points: number;
  /** Under review, and so neither given nor taken. */
  readonly pending: number;
  readonly possible: number;
}

export interface Item extends Points {
  readonly id: string;
  readonly title: string;
  readonly kind: 'scored' | 'required' | 'bonus';
  readonly verdict: 'pass' | 'fail' | 'review';
  /** What the grader did, and what happened. */
  readonly message: string;
}

export interface Grade extends Points {
  /** In the rubric's order. */
  readonly items: readonly Item[];
}

/** Each run and each grade starts from the project as it was saved. */
export interface Game {
  /** Presses the green flag, and runs as fast as it can. */
  run(options?: RunOptions): Promise<RunResult>;
  /** Plays it against a built-in assignment's id, a rubric file or a .blockstage file. */
  grade(assignment: string, options?: { readonly seed?: number }): Promise<Grade>;
}

const USUAL_FRAMES = 300;

let media: Promise<Media> | undefined;

/** Reads an .sb3, an .sb2 or a text folder by its path, or a file's bytes. What cannot be used rejects with the cause. */
export async function load(source: string | Uint8Array): Promise<Game> {
  const { project, warnings: repairs } = typeof source === 'string' ? await readProjectAt(source) : readProject(source);
  return {
    async run(options = {}) {
      const result = await play(project, options);
      return { ...result, warnings: [...repairs.map(render), ...result.warnings] };
    },
    grade: (assignment, { seed = 1 } = {}) => mark(project, assignment, seed),
  };
}

async function play(project: Project, options: RunOptions): Promise<RunResult> {
  const { frames = USUAL_FRAMES, until, inputs = [], seed } = options;
  const known = project.stage.variables.map(({ name }) => name);
  if (until && !known.includes(until.name)) {
    throw new InputError(say('no-variable', { name: until.name, known: known.join(', ') || '–' }));
  }
  const runtime = await loadRuntime(project, { media: await (media ??= createMedia(nodeHost)), seed });
  return run(runtime, { frames, until, inputs: recordingOf(inputs) });
}

async function mark(project: Project, assignment: string, seed: number): Promise<Grade> {
  const { task } = await readTask(assignment, seed);
  const bytes = writeSb3(project);
  const { marks } = await gradeClass(
    task,
    { handIns: [{ file: 'game', read: () => bytes }], leftOut: [] },
    { decisions: noDecisions(task.id), jobs: 1, share: { index: 1, count: 1 }, withPictures: false },
  );
  const [row] = marks.rows;
  if (row?.status !== 'graded') throw new Error(row?.status === 'unreadable' ? render(row.problem) : row?.status);
  const items = row.cells.map(({ id, title, kind, verdict, points, pending, possible, message }) => {
    return { id, title, kind, verdict, points, pending, possible, message: render(message) };
  });
  return { points: row.points, pending: row.pending, possible: task.points, items };
}
