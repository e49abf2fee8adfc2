import {
  anything,
  choices,
  choose,
  condition,
  constant,
  field,
  literal,
  number,
  numberAsWritten,
  predicate,
  reporter,
  text,
  wholeNumber,
  type BlockSpec,
  type Category,
  type Code,
  type Emitter,
} from '../src/compiler/index.ts';
import type { Value } from '../src/project/index.ts';
import { comparable, compare, equalsText, joinText, letterOf, spendOnText, type Actor } from '../src/runtime/index.ts';
import { MATHS_FUNCTIONS, modulo } from './arithmetic.ts';
import { pickRandom } from './random.ts';
import { sum, type Sign } from './sums.ts';

const NUMBERS = { NUM1: number(''), NUM2: number('') };
const CONDITIONS = { OPERAND1: condition(), OPERAND2: condition() };

const logical = (js: string): Code => ({ js, type: 'boolean' });
const textual = (js: string): Code => ({ js, type: 'string' });

function arithmetic(opcode: string, sign: Sign, help: string): BlockSpec {
  return reporter({
    opcode,
    text: `[NUM1] ${sign} [NUM2]`,
    inputs: NUMBERS,
    help,
    idiom: `$NUM1 ${sign} $NUM2`,
    emit: (code) => sum(code, code.value('NUM1'), sign, code.value('NUM2')),
  });
}

function compareValues(sprite: Actor, left: Value, right: Value): number {
  return compare(spendOnText(sprite, left), spendOnText(sprite, right));
}

function isTypedText(value: Code): value is Code & { constant: string } {
  return typeof value.constant === 'string' && Number.isNaN(comparable(value.constant));
}

function equalityWithText(code: Emitter, value: Code, typed: string): Code {
  const { setUp, other, value: whole } = code.parts(value);
  // Only the very same text can equal one with no letters.
  const hasLetters = /[^\0-@[-`{-~]/.test(typed);
  const test = hasLetters
    ? code.call(equalsText, code.call(spendOnText, 's', whole), literal(typed))
    : `${other} === ${literal(typed)}`;
  return logical(`(${setUp}${test})`);
}

function comparison(opcode: string, sign: '<' | '=' | '>', help: string): BlockSpec {
  const operator = sign === '=' ? '===' : sign;
  return predicate({
    opcode,
    text: `[OPERAND1] ${sign} [OPERAND2]`,
    inputs: { OPERAND1: anything(''), OPERAND2: anything(50) },
    help,
    idiom: `$OPERAND1 ${sign === '=' ? '==' : sign} $OPERAND2`,
    emit(code) {
      const [first, second] = [code.value('OPERAND1'), code.value('OPERAND2')];
      if (sign === '=' && isTypedText(second)) return equalityWithText(code, first, second.constant);
      if (sign === '=' && isTypedText(first)) return equalityWithText(code, second, first.constant);
      const [left, right] = [code.operand(first), code.operand(second)];
      const asNumbers = `${left.number} ${operator} ${right.number}`;
      const asValues = `${code.call(compareValues, 's', left.value, right.value)} ${operator} 0`;
      return logical(`(${left.setUp}${right.setUp}${choose([left.isNumber, right.isNumber], asNumbers, asValues)})`);
    },
  });
}

/** Scratch works out both sides. That shows only if the second draws a random number. */
function connective(code: Emitter, operator: '&' | '|'): Code {
  const left = code.boolean('OPERAND1');
  const right = code.boolean('OPERAND2');
  if (code.isRandom('OPERAND2')) return logical(`((${left} ${operator} ${right}) === 1)`);
  return logical(`(${left} ${operator}${operator} ${right})`);
}

const random = reporter({
  opcode: 'operator_random',
  text: 'pick random [FROM] to [TO]',
  inputs: { FROM: numberAsWritten(1), TO: numberAsWritten(10) },
  help: 'A surprise number between the two. Write one with a decimal point to get fractions too.',
  idiom: 'random($FROM, $TO)',
  facts: { random: true },
  emit: (code) => pickRandom(code, code.value('FROM'), code.value('TO')),
});

const and = predicate({
  opcode: 'operator_and',
  text: '[OPERAND1] and [OPERAND2]',
  inputs: CONDITIONS,
  help: 'True if both tests are true.',
  idiom: '$OPERAND1 && $OPERAND2',
  emit: (code) => connective(code, '&'),
});

const or = predicate({
  opcode: 'operator_or',
  text: '[OPERAND1] or [OPERAND2]',
  inputs: CONDITIONS,
  help: 'True if at least one of the tests is true.',
  idiom: '$OPERAND1 || $OPERAND2',
  emit: (code) => connective(code, '|'),
});

const not = predicate({
  opcode: 'operator_not',
  text: 'not [OPERAND]',
  inputs: { OPERAND: condition() },
  help: 'True if the test is false.',
  idiom: '!$OPERAND',
  emit: (code) => logical(`(!${code.boolean('OPERAND')})`),
});

const join = reporter({
  opcode: 'operator_join',
  text: 'join [STRING1] [STRING2]',
  inputs: { STRING1: text('apple '), STRING2: text('banana') },
  help: 'Puts two texts together, one after the other.',
  emit: (code) => textual(code.call(joinText, 's', code.string('STRING1'), code.string('STRING2'))),
});

const letter = reporter({
  opcode: 'operator_letter_of',
  text: 'letter [LETTER] of [STRING]',
  inputs: { LETTER: wholeNumber(1), STRING: text('apple') },
  help: 'One letter of a text. The first is number 1.',
  emit: (code) => textual(code.call(letterOf, 's', code.number('LETTER'), code.string('STRING'))),
});

const lengthOf = reporter({
  opcode: 'operator_length',
  text: 'length of [STRING]',
  inputs: { STRING: text('apple') },
  help: 'How many letters a text has.',
  idiom: '$STRING.length',
  emit: (code) => ({ js: `${code.string('STRING')}.length`, type: 'number' }),
});

const contains = predicate({
  opcode: 'operator_contains',
  text: '[STRING1] contains [STRING2] ?',
  inputs: { STRING1: text('apple'), STRING2: text('a') },
  help: 'True if the second text is somewhere in the first. Capital letters do not matter.',
  run: (_, whole, part) => whole.toLowerCase().includes(part.toLowerCase()),
});

const mod = reporter({
  opcode: 'operator_mod',
  text: '[NUM1] mod [NUM2]',
  inputs: NUMBERS,
  help: 'What is left over when the first number is divided by the second.',
  emit: (code) => code.calculate([code.value('NUM1'), code.value('NUM2')], (a, b) => code.call(modulo, a, b)),
});

const round = reporter({
  opcode: 'operator_round',
  text: 'round [NUM]',
  inputs: { NUM: number('') },
  help: 'The nearest whole number.',
  idiom: 'Math.round($NUM)',
  emit: (code) => code.calculate([code.value('NUM')], (value) => `Math.round(${value})`, 'number'),
});

const mathsFunction = reporter({
  opcode: 'operator_mathop',
  text: '[OPERATOR] of [NUM]',
  inputs: { OPERATOR: field(choices(...MATHS_FUNCTIONS.keys())), NUM: number('') },
  help: 'Works out a maths function, such as a square root. Angles are in degrees.',
  idiom: 'maths($OPERATOR, $NUM)',
  emit(code) {
    const apply = MATHS_FUNCTIONS.get(code.field('OPERATOR').toLowerCase());
    return apply ? code.calculate([code.value('NUM')], (value) => code.call(apply, value)) : constant(0);
  },
});

export const operators: Category = {
  id: 'operators',
  name: 'Operators',
  colours: ['#59c059', '#46b946', '#389438'],
  groups: [
    [
      arithmetic('operator_add', '+', 'Adds two numbers.'),
      arithmetic('operator_subtract', '-', 'Takes the second number away from the first.'),
      arithmetic('operator_multiply', '*', 'Multiplies two numbers.'),
      arithmetic('operator_divide', '/', 'Divides the first number by the second.'),
    ],
    [random],
    [
      comparison('operator_gt', '>', 'True if the first is more than the second.'),
      comparison('operator_lt', '<', 'True if the first is less than the second.'),
      comparison('operator_equals', '=', 'True if the two are the same. Capital letters do not matter.'),
    ],
    [and, or, not],
    [join, letter, lengthOf, contains],
    [mod, round],
    [mathsFunction],
  ],
};
