#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../messages/index.ts';
import { wording } from './messages.ts';
import { printNote, UNUSABLE_INPUT } from './output.ts';
import { optimiseWasmLater } from './v8.ts';

/** Not 1, which tells a script that the marks were too low. */
const OUR_FAULT = 70;

/** In the order of the help. Only the command that is called is loaded. */
const commands: Readonly<Record<string, () => Promise<{ define(command: Command): void }>>> = {
  open: () => import('./commands/open.ts'),
  assignments: () => import('./commands/assignments.ts'),
  sample: () => import('./commands/sample.ts'),
  run: () => import('./commands/run.ts'),
  convert: () => import('./commands/convert.ts'),
  grade: () => import('./commands/grade.ts'),
  merge: () => import('./commands/merge.ts'),
  gradescope: () => import('./commands/gradescope.ts'),
  studio: () => import('./commands/studio.ts'),
  'hand-in': () => import('./commands/hand-in.ts'),
};

async function main(given: readonly string[]): Promise<void> {
  const isOpen = given[0] === undefined || /^--(port|no-browser)/.test(given[0]);
  const args = isOpen ? ['open', ...given] : given;
  const program = new Command('blockstage')
    .description(wording('about'))
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => printNote(text.replace(/^error:/, 'blockstage:')) });

  const called = Object.entries(commands).filter(([name]) => name === args[0]);
  for (const [name, load] of called.length > 0 ? called : Object.entries(commands)) {
    (await load()).define(program.command(name));
  }
  optimiseWasmLater();
  await program.parseAsync(args, { from: 'user' });
}

function statusAfter(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : UNUSABLE_INPUT;
  if (error instanceof InputError) {
    printNote(`blockstage: ${error.message}`);
    return UNUSABLE_INPUT;
  }
  console.error(error);
  return OUR_FAULT;
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = statusAfter(error);
});
