import type { Value } from '../project/index.ts';
import { toNumber } from '../runtime/index.ts';

/** What an expression is known to give. A `number` is never NaN. */
export type ValueType = 'number' | 'number-or-nan' | 'string' | 'boolean' | 'any';

/** A JavaScript expression that can stand beside any operator. */
export interface Code {
  readonly js: string;
  readonly type: ValueType;
  /** Its value, if that is known while compiling. */
  readonly constant?: Value;
  /**
   * A short expression with no effects, which gives either the value cast to a number or NaN. Scratch turns NaN into 0
   * at each step of a sum; a sum of these skips that, and is worked out again step by step only if it comes to NaN.
   */
  readonly rough?: string;
  /** For a sum that has a `rough` form, the one that goes step by step. */
  readonly careful?: string;
  /** If it reads a variable, an item or an argument, which are kept that way. */
  readonly parts?: Parts;
}

/** A value in the two parts that a `Cell` has. Each may be written many times. */
export interface Parts {
  /** What must be worked out first, with a comma after it; or nothing. */
  readonly setUp: string;
  readonly number: string;
  /** It is `undefined` for a value that is known to be a number. */
  readonly other: string;
  /** The two put together again. */
  readonly value: string;
}

/** A value, taken apart so that code can go a short way when it is a number. Each part may be written many times. */
export interface Operand {
  /** What must be worked out first, with a comma after it; or nothing. */
  readonly setUp: string;
  /** Whether `number` is not NaN. It is `true` or `false` if known while compiling. */
  readonly isNumber: string;
  /** What it is in arithmetic and in comparisons alike, or NaN if only `value` can tell. */
  readonly number: string;
  readonly value: string;
  /** The value's `rough` form, which needs no `setUp`. */
  readonly rough: string | undefined;
}

/** The only way for a name or a text from a project to enter generated code. */
export function literal(value: Value): string {
  if (typeof value !== 'number') return JSON.stringify(value);
  if (Object.is(value, -0)) return '(-0)';
  return value < 0 ? `(${value})` : String(value);
}

export function constant(value: Value): Code {
  const known = { js: literal(value), constant: value, rough: literal(toNumber(value)) };
  if (typeof value === 'number') return { ...known, type: Number.isNaN(value) ? 'number-or-nan' : 'number' };
  return { ...known, type: typeof value === 'string' ? 'string' : 'boolean' };
}

/** Reads a value that is kept in two parts. */
export function stored(number: string, other: string, setUp = ''): Code {
  const value = `(${other} ?? ${number})`;
  return { js: setUp ? `(${setUp}${value})` : value, type: 'any', parts: { setUp, number, other, value } };
}

export function isNumeric(type: ValueType | undefined): boolean {
  return type === 'number' || type === 'number-or-nan';
}

/** One expression if all the tests hold, and else the other. Tests that are known while compiling leave no code. */
export function choose(tests: readonly string[], ifAll: string, otherwise: string): string {
  if (tests.includes('false')) return otherwise;
  const open = tests.filter((test) => test !== 'true');
  return open.length === 0 ? ifAll : `${open.join(' && ')} ? ${ifAll} : ${otherwise}`;
}
