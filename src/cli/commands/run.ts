import { InvalidArgumentError, type Command } from 'commander';
import { dropUnseenMarks, load, run, screenshot, type RunResult } from '../../engine/index.ts';
import { createMedia, encodePng } from '../../media/index.ts';
import { InputError, render } from '../../messages/index.ts';
import type { Project } from '../../project/index.ts';
import { readBytes, withFile, writeBytes } from '../disk.ts';
import { say, wording } from '../messages.ts';
import { nodeHost } from '../node-host.ts';
import { wholeNumber } from '../options.ts';
import { printJson, printLine } from '../output.ts';
import { printWarnings, readProjectAt } from '../project-file.ts';
import { readRecording } from '../recording.ts';
import { stopwatch } from '../stopwatch.ts';

const MOST_SAID_SHOWN = 20;

interface Options {
  readonly frames?: number;
  readonly until?: string;
  readonly seed: number;
  readonly input?: string;
  readonly screenshot?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description(wording('about-run'))
    .argument('<FILE>', wording('about-project'))
    .option('--frames <N>', wording('about-frames'), wholeNumber(0))
    .option('--until <NAME=VALUE>', wording('about-until'), withEqualsSign)
    .option('--seed <N>', wording('about-seed'), wholeNumber(-Number.MAX_SAFE_INTEGER), 1)
    .option('--input <FILE>', wording('about-input'))
    .option('--screenshot <OUT.png>', wording('about-screenshot'))
    .option('--json', wording('about-json'))
    .action(runFile);
}

async function runFile(file: string, options: Options): Promise<void> {
  const { input, until: condition } = options;
  const { project, warnings: repairs } = await readProjectAt(file);
  const until = condition === undefined ? undefined : withFile(file, () => readUntil(condition, project));
  const inputs = input === undefined ? [] : withFile(input, () => readRecording(readBytes(input)));
  const { media, ms: now } = stopwatch(await createMedia(nodeHost));
  await media.prepare(project);

  const start = now();
  const runtime = await load(project, { media, seed: options.seed });
  if (options.screenshot === undefined) dropUnseenMarks(runtime);
  const { frames, ...result } = run(runtime, { frames: options.frames, until, inputs });
  const ms = Math.round((now() - start) * 10) / 10;

  if (options.screenshot !== undefined) writeBytes(options.screenshot, encodePng(screenshot(runtime)));
  const warnings = [...repairs.map(render), ...result.warnings];
  printWarnings(warnings);
  if (options.json) printJson({ frames, ms, ...result, warnings });
  else printSummary({ frames, ...result }, ms);
}

function withEqualsSign(text: string): string {
  if (!text.includes('=')) throw new InvalidArgumentError(wording('bad-until'));
  return text;
}

/** The name and the value may both hold `=`, so the project's variables say where the name ends. */
function readUntil(condition: string, { stage }: Project): { name: string; value: string } {
  const names = stage.variables.map(({ name }) => name);
  const splits = [...condition.matchAll(/=/g)].flatMap(({ index }) => {
    const [name, value] = [condition.slice(0, index), condition.slice(index + 1)];
    return [
      { name, value },
      { name: name.trim(), value: value.trim() },
    ];
  });
  const found = splits.find(({ name }) => names.includes(name));
  if (!found) throw new InputError(say('no-variable', { name: splits[0]?.name ?? '', known: names.join(', ') || '–' }));
  return found;
}

function printSummary({ frames, ended, variables, lists, sprites, said }: RunResult, ms: number): void {
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  printLine(wording('ran', { frames, ms, ended }));
  for (const [name, value] of Object.entries(variables)) printLine(`${name} = ${value}`);
  for (const [name, items] of Object.entries(lists)) printLine(`${name} = [${items.join(', ')}]`);
  for (const sprite of sprites) {
    const { x, y, direction, size, visible } = sprite;
    const pose = { x: rounded(x), y: rounded(y), direction: rounded(direction), size: rounded(size) };
    printLine(wording('sprite-state', { ...sprite, ...pose, visible: String(visible) }));
  }
  for (const words of said.slice(0, MOST_SAID_SHOWN)) printLine(wording('said', { ...words }));
  if (said.length > MOST_SAID_SHOWN) printLine(wording('more-said', { count: said.length - MOST_SAID_SHOWN }));
}
