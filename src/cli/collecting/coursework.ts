import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { solutionsOf } from '../../classroom/index.ts';
import { blankProject } from '../../library/index.ts';
import { languages } from '../../messages/index.ts';
import { decodeText, writeSb3 } from '../../project/index.ts';
import type { Coursework } from '../../studio/index.ts';
import { readBytes, withFile } from '../disk.ts';
import { readTask } from '../grading/task.ts';

/** The seed of Check my work, so that a student's own check and their mark agree. */
const SEED = 1;

export async function readCoursework(given: string): Promise<Coursework> {
  const { task, assignment, starter = blankProject(), solution } = await readTask(given, SEED);
  const { id, title, points, yaml: rubric } = task;
  const solutions = assignment ? await solutionsOf(assignment) : solution ? [solution] : [];
  const tasks = await Promise.all(
    languages.map(async (language) => [
      language,
      (await assignment?.task(language)) ?? taskBeside(given) ?? `# ${title}`,
    ]),
  );
  return {
    brief: { id, title, points, rubric, tasks: Object.fromEntries(tasks), steps: (await assignment?.steps()) ?? [] },
    task,
    starter: writeSb3({ ...starter, student: undefined }),
    solutions: solutions.map((each) => writeSb3(each)),
  };
}

function taskBeside(rubric: string): string | undefined {
  const file = join(dirname(rubric), 'task.md');
  return existsSync(file) ? withFile(file, () => decodeText(readBytes(file))) : undefined;
}
