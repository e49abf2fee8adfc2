import type { Value } from '../project/index.ts';
import { comparable } from '../runtime/index.ts';

/** What an expression is known to give. A `number` is never NaN. */
export type ValueType = 'number' | 'number-or-nan' | 'string' | 'boolean' | 'any';

/** A JavaScript expression that can stand beside any operator. */
export interface Code {
  readonly js: string;
  readonly type: ValueType;
  /** Its value, if that is known while compiling. */
  readonly constant?: Value;
}

/** The only way for a name or a text from a project to enter generated code. */
export function literal(value: Value): string {
  if (typeof value !== 'number') return JSON.stringify(value);
  if (Object.is(value, -0)) return '(-0)';
  return value < 0 ? `(${value})` : String(value);
}

export function constant(value: Value): Code {
  const js = literal(value);
  if (typeof value === 'number') return { js, type: Number.isNaN(value) ? 'number-or-nan' : 'number', constant: value };
  return { js, type: typeof value === 'string' ? 'string' : 'boolean', constant: value };
}

/** The expression as a number, if a comparison is sure to take it as one. */
export function comparedNumber(code: Code): string | undefined {
  if (code.constant === undefined) return code.type === 'number' ? code.js : undefined;
  const number = comparable(code.constant);
  return Number.isNaN(number) ? undefined : literal(number);
}
