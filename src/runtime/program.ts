import type { Block, Project, Target, Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import type { Steps, Thread } from './thread.ts';

/** What starts a hat. A `test` hat is tested every frame and starts when its test turns true. */
export type Trigger = 'flag' | 'key' | 'click' | 'message' | 'backdrop' | 'clone' | 'test';

/** A variable or list as a block names it. */
export interface Reference {
  readonly id: string;
  readonly name: string;
}

/** A script, ready to run. */
export interface Entry {
  /** The id of its first block. */
  readonly id: string;
  readonly trigger?: Trigger;
  /** The key, message or backdrop that it waits for, in upper case. */
  readonly match?: string;
  readonly test?: (actor: Actor, thread: Thread) => boolean;
  readonly start: (actor: Actor, thread: Thread) => Steps;
}

export interface TargetCode {
  /** The scripts with hats, in the file's order. */
  readonly entries: readonly Entry[];
  /** The variables and lists that the code finds by position in `actor.cells` and `actor.listCells`. */
  readonly variables: readonly Reference[];
  readonly lists: readonly Reference[];
  /** How many places it uses in `family.ran`. */
  readonly flagCount: number;
}

export type Mode = 'fast' | 'traced' | 'live';

/** What the runtime needs from the compiler. */
export interface Compiler {
  readonly mode: Mode;
  /** The code of each target, by its id. In live mode, scripts that are running follow the newest project. */
  compile(project: Project): ReadonlyMap<string, TargetCode>;
  /** A stack that was clicked, with or without a hat. Only live mode has them. */
  clicked(target: Target, scriptId: string): Entry | undefined;
  /** What a reporter gives now. */
  evaluate(actor: Actor, reporter: Block): Value;
}
