import type { Value } from '../project/index.ts';

export function toNumber(value: Value): number {
  return orZero(typeof value === 'number' ? value : comparable(value));
}

/** NaN counts as 0 in arithmetic. Unlike `|| 0`, this keeps the sign of -0. */
function orZero(number: number): number {
  return Number.isNaN(number) ? 0 : number;
}

export function toBoolean(value: Value): boolean {
  if (typeof value !== 'string') return Boolean(value);
  return value !== '' && value !== '0' && !(value.length === 5 && value.toLowerCase() === 'false');
}

const DIGIT_0 = 48;
const DIGIT_9 = 57;
const CAPITAL_A = 65;
/** `Infinity` is the only number that begins with a letter. */
const CAPITAL_I = 73;
const CAPITAL_Z = 90;
const LAST_ASCII = 127;

/** The number that a value stands for in a comparison, or NaN if it is compared as text. */
export function comparable(value: Value): number {
  if (typeof value !== 'string') return Number(value);
  return value.length === 1 ? digit(value) : parsed(value);
}

/** JavaScript joins longer texts without copying them, and reading one as a number would force the copy. */
export const LONGEST_TEXT_READ = 12;

/** The number that a value is in arithmetic and in comparisons alike, or NaN if that is not quickly told. */
export function numberIn(value: Value): number {
  if (typeof value !== 'string') return Number(value);
  if (value.length === 1) return digit(value);
  return value.length > LONGEST_TEXT_READ ? NaN : parsed(value);
}

/** What is kept of a value beside its number: the value itself, unless that is a number. */
export type Other = string | boolean | undefined;

export function otherIn(value: Value): Other {
  return typeof value === 'number' ? undefined : value;
}

function digit(letter: string): number {
  const code = letter.charCodeAt(0);
  return code >= DIGIT_0 && code <= DIGIT_9 ? code - DIGIT_0 : NaN;
}

function parsed(value: string): number {
  if (value.length === 0) return NaN;
  const first = value.charCodeAt(0);
  if (first > DIGIT_9 && first <= LAST_ASCII && first !== CAPITAL_I) return NaN;
  const whole = value.length <= LONGEST_TEXT_READ ? digits(value) : NaN;
  if (whole >= 0) return whole;
  const number = Number(value);
  return number === 0 && value.trim() === '' ? NaN : number;
}

/** NaN unless the text is all digits. For those this is several times quicker than `Number`. */
function digits(text: string): number {
  let whole = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < DIGIT_0 || code > DIGIT_9) return NaN;
    whole = whole * 10 + (code - DIGIT_0);
  }
  return whole;
}

/** Below 0, 0 or above 0, as Scratch's `<`, `=` and `>` see the two values. */
export function compare(left: Value, right: Value): number {
  const a = comparable(left);
  const b = Number.isNaN(a) ? NaN : comparable(right);
  if (a < b) return -1;
  if (a > b) return 1;
  return a === b ? 0 : compareTexts(String(left), String(right));
}

/** Whether Scratch's `=` holds between a value and a text that stands for no number. */
export function equalsText(value: Value, text: string): boolean {
  return value === text || compareTexts(typeof value === 'string' ? value : String(value), text) === 0;
}

function lowerCased(code: number): number {
  return code >= CAPITAL_A && code <= CAPITAL_Z ? code + 32 : code;
}

/** As their lower-cased forms compare. Those are only made for letters beyond ASCII. */
export function compareTexts(left: string, right: string): number {
  const shared = Math.min(left.length, right.length);
  for (let index = 0; index < shared; index++) {
    const a = lowerCased(left.charCodeAt(index));
    const b = lowerCased(right.charCodeAt(index));
    if ((a | b) > LAST_ASCII) return compareUnits(left.toLowerCase(), right.toLowerCase());
    if (a !== b) return a - b;
  }
  return left.length - right.length;
}

function compareUnits(left: string, right: string): number {
  if (left === right) return 0;
  return left < right ? -1 : 1;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Wraps into 0 up to, but not including, `count`. */
export function wrap(value: number, count: number): number {
  return value - Math.floor(value / count) * count;
}
