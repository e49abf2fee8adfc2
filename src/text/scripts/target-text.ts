import type { Project, Target } from '../../project/index.ts';
import { parseSource, type Workspace } from './parse-scripts.ts';
import { printWorkspace } from './print-scripts.ts';
import { scopeOf } from './scope.ts';

/** Reads scripts for one sprite or the stage. */
export function parseScripts(text: string, project: Project, target: Target): Workspace {
  return parseSource({ text, file: target.name }, scopeOf(project, target));
}

/** The scripts and comments of one sprite or the stage, in the Scratch forums' notation, without their positions. */
export function printScripts(project: Project, target: Target): string {
  return printWorkspace(target, scopeOf(project, target), false);
}
