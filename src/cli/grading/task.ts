import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  assignmentFrom,
  findAssignment,
  listAssignments,
  readOwnAssignment,
  type Assignment,
} from '../../assignments/index.ts';
import { solutionsOf, taskOf, type Task } from '../../classroom/index.ts';
import { decodeText, isZip, type Project } from '../../project/index.ts';
import { readBytes, withFile } from '../disk.ts';
import { readProjectAt, titleOf } from '../project-file.ts';

interface ReadTask {
  readonly task: Task;
  /** What the task's `samples` were made from. */
  readonly samples: readonly Project[];
  readonly starter?: Project;
  /** The one that lies beside a rubric. */
  readonly solution?: Project;
  readonly assignment?: Assignment;
}

/** A built-in assignment's id, or else the path of a rubric or of a teacher's own assignment. */
export async function readTask(given: string, seed: number): Promise<ReadTask> {
  const isBuiltIn = listAssignments().some(({ id }) => id === given);
  if (!isBuiltIn && (/[./\\]/.test(given) || existsSync(given))) return readRubricFile(given, seed);
  return readAssignment(findAssignment(given), seed);
}

async function readAssignment(assignment: Assignment, seed: number): Promise<ReadTask> {
  const [solutions, starter] = [await solutionsOf(assignment), await assignment.project('starter')];
  const task = taskOf({ id: assignment.id, yaml: assignment.rubric, seed, solutions, starter });
  return { task, samples: solutions, starter, assignment };
}

async function readRubricFile(file: string, seed: number): Promise<ReadTask> {
  const bytes = withFile(file, () => readBytes(file));
  if (isZip(bytes))
    return readAssignment(
      withFile(file, () => assignmentFrom(readOwnAssignment(bytes))),
      seed,
    );
  const yaml = decodeText(bytes);
  const id = titleOf(file) === 'rubric' ? basename(dirname(resolve(file))) : titleOf(file);
  const [solution, starter] = [await projectBeside(file, 'solution'), await projectBeside(file, 'starter')];
  // A teacher's rubric is often a built-in one with other weights, whose sample is as easy to copy as before.
  const builtIn = await Promise.all(listAssignments().map(solutionsOf));
  const solutions = [...(solution ? [solution] : []), ...builtIn.flat()];
  return {
    task: taskOf({ id, yaml, fileName: file, seed, solutions, starter }),
    samples: solutions,
    starter,
    solution,
  };
}

async function projectBeside(file: string, name: string): Promise<Project | undefined> {
  const path = [`${name}.sb3`, join(name, 'project.yaml')].map((each) => join(dirname(file), each)).find(existsSync);
  return path === undefined ? undefined : (await readProjectAt(path)).project;
}
