import { parse, stringify } from 'yaml';
import { parseRubric } from '../../src/grader/index.ts';
import { render } from '../../src/messages/index.ts';
import type { Project } from '../../src/project/index.ts';
import { graded } from './labelled-games.ts';

/** What one check, written as in a rubric, says of a game: "pass: I held down…". The role `player` is always there. */
export async function verdictOf(check: string, project: Project, roles: object = {}): Promise<string> {
  const item = { id: 'only', title: 'Only', points: 1, check: parse(check) };
  const yaml = stringify({ title: 'One check', roles: { player: { is: 'steered' }, ...roles }, items: [item] });
  const { verdicts } = await graded(project, parseRubric(yaml));
  const { verdict, message } = verdicts[0]!;
  return `${verdict}: ${render(message)}`;
}
