// Grades one file by one built-in rubric, cold, as the first submission of a worker is.
import { readFileSync } from 'node:fs';
import { nodeHost, readCarried } from '../../src/cli/node-host.ts';
import { createWordReader, grade, parseRubric } from '../../src/grader/index.ts';
import { createMedia } from '../../src/media/index.ts';
import { readProject } from '../../src/project/index.ts';
import { processorMs } from './processor.ts';

const [file, rubricFile] = process.argv.slice(2) as [string, string];
const rubric = parseRubric(readFileSync(rubricFile, 'utf8'));
const media = await createMedia(nodeHost);
const start = processorMs();
await grade(readProject(readFileSync(file)).project, rubric, { media, readWords: createWordReader(readCarried) });
console.log(JSON.stringify(processorMs() - start));
