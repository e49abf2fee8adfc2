import type { Project, Script, Target } from '../../project/index.ts';
import { printScripts } from '../../text/index.ts';

/** The text form's marks for how a number is saved and for a menu, which tell a teacher nothing. */
const STORED_AS_NUMBER = /\(=(?=[-\d.]+\))/g;
const MENU_MARK = / v(?=[\])])/g;

/** One script of a sprite, for a person to read. */
export function linesOf(project: Project, target: Target, blocks: Script['blocks']): string[] {
  // A call of a custom block is worded only if its definition is printed too.
  const hats = target.scripts.map(({ blocks: [hat] }) => [hat] as const);
  const scripts = [blocks, ...hats].map((each) => ({ x: 0, y: 0, blocks: each }));
  const [first = ''] = printScripts(project, { ...target, comments: [], scripts }).split('\n\n');
  return first.replaceAll(STORED_AS_NUMBER, '(').replaceAll(MENU_MARK, ' ▾').trim().split('\n');
}

/** A line without the names and words in it. */
export function shapeOf(line: string): string {
  return line.trim().replaceAll(/\[[^\]]*\]|\((?![-\d.]+\))[^()]*\)/g, '_');
}
