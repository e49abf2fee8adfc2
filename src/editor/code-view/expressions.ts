import type { Value } from '../../project/index.ts';

/** Code for a value, and how tightly it holds together. */
export interface Expression {
  readonly code: string;
  readonly grip: number;
}

/** JavaScript's operators, from the one that holds least tightly. A grip is a place in this list, counted from 1. */
const OPERATORS = [/ \|\| /, / && /, / == /, / [<>] /, / [+-] /, / [*/] /, /^!/];
const SUM = 5;
const NEGATION = 7;
export const ATOM = 8;

export function atom(code: string): Expression {
  return { code, grip: ATOM };
}

export function literal(value: Value): string {
  const isNumber = /^-?(0|[1-9]\d*)(\.\d+)?$/.test(`${value}`);
  return isNumber ? `${value}` : JSON.stringify(value);
}

export function gripOf(idiom: string): number {
  const outermost = idiom.replace(/\(.*\)/, '');
  return OPERATORS.findIndex((operator) => operator.test(outermost)) + 1 || ATOM;
}

function bracketed({ code, grip }: Expression, least: number): string {
  return grip < least ? `(${code})` : code;
}

/** Blocks count a list's items from 1. */
export function countedFromZero(index: Expression): string {
  return /^[1-9]\d*$/.test(index.code) ? `${Number(index.code) - 1}` : `${bracketed(index, SUM)} - 1`;
}

/** A value for a gap in an idiom of this grip, in brackets where what stands beside it holds more tightly. */
export function fitted(value: Expression, before: string, after: string, grip: number): string {
  if (after.startsWith('.')) {
    const isNumber = value.grip === ATOM && /^-?\d/.test(value.code);
    return isNumber ? `"${value.code}"` : bracketed(value, ATOM);
  }
  if (before.endsWith('!')) return bracketed(value, NEGATION);
  if (before.endsWith('(') || grip === ATOM) return /<=? $/.test(before) ? bracketed(value, SUM) : value.code;
  return bracketed(value, before === '' ? grip : grip + 1);
}
