import { load } from '../engine/index.ts';
import type { Media } from '../media/index.ts';
import type { Project } from '../project/index.ts';
import { adviceFor } from './advice/index.ts';
import type { Rubric } from './rubric/rubric.ts';
import { say } from './verdicts/messages.ts';
import type { Report, Verdict } from './verdicts/verdict.ts';

export interface GradeOptions {
  readonly media: Media;
  /** 1 unless given. The same project, rubric and seed always give the same verdicts. */
  readonly seed?: number;
  /** Called with each verdict as soon as it is ready, in the rubric's order. */
  readonly onVerdict?: (verdict: Verdict) => void;
}

/** Plays a project against a rubric. It keeps the thread busy until it is done, so a page calls it in a worker. */
export async function grade(project: Project, rubric: Rubric, { media, onVerdict }: GradeOptions): Promise<Report> {
  const { warnings } = await load(project, { media, mode: 'traced' });
  const verdicts = rubric.items.map(({ id, title, kind, hint, points }): Verdict => {
    const mark = { verdict: 'review', points: 0, pending: points, possible: points } as const;
    const verdict = { id, title, kind, hints: hint ? [hint] : [], ...mark, message: say('for-a-person') };
    onVerdict?.(verdict);
    return verdict;
  });
  return {
    points: 0,
    pending: rubric.points,
    possible: rubric.points,
    verdicts,
    advice: adviceFor(project, media),
    warnings,
  };
}
