import type { InputShape } from '../../compiler/index.ts';
import { InputError } from '../../messages/index.ts';
import type { Block, Input, Signature, Value } from '../../project/index.ts';
import { say } from '../messages.ts';
import { isKeyword, isWord, keyword, nameOf, wordOf, wordsOf } from '../notation/syntax.ts';
import type { Part, Phrase, Word } from '../notation/syntax.ts';
import type { Form, Slot } from './forms.ts';

const DEFINITION = 'procedures_definition';
const PROTOTYPE = 'procedures_prototype';
export const CALL = 'procedures_call';

const WARP = 'run without screen refresh';
const WARP_HINTS = new Set([WARP, 'without screen refresh', 'warp']);

/** The three kinds of input, by their mark in a custom block's code. */
const PARAMETERS = {
  '%s': {
    usual: '',
    shape: { kind: 'literal', editor: 'text', shadow: 'text', field: 'TEXT', initial: '', cast: 'any' },
  },
  '%n': {
    usual: 1,
    shape: { kind: 'literal', editor: 'number', shadow: 'math_number', field: 'NUM', initial: '1', cast: 'any' },
  },
  '%b': { usual: 'false', shape: { kind: 'condition' } },
} as const satisfies Record<string, { usual: Value; shape: InputShape }>;

type Mark = keyof typeof PARAMETERS;

export interface Parameter {
  readonly kind: 'parameter';
  readonly mark: Mark;
  readonly name: string;
  /** What a call gives when it leaves the slot empty. */
  readonly otherwise: Value;
}

/** A custom block, as its `define` line gives it. */
export interface Definition {
  readonly wording: readonly (Word | Parameter)[];
  readonly warp: boolean;
}

export function parametersOf({ wording }: Definition): Parameter[] {
  return wording.filter((piece) => piece.kind === 'parameter');
}

export function argumentOpcode(isCondition: boolean): string {
  return isCondition ? 'argument_reporter_boolean' : 'argument_reporter_string_number';
}

export function isDefineLine({ parts }: Phrase): boolean {
  return isKeyword(parts[0], 'define');
}

export function parseDefinition({ parts, hint }: Phrase): Definition {
  if (hint !== undefined && !WARP_HINTS.has(hint)) throw new InputError(say('bad-define-hint'));
  const wording = parts.slice(1).map((part) => (isWord(part) ? wordOf(part.text) : parseParameter(part)));
  return { wording, warp: hint !== undefined };
}

function parseParameter(part: Exclude<Part, Word>): Parameter {
  if (part.kind === 'literal') {
    if (part.round) throw new InputError(say('bad-parameter'));
    return { kind: 'parameter', mark: '%s', name: String(part.value), otherwise: '' };
  }
  const last = part.parts.at(-1);
  const given = last?.kind === 'literal' && isKeyword(part.parts.at(-2), '=') ? last : undefined;
  const name = nameOf(given ? part.parts.slice(0, -2) : part.parts);
  if (name === undefined) throw new InputError(say('bad-parameter'));
  const mark = part.kind === 'angle' ? '%b' : part.hint === 'number' ? '%n' : '%s';
  return { kind: 'parameter', mark, name, otherwise: given?.value ?? PARAMETERS[mark].usual };
}

/** A default is written only for the inputs, by position, that some call leaves empty. */
export function printDefinition(definition: Definition, leftEmpty: ReadonlySet<number>): Phrase {
  const parameters = parametersOf(definition);
  const parts = definition.wording.map((piece): Part => {
    if (piece.kind === 'word') return piece;
    const { mark, name, otherwise: value } = piece;
    const matters = value !== PARAMETERS[mark].usual && leftEmpty.has(parameters.indexOf(piece));
    const given: Part[] = [keyword('='), { kind: 'literal', value, round: true, menu: false, exact: false }];
    return {
      kind: mark === '%b' ? 'angle' : 'round',
      parts: [...wordsOf(name), ...(matters ? given : [])],
      hint: mark === '%n' ? 'number' : undefined,
    };
  });
  return { kind: 'line', parts: [keyword('define'), ...parts], hint: definition.warp ? WARP : undefined };
}

function signatureOf(definition: Definition): Signature {
  return {
    code: definition.wording.map((piece) => (piece.kind === 'word' ? piece.text : piece.mark)).join(' '),
    argumentIds: parametersOf(definition).map((_, index) => argumentId(index)),
    warp: definition.warp,
  };
}

export function argumentId(index: number): string {
  return `argument-${index + 1}`;
}

export function callForm(definition: Definition): Form {
  const parameters = parametersOf(definition);
  const wording = definition.wording.map((piece): Word | Slot =>
    piece.kind === 'word'
      ? piece
      : { kind: 'slot', name: argumentId(parameters.indexOf(piece)), shape: PARAMETERS[piece.mark].shape },
  );
  return { opcode: CALL, shape: 'command', wording, stacks: [], hints: ['custom'], signature: signatureOf(definition) };
}

export function definitionBlock(definition: Definition, newId: () => string): Block {
  const id = newId();
  const parameters = parametersOf(definition);
  const inputs = parameters.map(({ mark, name }, index): [string, Input] => [
    argumentId(index),
    {
      shadow: { id: newId(), opcode: argumentOpcode(mark === '%b'), fields: { VALUE: { value: name } }, inputs: {} },
      blocks: [],
    },
  ]);
  const signature = {
    ...signatureOf(definition),
    argumentNames: parameters.map(({ name }) => name),
    argumentDefaults: parameters.map(({ otherwise }) => otherwise),
  };
  const prototype = { id: newId(), opcode: PROTOTYPE, fields: {}, inputs: Object.fromEntries(inputs), signature };
  return { id, opcode: DEFINITION, fields: {}, inputs: { custom_block: { shadow: prototype, blocks: [] } } };
}

/** The definition in a block, and the ids that its calls use, if a `define` line can say all that the block does. */
export function definitionIn(block: Block): { definition: Definition; signature: Signature } | undefined {
  const prototype = block.inputs.custom_block?.shadow ?? block.inputs.custom_block?.blocks[0];
  const signature = prototype?.signature;
  if (block.opcode !== DEFINITION || block.unknown || !signature || prototype.unknown) return undefined;

  const names = signature.argumentNames ?? [];
  let count = 0;
  const wording = signature.code.split(' ').map((text): Word | Parameter => {
    if (!Object.hasOwn(PARAMETERS, text)) return wordOf(text);
    const mark = text as Mark;
    const otherwise = signature.argumentDefaults?.[count] ?? PARAMETERS[mark].usual;
    return { kind: 'parameter', mark, name: names[count++] ?? '', otherwise };
  });
  const isWhole = count === names.length && count === new Set(signature.argumentIds).size;
  return isWhole ? { definition: { wording, warp: signature.warp }, signature } : undefined;
}
