import type { Assignment } from '../../assignments/index.ts';
import { fingerprintOf, parseRubric, type Fingerprint, type ItemKind } from '../../grader/index.ts';
import type { Project } from '../../project/index.ts';
import { digestOf } from '../intake/submission.ts';

/** The build fills it in: see scripts/grader-version.ts. */
declare const GRADER_VERSION: string;

export interface Heading {
  readonly id: string;
  readonly title: string;
  readonly kind: ItemKind;
  readonly points: number;
  /** Part of it is a matter of taste, so a teacher may want to see even a pass. */
  readonly isTaste: boolean;
}

/** What a class is graded against. Plain data. */
export interface Task {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  readonly points: number;
  readonly items: readonly Heading[];
  readonly yaml: string;
  readonly seed: number;
  readonly versions: { readonly rubric: string; readonly grader: string };
  /** The solutions that a student could have copied. */
  readonly samples: readonly Fingerprint[];
  readonly starter?: Fingerprint;
}

interface Sources {
  readonly id: string;
  readonly yaml: string;
  /** For the mistakes in it. */
  readonly fileName?: string;
  readonly seed: number;
  readonly solutions: readonly Project[];
  readonly starter?: Project;
}

export function taskOf({ id, yaml, fileName, seed, solutions, starter }: Sources): Task {
  const { title, note, points, items } = parseRubric(yaml, fileName);
  return {
    id,
    title,
    note,
    points,
    items: items.map((item) => ({
      id: item.id,
      title: item.title,
      kind: item.kind,
      points: item.points,
      isTaste: item.taste,
    })),
    yaml,
    seed,
    versions: { rubric: digestOf(new TextEncoder().encode(yaml)), grader: GRADER_VERSION },
    samples: solutions.map(fingerprintOf),
    starter: starter && fingerprintOf(starter),
  };
}

export function solutionsOf(assignment: Assignment): Promise<Project[]> {
  if (!assignment.hasSolution) return Promise.resolve([]);
  const versions = assignment.hasPlain ? (['solution', 'plain'] as const) : (['solution'] as const);
  return Promise.all(versions.map((each) => assignment.project(each)));
}

export async function taskFor(assignment: Assignment, seed = 1): Promise<Task> {
  const [solutions, starter] = [await solutionsOf(assignment), await assignment.project('starter')];
  return taskOf({ id: assignment.id, yaml: assignment.rubric, seed, solutions, starter });
}
