import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findAssignment, listAssignments } from '../../assignments/index.ts';
import { solutionsOf, taskOf, type Task } from '../../classroom/index.ts';
import { decodeText, type Project } from '../../project/index.ts';
import { readBytes, withFile } from '../disk.ts';
import { readProjectAt, titleOf } from '../project-file.ts';

/** A built-in assignment's id, or else the path of a rubric. */
export async function readTask(
  given: string,
  seed: number,
): Promise<{ task: Task; starter?: Project; solution?: Project }> {
  const isBuiltIn = listAssignments().some(({ id }) => id === given);
  if (!isBuiltIn && (/[./\\]/.test(given) || existsSync(given))) return readRubricFile(given, seed);
  const assignment = findAssignment(given);
  const [solutions, starter] = [await solutionsOf(assignment), await assignment.project('starter')];
  return { task: taskOf({ id: given, yaml: assignment.rubric, seed, solutions, starter }), starter };
}

async function readRubricFile(file: string, seed: number): ReturnType<typeof readTask> {
  const yaml = withFile(file, () => decodeText(readBytes(file)));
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
