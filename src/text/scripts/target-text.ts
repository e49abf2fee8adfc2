import type { Broadcast, Project, Target } from '../../project/index.ts';
import { parseSource, type Workspace } from './parse-scripts.ts';
import { printWorkspace } from './print-scripts.ts';
import { scopeOf } from './scope.ts';

/** Reads scripts for one sprite or the stage. `broadcasts` is the project's messages with any that the text adds. */
export function parseScripts(text: string, project: Project, target: Target): Workspace & { broadcasts: Broadcast[] } {
  const scope = scopeOf(project, target);
  return { ...parseSource({ text, file: target.name }, scope), broadcasts: [...scope.messages.values()] };
}

/** The scripts and comments of one sprite or the stage, in the Scratch forums' notation. */
export function printScripts(project: Project, target: Target, { positions = false } = {}): string {
  return printWorkspace(target, scopeOf(project, target), positions);
}
