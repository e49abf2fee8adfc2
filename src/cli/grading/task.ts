import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findAssignment, listAssignments, type Assignment } from '../../assignments/index.ts';
import { fingerprintOf, parseRubric, type Fingerprint, type Rubric } from '../../grader/index.ts';
import { decodeText } from '../../project/index.ts';
import { readBytes, withFile } from '../disk.ts';
import { readProjectAt, titleOf } from '../project-file.ts';

/** What a class is graded against. */
export interface Task {
  readonly id: string;
  readonly yaml: string;
  readonly rubric: Rubric;
  /** The solutions that a student could have copied. */
  readonly samples: readonly Fingerprint[];
  readonly starter?: Fingerprint;
}

/** A built-in assignment's id, or else the path of a rubric. */
export async function readTask(given: string): Promise<Task> {
  const isBuiltIn = listAssignments().some(({ id }) => id === given);
  if (!isBuiltIn && (/[./\\]/.test(given) || existsSync(given))) return readRubricFile(given);
  const assignment = findAssignment(given);
  return {
    id: given,
    yaml: assignment.rubric,
    rubric: parseRubric(assignment.rubric),
    samples: await samplesOf(assignment),
    starter: fingerprintOf(await assignment.project('starter')),
  };
}

async function readRubricFile(file: string): Promise<Task> {
  const yaml = withFile(file, () => decodeText(readBytes(file)));
  const rubric = parseRubric(yaml, file);
  const solution = await projectBeside(file, 'solution');
  // A teacher's rubric is often a built-in one with other weights, whose sample is as easy to copy as before.
  const builtIn = await Promise.all(listAssignments().map(samplesOf));
  return {
    id: titleOf(file) === 'rubric' ? basename(dirname(resolve(file))) : titleOf(file),
    yaml,
    rubric,
    samples: [...(solution ? [solution] : []), ...builtIn.flat()],
    starter: await projectBeside(file, 'starter'),
  };
}

function samplesOf(assignment: Assignment): Promise<Fingerprint[]> {
  const versions = assignment.hasPlain ? (['solution', 'plain'] as const) : (['solution'] as const);
  return Promise.all(versions.map(async (version) => fingerprintOf(await assignment.project(version))));
}

async function projectBeside(file: string, name: string): Promise<Fingerprint | undefined> {
  const path = [`${name}.sb3`, join(name, 'project.yaml')].map((each) => join(dirname(file), each)).find(existsSync);
  return path === undefined ? undefined : fingerprintOf((await readProjectAt(path)).project);
}
