import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { COPIES_FILE, mergeShards, pairsIn, parseShard } from '../../classroom/index.ts';
import { withFile } from '../disk.ts';
import { deliver, SHARD_FILE, withDeliveryOptions, type Delivery } from '../grading/delivery.ts';
import { openGradebook } from '../grading/gradebook.ts';
import { wording } from '../grading/messages.ts';
import { printNote } from '../output.ts';

export function define(command: Command): void {
  withDeliveryOptions(command)
    .description(wording('about-merge'))
    .argument('<DIR...>', wording('about-shards'))
    .action(merge);
}

function readShard(path: string): ReturnType<typeof parseShard> {
  const file = withFile(path, () => statSync(path).isDirectory()) ? join(path, SHARD_FILE) : path;
  return withFile(file, () => parseShard(readFileSync(file, 'utf8')));
}

function merge([first, ...others]: [string, ...string[]], options: Delivery): void {
  const marks = mergeShards([readShard(first), ...others.map(readShard)]);
  const { gradebook, column } = options;
  deliver(marks, options, gradebook === undefined ? undefined : openGradebook(gradebook, column, marks.task));
  // A shard holds no program, so only its own run could show their scripts.
  if (pairsIn(marks).length > 0) printNote(wording('copies-in-shards', { file: COPIES_FILE }));
}
