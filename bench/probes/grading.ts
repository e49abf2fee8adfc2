// Grades files by one built-in rubric, one after the other, as a worker does.
import { readFileSync } from 'node:fs';
import { nodeHost, readCarried } from '../../src/cli/node-host.ts';
import { createWordReader, grade, parseRubric } from '../../src/grader/index.ts';
import { createMedia } from '../../src/media/index.ts';
import { readProject } from '../../src/project/index.ts';
import { allThreadsMs } from './processor.ts';

const [rubricFile, ...files] = process.argv.slice(2) as [string, ...string[]];
const rubric = parseRubric(readFileSync(rubricFile, 'utf8'));
const options = { media: await createMedia(nodeHost), readWords: createWordReader(readCarried) };
const times: number[] = [];
for (const file of files) {
  const start = allThreadsMs();
  await grade(readProject(readFileSync(file)).project, rubric, options);
  times.push(allThreadsMs() - start);
}
console.log(JSON.stringify(times));
