import { maths } from '../src/runtime/index.ts';

/** The remainder, with the divisor's sign. */
export function modulo(number: number, divisor: number): number {
  // Dividing is exact for these, and many times faster than `%` is beyond 32 bits.
  if (number > 0 && number < 2 ** 52 && divisor > 0 && Number.isInteger(number) && Number.isInteger(divisor)) {
    return number - Math.floor(number / divisor) * divisor;
  }
  const remainder = number % divisor;
  return remainder / divisor < 0 ? remainder + divisor : remainder;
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
  ['sin', (degrees) => maths.roundedSin(maths.toRadians(degrees))],
  ['cos', (degrees) => maths.roundedCos(maths.toRadians(degrees))],
  ['tan', tangent],
  ['asin', (number) => maths.toDegrees(maths.asin(number))],
  ['acos', (number) => maths.toDegrees(maths.acos(number))],
  ['atan', (number) => maths.toDegrees(maths.atan(number))],
  ['ln', (number) => maths.ln(number)],
  ['log', (number) => maths.ln(number) / Math.LN10],
  ['e ^', (number) => maths.exp(number)],
  ['10 ^', (number) => maths.pow(10, number)],
]);
