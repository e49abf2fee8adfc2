// The program in Gradescope's zip: node autograder.js TASK.json SUBMISSION RESULTS.json
import { readFileSync } from 'node:fs';
import { gradescopeFailure, gradescopeResults, noDecisions, type Task } from '../classroom/index.ts';
import { InputError } from '../messages/index.ts';
import { writeBytes } from './disk.ts';
import { gradeClass } from './grading/class.ts';
import { findSubmissions } from './grading/submissions.ts';
import { optimiseWasmLater } from './v8.ts';

/** Gradescope shows a student nothing but its results file, so even a refusal goes there. */
async function resultsFor(task: Task, submission: string): Promise<object> {
  try {
    const { marks } = await gradeClass(task, findSubmissions([submission]), {
      decisions: noDecisions(task.id),
      jobs: 1,
      share: { index: 1, count: 1 },
      withPictures: false,
    });
    return gradescopeResults(marks);
  } catch (error) {
    if (error instanceof InputError) return gradescopeFailure(error.message);
    throw error;
  }
}

const [taskFile = '', submission = '', resultsFile = ''] = process.argv.slice(2);
optimiseWasmLater();
const results = await resultsFor(JSON.parse(readFileSync(taskFile, 'utf8')) as Task, submission);
writeBytes(resultsFile, JSON.stringify(results));
