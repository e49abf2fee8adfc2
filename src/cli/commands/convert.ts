import type { Command } from 'commander';
import { wording } from '../messages.ts';
import { printWarnings, readProjectAt, writeProjectAt } from '../project-file.ts';

export function define(command: Command): void {
  command
    .description(wording('about-convert'))
    .argument('<IN>', wording('about-project'))
    .argument('<OUT>', wording('about-out'))
    .action(convert);
}

async function convert(source: string, out: string): Promise<void> {
  const { project, warnings } = await readProjectAt(source);
  await writeProjectAt(out, project);
  printWarnings(warnings);
}
