import type { Assignment } from '../assignments/index.ts';
import { currentTranslations, rubricWords } from '../messages/index.ts';
import { readProject } from '../project/index.ts';
import type { StudioClient } from './client.ts';
import type { Brief } from './shapes.ts';

/** A studio's assignment, whose projects come from the studio. Only the teacher is given solutions. */
export function assignmentIn(
  client: StudioClient,
  brief: Brief,
  { solutionCount = 0, pictureUrl }: { solutionCount?: number; pictureUrl?: string },
): Assignment {
  const { id, title, points, rubric, tasks, steps } = brief;
  const paths = { starter: 'starter', solution: 'teacher/solutions/0', plain: 'teacher/solutions/1' };
  return {
    id,
    get title() {
      return rubricWords(title);
    },
    points,
    rubric,
    pictureUrl,
    hasSolution: solutionCount > 0,
    hasPlain: solutionCount > 1,
    task: async (language = currentTranslations().language) => tasks[language],
    steps: async () => steps,
    project: async (version) => ({ ...readProject(await client.file(paths[version])).project, assignment: id }),
  };
}
