import type { Mark, Report, Verdict } from '../../grader/index.ts';
import { render, type Message } from '../../messages/index.ts';

/** Stands in `similarTo` for any of the assignment's own solutions. */
export const SAMPLE = 'sample';

interface Submission {
  readonly file: string;
  readonly student: string;
}

export interface GradedResult extends Submission {
  readonly status: 'graded';
  readonly report: Report;
  readonly ms: number;
  readonly similarTo: readonly string[];
}

export type Result = GradedResult | (Submission & { readonly status: 'unreadable'; readonly problem: Message });

/** A submission as `--json` gives it. Scripts rely on these names. */
export function jsonOf(result: Result): object {
  const { file, student, status } = result;
  const heading = { file, student, late: false, status };
  if (result.status === 'unreadable') return { ...heading, error: render(result.problem) };
  const { report, ms, similarTo } = result;
  return {
    ...heading,
    points: report.points,
    pending: report.pending,
    possible: report.possible,
    ms,
    items: report.verdicts.map(itemOf),
    similarTo,
    advice: report.advice.map(({ message }) => render(message)),
    warnings: report.warnings.map(render),
  };
}

function itemOf(verdict: Verdict): object {
  return { id: verdict.id, kind: verdict.kind, ...markOf(verdict), parts: verdict.parts?.map(markOf) };
}

function markOf({ title, verdict, points, pending, possible, message }: Mark): object {
  return { title, verdict, points, pending, possible, message: render(message) };
}
