import { createWordReader, grade, parseRubric, type Fingerprint, type Report } from '../../grader/index.ts';
import { createMedia, type Media } from '../../media/index.ts';
import type { Project } from '../../project/index.ts';
import { nodeHost, readCarried } from '../node-host.ts';

/** Plain data, so that it can go to a worker. */
export interface Job {
  readonly project: Project;
  readonly yaml: string;
  readonly seed: number;
  readonly others: readonly Fingerprint[];
  readonly starter?: Fingerprint;
}

export interface Graded {
  readonly report: Report;
  readonly ms: number;
}

const readWords = createWordReader(readCarried);
let media: Media | undefined;

export async function gradeJob({ project, yaml, ...given }: Job): Promise<Graded> {
  media ??= await createMedia(nodeHost);
  const start = performance.now();
  const report = await grade(project, parseRubric(yaml), { ...given, media, readWords });
  return { report, ms: Math.round(performance.now() - start) };
}
