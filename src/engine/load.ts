import { blockTable } from '../../blocks/index.ts';
import { liveCompiler, wholeCompiler } from '../compiler/index.ts';
import type { Media } from '../media/index.ts';
import type { Project } from '../project/index.ts';
import { Runtime, type Mode, type RandomSource } from '../runtime/index.ts';
import { say } from './messages.ts';
import { unknownOpcodes } from './unknown-blocks.ts';

export interface LoadOptions {
  readonly media: Media;
  /** `fast` unless given. */
  readonly mode?: Mode;
  /** 1 unless given. */
  readonly seed?: number;
  /** Replaces the seeded streams, for comparing with another engine. */
  readonly random?: RandomSource;
}

const wholeCompilers = { fast: wholeCompiler(blockTable, 'fast'), traced: wholeCompiler(blockTable, 'traced') };

/** Another runtime for a project that has been loaded with this `media`. It compiles nothing anew, so it is cheap. */
export function loadAgain(project: Project, { mode = 'fast', ...options }: LoadOptions): Runtime {
  return new Runtime(project, {
    ...options,
    compiler: mode === 'live' ? liveCompiler(blockTable) : wholeCompilers[mode],
  });
}

/** A runtime that waits for the green flag. Its `warnings` name broken assets and blocks that we do not have. */
export async function load(project: Project, options: LoadOptions): Promise<Runtime> {
  const warnings = await options.media.prepare(project);
  const runtime = loadAgain(project, options);
  for (const warning of warnings) runtime.warn(warning);
  const unknown = unknownOpcodes(project);
  if (unknown.length > 0) runtime.warn(say('unknown-blocks', { opcodes: unknown.join(', ') }));
  return runtime;
}
