import type { Message } from '../../messages/index.ts';
import type { Project } from '../../project/index.ts';

type Tab = 'code' | 'costumes' | 'sounds';

/** What the editor is showing. */
export interface Place {
  readonly targetId: string;
  readonly tab: Tab;
}

export interface Step {
  /** What was done, such as "Deleted Cat". */
  readonly label: Message;
  /** Where it was done, so that undoing it never changes something out of sight. */
  readonly place: Place;
  /** Edits in a row that share a gesture, such as the letters of one word, are a single step. */
  readonly gesture?: string;
}

/** A step, with the project on the other side of it. */
type Entry = Step & { readonly project: Project };

export interface History {
  readonly project: Project;
  /** The nearest step is last, in both. */
  readonly past: readonly Entry[];
  readonly future: readonly Entry[];
}

const MOST_STEPS = 300;

export function startHistory(project: Project): History {
  return { project, past: [], future: [] };
}

export function record(history: History, project: Project, step: Step): History {
  if (project === history.project) return history;
  const continues = Boolean(step.gesture) && history.past.at(-1)?.gesture === step.gesture;
  const past = continues ? history.past : [...history.past, { ...step, project: history.project }].slice(-MOST_STEPS);
  return { project, past, future: [] };
}

export function stepBack({ project, past, future }: History): History {
  const entry = past.at(-1);
  if (!entry) return { project, past, future };
  return { project: entry.project, past: past.slice(0, -1), future: [...future, { ...entry, project }] };
}

export function stepForward({ project, past, future }: History): History {
  const entry = future.at(-1);
  if (!entry) return { project, past, future };
  return { project: entry.project, past: [...past, { ...entry, project }], future: future.slice(0, -1) };
}
