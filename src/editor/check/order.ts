import type { Item, Report, Verdict } from '../../grader/index.ts';
import type { Message } from '../../messages/index.ts';
import type { Project } from '../../project/index.ts';

/** What the page sends to the worker. */
export interface Order {
  readonly project: Project;
  /** As YAML. */
  readonly rubric: string;
  readonly solutions: readonly Project[];
  readonly starter: Project;
}

export type Heading = Pick<Item, 'id' | 'title' | 'kind' | 'points'>;

/** What the worker sends back, in this order. */
export type News =
  | { readonly items: readonly Heading[] }
  | { readonly verdict: Verdict }
  | { readonly report: Report }
  | { readonly picture: Blob; readonly of: string }
  | { readonly done: true }
  /** The game cannot be graded. */
  | { readonly problem: Message }
  | { readonly error: string };
