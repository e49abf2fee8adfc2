import type { Code, Emitter } from '../src/compiler/index.ts';
import { toNumber } from '../src/runtime/index.ts';

export type Sign = '+' | '-' | '*' | '/';

function isOrdinary({ constant }: Code): boolean {
  return constant !== undefined && Number.isFinite(toNumber(constant)) && toNumber(constant) !== 0;
}

/** It can give NaN only if both sides may be zero or infinite. */
export function sum(code: Emitter, left: Code, sign: Sign, right: Code): Code {
  const type = isOrdinary(left) || isOrdinary(right) ? 'number' : undefined;
  return code.calculate([left, right], (a, b) => `(${a} ${sign} ${b})`, type);
}
