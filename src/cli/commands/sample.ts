import { Option, type Command } from 'commander';
import { findAssignment } from '../../assignments/index.ts';
import { wording } from '../messages.ts';
import { writeProjectAt } from '../project-file.ts';

export function define(command: Command): void {
  command
    .description(wording('about-sample'))
    .argument('<ID>', wording('about-id'))
    .argument('<OUT>', wording('about-out'))
    .option('--starter', wording('about-starter'))
    .addOption(new Option('--plain', wording('about-plain')).conflicts('starter'))
    .action(writeSample);
}

async function writeSample(id: string, out: string, options: { starter?: boolean; plain?: boolean }): Promise<void> {
  const version = options.starter ? 'starter' : options.plain ? 'plain' : 'solution';
  await writeProjectAt(out, await findAssignment(id).project(version));
}
