import type { Value } from '../project/index.ts';

export function toNumber(value: Value): number {
  return orZero(typeof value === 'number' ? value : Number(value));
}

/** NaN counts as 0 in arithmetic. Unlike `|| 0`, this keeps the sign of -0. */
export function orZero(number: number): number {
  return Number.isNaN(number) ? 0 : number;
}

export function toBoolean(value: Value): boolean {
  if (typeof value !== 'string') return Boolean(value);
  return value !== '' && value !== '0' && !(value.length === 5 && value.toLowerCase() === 'false');
}

/** The number that a value stands for in a comparison, or NaN if it is compared as text. */
export function comparable(value: Value): number {
  if (typeof value === 'number') return value;
  const number = Number(value);
  return number === 0 && typeof value === 'string' && value.trim() === '' ? NaN : number;
}

/** Below 0, 0 or above 0, as Scratch's `<`, `=` and `>` see the two values. */
export function compare(left: Value, right: Value): number {
  const a = comparable(left);
  const b = comparable(right);
  if (a < b) return -1;
  if (a > b) return 1;
  if (a === b) return 0;
  const leftText = String(left).toLowerCase();
  const rightText = String(right).toLowerCase();
  if (leftText === rightText) return 0;
  return leftText < rightText ? -1 : 1;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Wraps into 0 up to, but not including, `count`. */
export function wrap(value: number, count: number): number {
  return value - Math.floor(value / count) * count;
}
