import { computed, signal } from '@preact/signals';
import type { Assignment } from '../../assignments/index.ts';
import type { Report, Verdict } from '../../grader/index.ts';
import { render } from '../../messages/index.ts';
import type { Project } from '../../project/index.ts';
import { explain } from '../../ui/index.ts';
import { captured, runtime } from '../state/live.ts';
import { project } from '../state/store.ts';
import { text } from './messages.ts';
import type { Heading, News, Order } from './order.ts';

/** One press of "Check my work", as far as it has got. */
export interface Check {
  /** What was played, which is also what replays show. */
  readonly played: Project;
  /** The open project at that moment, to tell whether it has been edited since. */
  readonly source: Project;
  readonly isRunning: boolean;
  readonly items: readonly Heading[];
  readonly verdicts: ReadonlyMap<string, Verdict>;
  /** Addresses for an `<img>`, by item. */
  readonly pictures: ReadonlyMap<string, string>;
  /** The items that failed the time before. */
  readonly failedBefore: ReadonlySet<string>;
  readonly report?: Report;
  readonly error?: string;
}

/** It outlasts the panel, but not the project or its assignment. */
export const check = signal<Check | undefined>(undefined);

let running: AbortController | undefined;

runtime.subscribe(forget);
computed(() => project.value.assignment).subscribe(forget);

function forget(): void {
  running?.abort();
  for (const address of check.value?.pictures.values() ?? []) URL.revokeObjectURL(address);
  check.value = undefined;
}

function update(change: (now: Check) => Partial<Check>): void {
  if (check.value) check.value = { ...check.value, ...change(check.value) };
}

export function stopChecking(error?: string): void {
  running?.abort();
  update(() => ({ isRunning: false, error }));
}

/** Grades a copy of the project in a worker of its own, which is ended when it is done or no longer wanted. */
export async function startChecking(assignment: Assignment): Promise<void> {
  const played = captured();
  const failed = [...(check.value?.verdicts.values() ?? [])].filter(({ verdict }) => verdict === 'fail');
  forget();
  check.value = {
    played,
    source: project.value,
    isRunning: true,
    items: [],
    verdicts: new Map(),
    pictures: new Map(),
    failedBefore: new Set(failed.map(({ id }) => id)),
  };
  const life = (running = new AbortController());
  try {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    life.signal.addEventListener('abort', () => worker.terminate());
    worker.addEventListener('message', ({ data }: MessageEvent<News>) => hear(data), life);
    worker.addEventListener('error', () => stopChecking(text('not-loaded')), life);
    worker.postMessage(await orderFor(played, assignment));
  } catch (error) {
    if (!life.signal.aborted) stopChecking(explain(error));
  }
}

async function orderFor(played: Project, assignment: Assignment): Promise<Order> {
  const solutions = assignment.hasSolution ? [await assignment.project('solution')] : [];
  if (assignment.hasPlain) solutions.push(await assignment.project('plain'));
  return { project: played, rubric: assignment.rubric, solutions, starter: await assignment.project('starter') };
}

function hear(news: News): void {
  if ('items' in news) {
    update(() => news);
  } else if ('verdict' in news) {
    update(({ verdicts }) => ({ verdicts: new Map(verdicts).set(news.verdict.id, news.verdict) }));
  } else if ('report' in news) {
    const verdicts = new Map(news.report.verdicts.map((verdict) => [verdict.id, verdict]));
    update(() => ({ report: news.report, verdicts, isRunning: false }));
  } else if ('picture' in news) {
    update(({ pictures }) => ({ pictures: new Map(pictures).set(news.of, URL.createObjectURL(news.picture)) }));
  } else if ('problem' in news) {
    stopChecking(render(news.problem));
  } else {
    stopChecking('error' in news ? text('broken', { cause: news.error }) : undefined);
  }
}
