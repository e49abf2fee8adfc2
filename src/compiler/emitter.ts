import type { Block } from '../project/index.ts';
import type { Code } from './code.ts';

/**
 * What a block's `emit` writes JavaScript with. In that code `s` is the sprite or clone and `t` its thread. Ask for
 * inputs and stacks in the order that they run, since what is known of variables flows from one to the next.
 */
export interface Emitter {
  readonly block: Block;
  /** An input, as it comes. */
  value(input: string): Code;
  /** An input, cast. */
  number(input: string): string;
  string(input: string): string;
  boolean(input: string): string;
  /** Whether working out an input may draw a random number. */
  isRandom(input: string): boolean;
  field(name: string): string;

  readVariable(field: string): Code;
  /** A statement. */
  writeVariable(field: string, value: Code): string;
  /** The `ListCell` that a field names. */
  list(field: string): string;

  /** An expression that calls a function of ours. */
  call(target: (...parameters: never[]) => unknown, ...parameters: string[]): string;
  /** A name for a local variable. */
  local(): string;

  /** The statements of a C-block's stack. */
  stack(input: string): string;
  /** A loop such as `while (…)` that yields after each turn as Scratch does. `body` writes its statements. */
  loop(head: string, body?: () => string): string;
  /** A statement that tells the scheduler that this pass was not idle. */
  changed(): string;
  /** A statement that leaves the script, or only the custom block that it is in. */
  leave(): string;
  /** A statement that ends the thread. */
  end(): string;

  /** The statement for a call of a custom block. */
  callCustom(): string;
  argument(name: string): Code;
}
