import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { autograderZip } from '../../classroom/index.ts';
import { writeSb3 } from '../../project/index.ts';
import { writeBytes } from '../disk.ts';
import { wording } from '../grading/messages.ts';
import { readTask } from '../grading/task.ts';
import { wording as general } from '../messages.ts';
import { printNote } from '../output.ts';

export function define(command: Command): void {
  command
    .description(wording('about-autograder'))
    .argument('<ASSIGNMENT>', wording('about-assignment'))
    .argument('<OUT.zip>', wording('about-autograder-zip'))
    .action(writeAutograder);
}

/** The built command line is one flat folder that needs nothing but Node, so it packs itself. */
async function writeAutograder(assignment: string, out: string): Promise<void> {
  const { task, starter, solution } = await readTask(assignment, 1);
  const own = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isFile());
  const files = new Map<string, Uint8Array>(
    own.map(({ name }) => [`cli/${name}`, readFileSync(join(import.meta.dirname, name))]),
  );
  files.set('assignment/rubric.yaml', new TextEncoder().encode(task.yaml));
  if (starter) files.set('assignment/starter.sb3', writeSb3(starter));
  if (solution) files.set('assignment/solution.sb3', writeSb3(solution));
  writeBytes(out, autograderZip(files));
  printNote(general('wrote', { file: out }));
}
