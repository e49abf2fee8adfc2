import type { Command } from 'commander';
import { listAssignments } from '../../assignments/index.ts';
import { wording } from '../messages.ts';
import { printJson, printLine } from '../output.ts';

export function define(command: Command): void {
  command.description(wording('about-assignments')).option('--json', wording('about-json')).action(list);
}

function list({ json }: { json?: boolean }): void {
  const assignments = listAssignments().map(({ id, title, points }) => ({ id, title, points }));
  if (json) return printJson(assignments);
  const idWidth = Math.max(...assignments.map(({ id }) => id.length));
  const titleWidth = Math.max(...assignments.map(({ title }) => title.length));
  for (const { id, title, points } of assignments) {
    printLine(`${id.padEnd(idWidth)}  ${title.padEnd(titleWidth)}  ${wording('points', { points })}`);
  }
}
