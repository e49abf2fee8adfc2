import type { Value } from '../src/project/index.ts';
import { maths, roll, toNumber, type Actor, type Dice } from '../src/runtime/index.ts';

/** Scratch goes by how a bound is written: `1.0` asks for fractions. */
function isWhole(value: Value): boolean {
  if (typeof value === 'string') return !value.includes('.');
  return typeof value === 'boolean' || Number.isNaN(value) || (Number.isInteger(value) && Math.abs(value) < 1e21);
}

export function pickRandom(sprite: Actor, from: Value, to: Value, dice: Dice): number {
  const low = Math.min(toNumber(from), toNumber(to));
  const high = Math.max(toNumber(from), toNumber(to));
  if (low === high) return toNumber(from);
  if (isWhole(from) && isWhole(to)) return low + Math.floor(roll(sprite, dice) * (high + 1 - low));
  return roll(sprite, dice) * (high - low) + low;
}

/** The remainder, with the divisor's sign. */
export function modulo(number: number, divisor: number): number {
  // Dividing is exact for these, and many times faster than `%` is beyond 32 bits.
  if (number > 0 && number < 2 ** 52 && divisor > 0 && Number.isInteger(number) && Number.isInteger(divisor)) {
    return number - Math.floor(number / divisor) * divisor;
  }
  const remainder = number % divisor;
  return remainder / divisor < 0 ? remainder + divisor : remainder;
}

/** So that the sine of 180 is 0. */
function toTenDecimals(number: number): number {
  return number === 0 ? 0 : Math.round(number * 1e10) / 1e10;
}

function tangent(degrees: number): number {
  const angle = degrees % 360;
  if (angle === 90 || angle === -270) return Infinity;
  if (angle === 270 || angle === -90) return -Infinity;
  return Number(maths.tan(maths.toRadians(angle)).toFixed(10));
}

/** By their names in the menu. Angles are in degrees. */
export const MATHS_FUNCTIONS = new Map<string, (number: number) => number>([
  ['abs', Math.abs],
  ['floor', Math.floor],
  ['ceiling', Math.ceil],
  ['sqrt', Math.sqrt],
  ['sin', (degrees) => toTenDecimals(maths.sin(maths.toRadians(degrees)))],
  ['cos', (degrees) => toTenDecimals(maths.cos(maths.toRadians(degrees)))],
  ['tan', tangent],
  ['asin', (number) => maths.toDegrees(maths.asin(number))],
  ['acos', (number) => maths.toDegrees(maths.acos(number))],
  ['atan', (number) => maths.toDegrees(maths.atan(number))],
  ['ln', (number) => maths.ln(number)],
  ['log', (number) => maths.ln(number) / Math.LN10],
  ['e ^', (number) => maths.exp(number)],
  ['10 ^', (number) => maths.pow(10, number)],
]);
