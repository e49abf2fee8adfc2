import type { ReadonlySignal } from '@preact/signals';
import type { Assignment } from '../../assignments/index.ts';
import { solutionsOf, type Decisions, type Marks, type Programs, type Row, type Task } from '../../classroom/index.ts';

/** The class that the views show: one in this browser, or a studio's. */
export interface OpenClass {
  readonly assignment: Assignment;
  readonly task: Task;
  readonly decisions: ReadonlySignal<Decisions>;
  readonly marks: ReadonlySignal<Marks>;
  /** A studio knows whose each file is and when it is due, and has more to say beside a name. */
  readonly studio?: { tagsOf(row: Row): string[] };
  bytesOf(file: string): Uint8Array | Promise<Uint8Array>;
  decide(change: (decisions: Decisions) => Decisions): void;
}

export function programsOf(open: OpenClass): Programs {
  return {
    demonstration: open.decisions.peek().demonstration,
    bytesOf: (file) => open.bytesOf(file),
    solutions: () => solutionsOf(open.assignment),
  };
}
