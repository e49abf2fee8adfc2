import fc from 'fast-check';
import { expect, test } from 'vitest';
import { started } from '../support/started.ts';

// Scratch's operators, written plainly and with nothing from src/.

const number = (value) => Number(value) || 0;
const truth = (value) => (typeof value === 'string' ? !/^(|0|false)$/i.test(value) : Boolean(value));

function order(...both) {
  const areNumbers = both.every((value) => String(value).trim() !== '' && !Number.isNaN(Number(value)));
  const [a, b] = both.map((value) => (areNumbers ? Number(value) : String(value).toLowerCase()));
  return a < b ? -1 : Number(a > b);
}

function modulo(a, b) {
  return (a % b) / b < 0 ? (a % b) + b : a % b;
}

const OPERATORS = Object.entries({
  '(A + B)': (a, b) => number(a) + number(b),
  '(A - B)': (a, b) => number(a) - number(b),
  '(A * B)': (a, b) => number(a) * number(b),
  '(A / B)': (a, b) => number(a) / number(b),
  '(A mod B)': (a, b) => modulo(number(a), number(b)),
  '(round A)': (a) => Math.round(number(a)),
  '([sqrt v] of A :: operator)': (a) => Math.sqrt(number(a)),
  '(join A B)': (a, b) => `${a}${b}`,
  '(length of A :: operator)': (a) => String(a).length,
  '(letter A of B)': (a, b) => (number(a) < 1 ? '' : String(b).charAt(number(a) - 1)),
  '<A contains B? :: operator>': (a, b) => String(a).toLowerCase().includes(String(b).toLowerCase()),
  '<A < B>': (a, b) => order(a, b) < 0,
  '<A = B>': (a, b) => order(a, b) === 0,
  '<A > B>': (a, b) => order(a, b) > 0,
  '<not <(join A []) = B>>': (a, b) => order(String(a), b) !== 0,
  '<(join A []) and (join B [])>': (a, b) => truth(String(a)) && truth(String(b)),
});

const variables = { zero: 0, half: -2.5, word: 'Cat', digits: '010', yes: true };
const TYPED = ['0', '1', '3', '-7', '0.5', '1.0', '1e3', '0x1F', '', ' ', ' 4 ', 'a', 'A', 'FALSE', 'NaN', 'Infinity'];

const leaf = fc.constantFrom(
  ...TYPED.map((value) => ({ text: `[${value}]`, value })),
  ...Object.entries(variables).map(([name, value]) => ({ text: `(${name})`, value })),
);

function expression(depth) {
  const inner = depth > 1 ? fc.oneof(leaf, expression(depth - 1)) : leaf;
  return fc.tuple(fc.constantFrom(...OPERATORS), inner, inner).map(([[wording, reference], a, b]) => ({
    text: wording.replaceAll(/[AB]/g, (slot) => (slot === 'A' ? a : b).text),
    value: reference(a.value, b.value),
  }));
}

test.each(['fast', 'traced', 'live'] as const)('in %s mode, expressions give what plain functions do', async (mode) => {
  const samples = fc.sample(expression(3), { seed: 1, numRuns: 300 });
  const scripts = ['when flag clicked', ...samples.map(({ text }) => `add ${text} to [results v]`)].join('\n');
  const results = (await started({ Sprite1: { variables, scripts } }, { mode })).step().list('results');
  const told = (text, value) => `${text} is ${typeof value} ${value}`;
  expect(samples.map(({ text }, at) => told(text, results[at]))).toEqual(
    samples.map(({ text, value }) => told(text, value)),
  );
});
