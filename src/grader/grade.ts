import { load } from '../engine/index.ts';
import type { Media } from '../media/index.ts';
import type { Project } from '../project/index.ts';
import { adviceFor } from './advice/index.ts';
import type { Fingerprint } from './fingerprint/index.ts';
import { sum } from './observations/index.ts';
import type { WordReader } from './reading/index.ts';
import type { Rubric } from './rubric/rubric.ts';
import { Lab } from './trial/index.ts';
import { Judge } from './verdicts/judge.ts';
import type { Report, Verdict } from './verdicts/verdict.ts';

interface GradeOptions {
  readonly media: Media;
  /** 1 unless given. The same project, rubric and seed always give the same verdicts. */
  readonly seed?: number;
  /** Reads words that are painted into pictures. Without it, such a message is left for a person. */
  readonly readWords?: WordReader;
  /** The programs that this one should not be a copy of, and the starter that they all began from. */
  readonly others?: readonly Fingerprint[];
  readonly starter?: Fingerprint;
  /** Called with each verdict as soon as it is ready, in the rubric's order. */
  readonly onVerdict?: (verdict: Verdict) => void;
}

/**
 * Plays a project against a rubric. It keeps the thread busy until it is done, so a page calls it in a worker.
 * Throws an `InputError` if a run needs too much memory.
 */
export async function grade(project: Project, rubric: Rubric, options: GradeOptions): Promise<Report> {
  const { media, seed = 1, readWords, others = [], starter, onVerdict } = options;
  const { warnings } = await load(project, { media, mode: 'traced' });
  const judge = new Judge({ lab: new Lab(project, media), seed, readWords, others, starter }, rubric);
  const verdicts: Verdict[] = [];
  for (const item of rubric.items) {
    const verdict = await judge.verdictOn(item);
    verdicts.push(verdict);
    onVerdict?.(verdict);
  }
  return {
    points: sum(verdicts.map(({ points }) => points)),
    pending: sum(verdicts.map(({ pending }) => pending)),
    possible: rubric.points,
    verdicts,
    advice: adviceFor(project, media),
    warnings,
  };
}
