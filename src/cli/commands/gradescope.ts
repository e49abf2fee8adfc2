import type { Command } from 'commander';
import { autograderZip } from '../../classroom/index.ts';
import { writeBytes } from '../disk.ts';
import { wording } from '../grading/messages.ts';
import { readTask } from '../grading/task.ts';
import { wording as general } from '../messages.ts';
import { nodeHost, readCarried } from '../node-host.ts';
import { printNote } from '../output.ts';

export function define(command: Command): void {
  command
    .description(wording('about-autograder'))
    .argument('<ASSIGNMENT>', wording('about-assignment'))
    .argument('<OUT.zip>', wording('about-autograder-zip'))
    .action(writeAutograder);
}

async function writeAutograder(assignment: string, out: string): Promise<void> {
  const { task } = await readTask(assignment, 1);
  const { texts } = await import('virtual:built-autograder');
  writeBytes(out, await autograderZip(task, { texts, host: nodeHost, readReaderFile: readCarried }));
  printNote(general('wrote', { file: out }));
}
