import type { Block } from '../project/index.ts';
import type { Code, Operand, Parts } from './code.ts';

/** A loop that yields after each turn, as Scratch's do. Its functions are given the name of its count. */
export interface Loop {
  /** The number that the count starts from, for a loop that has one. */
  readonly from?: string;
  /** Whether to take another turn. */
  readonly test: (count: string) => string;
  /** The statements that begin each turn. */
  readonly turn?: (count: string) => string;
  /** The input that holds its stack. */
  readonly stack?: string;
}

export interface ListNames {
  readonly cell: string;
  readonly numbers: string;
  readonly others: string;
}

/**
 * What a block's `emit` writes JavaScript with. In that code `s` is the sprite or clone and `t` its thread. Ask for
 * inputs and stacks in the order that they run, since what is known of variables flows from one to the next.
 */
export interface Emitter {
  readonly block: Block;
  /** Whether effects must be reported, which the runtime's own functions do. */
  readonly traced: boolean;
  /** An input, as it comes. */
  value(input: string): Code;
  /** An input, cast. */
  number(input: string): string;
  string(input: string): string;
  boolean(input: string): string;
  /** A value, for code that is quicker with a number. */
  operand(value: Code): Operand;
  /** A value, to be kept. */
  parts(value: Code): Parts;
  /** Whether working out an input may draw a random number. */
  isRandom(input: string): boolean;
  /** The block's own `Dice`. */
  dice(): string;
  field(name: string): string;
  /** Works with values cast to numbers, in a way that has no effects and gives NaN for NaN. */
  calculate(values: readonly Code[], write: (...numbers: string[]) => string, type?: 'number'): Code;

  readVariable(field: string): Code;
  /** A statement. */
  writeVariable(field: string, value: Code): string;
  /** The `ListCell` that a field names, and its arrays. */
  list(field: string): ListNames;

  /** An expression that calls a function of ours. */
  call(target: (...parameters: never[]) => unknown, ...parameters: string[]): string;
  /** A name for an expression's value, good within one statement once `setUp` (with its comma) has run. */
  held(js: string): { setUp: string; name: string };

  /** The statements of a C-block's stack. */
  stack(input: string): string;
  /** A statement that runs one stack if a test holds, and else the other if there is one. */
  branch(test: string, stack: string, otherwise?: string): string;
  loop(loop: Loop): string;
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
