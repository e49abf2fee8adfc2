import * as z from 'zod';
import { InputError, languages } from '../messages/index.ts';
import { decodeText, isZip, openZip, readProject, writeZip } from '../project/index.ts';
import { headingOf, type Assignment } from './assignment.ts';
import { findBuiltIn } from './built-in.ts';
import { say } from './messages.ts';

const VERSION = 1;
const MANIFEST = 'assignment.json';

export const ASSIGNMENT_ENDING = 'blockstage';

/** An assignment that a teacher made from a built-in one, whose starter and solution it has unless it brings its own. */
export interface OwnAssignment {
  readonly id: string;
  readonly basedOn: string;
  readonly rubric: string;
  readonly task: string;
  /** As .sb3 files. */
  readonly starter?: Uint8Array;
  readonly solution?: Uint8Array;
}

const manifest = z.object({ version: z.number(), id: z.string().regex(/^[\w-]{1,80}$/), basedOn: z.string() });

/** Its own inverse. It keeps a student from finding a project by unzipping the file, and is no stronger than that. */
function masked(bytes: Uint8Array): Uint8Array {
  return bytes.map((byte) => byte ^ 0x5a);
}

export function writeOwnAssignment({ id, basedOn, rubric, task, starter, solution }: OwnAssignment): Uint8Array {
  const texts = {
    [MANIFEST]: JSON.stringify({ version: VERSION, id, basedOn }),
    'rubric.yaml': rubric,
    'task.md': task,
  };
  const files = new Map<string, Uint8Array>(
    Object.entries(texts).map(([name, text]) => [name, new TextEncoder().encode(text)]),
  );
  if (starter) files.set('starter.sb3', starter);
  if (solution) files.set('game.bin', masked(solution));
  return writeZip(files);
}

function isOwnAssignment(bytes: Uint8Array): boolean {
  try {
    return isZip(bytes) && openZip(bytes).has(MANIFEST);
  } catch {
    return false;
  }
}

export function readOwnAssignment(bytes: Uint8Array): OwnAssignment {
  if (!isOwnAssignment(bytes)) throw new InputError(say('not-an-assignment'));
  const entries = openZip(bytes);
  const file = (name: string): Uint8Array | undefined => {
    const contents = entries.get(name)?.unpack();
    if (entries.has(name) && !contents) throw new InputError(say('not-an-assignment'));
    return contents;
  };
  const text = (name: string): string => decodeText(file(name) ?? new Uint8Array());
  try {
    const json: unknown = JSON.parse(text(MANIFEST));
    if (manifest.pick({ version: true }).parse(json).version > VERSION) throw new InputError(say('newer'));
    const { id, basedOn } = manifest.parse(json);
    const rubric = text('rubric.yaml');
    const game = file('game.bin');
    headingOf(rubric);
    findBuiltIn(basedOn);
    return { id, basedOn, rubric, task: text('task.md'), starter: file('starter.sb3'), solution: game && masked(game) };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(say('not-an-assignment'), { cause: error });
  }
}

export function assignmentFrom(own: OwnAssignment): Assignment {
  const { id, rubric, task, starter, solution } = own;
  const base = findBuiltIn(own.basedOn);
  const wordsIn = (markdown: string): string => markdown.replaceAll(/\s+/g, ' ');
  const baseTasks = (): Promise<string[]> => Promise.all(languages.map((language) => base.task(language)));
  const headingsIn = (markdown: string): string => String(markdown.match(/^## .*/gm));
  return {
    id,
    rubric,
    ...headingOf(rubric),
    own,
    pictureUrl: base.pictureUrl,
    hasSolution: solution !== undefined || base.hasSolution,
    hasPlain: solution === undefined && base.hasPlain,
    task: async (language) => ((await baseTasks()).map(wordsIn).includes(wordsIn(task)) ? base.task(language) : task),
    // Which items tick a step off is known only for the steps that it began with.
    steps: async () => ((await baseTasks()).map(headingsIn).includes(headingsIn(task)) ? base.steps() : []),
    async project(version) {
      const file = version === 'starter' ? starter : solution;
      return {
        ...(file ? readProject(file).project : await base.project(version)),
        student: undefined,
        assignment: id,
      };
    },
  };
}
