import { literal, type Code, type Emitter } from '../src/compiler/index.ts';
import type { Value } from '../src/project/index.ts';
import { readNumber, roll, toNumber, type Actor, type Dice } from '../src/runtime/index.ts';

/** Scratch goes by how a bound is written: `1.0` asks for fractions. */
function isWhole(value: Value): boolean {
  if (typeof value === 'string') return !value.includes('.');
  return typeof value === 'boolean' || Number.isNaN(value) || (Number.isInteger(value) && Math.abs(value) < 1e21);
}

function pickBetween(sprite: Actor, from: number, to: number, areWhole: boolean, dice: Dice): number {
  if (from === to) return from;
  const low = Math.min(from, to);
  const high = Math.max(from, to);
  const share = roll(sprite, dice);
  return areWhole ? low + Math.floor(share * (high + 1 - low)) : share * (high - low) + low;
}

/** One that is typed is read while compiling. */
function bound(code: Emitter, { js, constant: typed }: Code): { setUp: string; number: string; isWhole: string } {
  if (typed !== undefined) return { setUp: '', number: literal(toNumber(typed)), isWhole: literal(isWhole(typed)) };
  const { setUp, name } = code.held(js);
  return { setUp, number: code.call(readNumber, 's', name), isWhole: code.call(isWhole, name) };
}

export function pickRandom(code: Emitter, first: Code, second: Code): Code {
  const [from, to] = [bound(code, first), bound(code, second)];
  const pick = code.call(pickBetween, 's', from.number, to.number, `${from.isWhole} && ${to.isWhole}`, code.dice());
  return { js: `(${from.setUp}${to.setUp}${pick})`, type: 'number-or-nan' };
}
