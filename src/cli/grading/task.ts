import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  assignmentFrom,
  findAssignment,
  listAssignments,
  readOwnAssignment,
  type Assignment,
} from '../../assignments/index.ts';
import { solutionsOf, taskFor, taskOf, type Task } from '../../classroom/index.ts';
import { decodeText, isZip, type Project } from '../../project/index.ts';
import { readBytes, withFile } from '../disk.ts';
import { readProjectAt, titleOf } from '../project-file.ts';

/** A built-in assignment's id, or else the path of a rubric or of a teacher's own assignment. */
export async function readTask(
  given: string,
  seed: number,
): Promise<{ task: Task; starter?: Project; solution?: Project; assignment?: Assignment }> {
  const isBuiltIn = listAssignments().some(({ id }) => id === given);
  if (!isBuiltIn && (/[./\\]/.test(given) || existsSync(given))) return readRubricFile(given, seed);
  return readAssignment(findAssignment(given), seed);
}

async function readAssignment(assignment: Assignment, seed: number): ReturnType<typeof readTask> {
  const solution = assignment.own?.solution && (await assignment.project('solution'));
  return { task: await taskFor(assignment, seed), starter: await assignment.project('starter'), solution, assignment };
}

async function readRubricFile(file: string, seed: number): ReturnType<typeof readTask> {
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
  return { task: taskOf({ id, yaml, fileName: file, seed, solutions, starter }), starter, solution };
}

async function projectBeside(file: string, name: string): Promise<Project | undefined> {
  const path = [`${name}.sb3`, join(name, 'project.yaml')].map((each) => join(dirname(file), each)).find(existsSync);
  return path === undefined ? undefined : (await readProjectAt(path)).project;
}
