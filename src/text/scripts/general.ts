import * as z from 'zod';
import { InputError } from '../../messages/index.ts';
import type { Block, Field, Input } from '../../project/index.ts';
import { say } from '../messages.ts';
import { isBare, isKeyword, isWord, keyword, wordOf } from '../notation/syntax.ts';
import type { Literal, Part, Phrase } from '../notation/syntax.ts';
import { fieldFor, writtenName, type Scope } from './scope.ts';

// The general notation spells out any block, known or not: {opcode INPUT: (value) FIELD=[value] with [JSON]}.

/** Stands for a stack that is written on the lines below. */
const BELOW = '...';

const extras = z.strictObject({
  signature: z
    .strictObject({
      code: z.string(),
      argumentIds: z.array(z.string()),
      argumentNames: z.array(z.string()).optional(),
      argumentDefaults: z.array(z.union([z.string(), z.number(), z.boolean()])).optional(),
      warp: z.boolean(),
    })
    .optional(),
  unknown: z.record(z.string(), z.unknown()).optional(),
});

export function stackCount({ parts }: Phrase): number {
  return parts.filter((part) => isKeyword(part, BELOW)).length;
}

export interface BlockReader {
  readonly scope: Scope;
  newId(): string;
  reporter(phrase: Phrase): Block;
}

export function parseGeneral({ parts }: Phrase, stacks: readonly Block[][], reader: BlockReader): Block {
  const [opcode, ...rest] = parts;
  if (opcode?.kind !== 'word') throw new InputError(say('bad-general'));
  const id = reader.newId();
  const fields = new Map<string, Field>();
  const inputs = new Map<string, Input>();
  const unusedStacks = [...stacks];
  let extra: z.infer<typeof extras> = {};
  for (const [label, ...contents] of clauses(rest)) {
    const [value] = contents;
    const text = label?.kind === 'word' ? label.text : '';
    const name = text.slice(0, -1);
    if (text.endsWith(':')) inputs.set(name, parseInput(contents, unusedStacks, reader));
    else if (value?.kind !== 'literal' || contents.length > 1) throw new InputError(say('bad-general'));
    else if (text.endsWith('=')) fields.set(name, parseField(name, value, reader.scope));
    else extra = parseExtras(value);
  }
  return { id, opcode: opcode.text, fields: Object.fromEntries(fields), inputs: Object.fromEntries(inputs), ...extra };
}

/** Each label with what follows it. */
function clauses(parts: readonly Part[]): Part[][] {
  const found: Part[][] = [];
  for (const part of parts) {
    if (isWord(part) && (/[:=]$/.test(part.text) || isKeyword(part, 'with'))) found.push([]);
    const clause = found.at(-1);
    if (!clause) throw new InputError(say('bad-general'));
    clause.push(part);
  }
  return found;
}

function parseInput(contents: readonly Part[], stacks: Block[][], reader: BlockReader): Input {
  let shadow: Block | undefined;
  let blocks: Block[] = [];
  for (const [index, part] of contents.entries()) {
    if (part.kind === 'literal') {
      const [opcode, field] = part.round ? ['math_number', 'NUM'] : ['text', 'TEXT'];
      shadow = { id: reader.newId(), opcode, fields: { [field]: { value: part.value } }, inputs: {} };
    } else if (part.kind === 'word') {
      if (isKeyword(part, BELOW)) blocks = stacks.shift() ?? [];
      else if (!isKeyword(part, 'shadow')) throw new InputError(say('bad-general'));
    } else if (isKeyword(contents[index - 1], 'shadow')) shadow = reader.reporter(part);
    else blocks.push(reader.reporter(part));
  }
  return { ...(shadow && { shadow }), blocks };
}

/** Scratch too knows the fields that name something by their names alone. */
function parseField(name: string, { value }: Literal, scope: Scope): Field {
  if (name === 'VARIABLE') return fieldFor(scope.variables, 'variable', String(value));
  if (name === 'LIST') return fieldFor(scope.lists, 'list', String(value));
  return name === 'BROADCAST_OPTION' ? scope.messages.field(String(value)) : { value };
}

function parseExtras({ value }: Literal): z.infer<typeof extras> {
  try {
    return extras.parse(JSON.parse(String(value)));
  } catch (error) {
    throw new InputError(say('bad-general'), { cause: error });
  }
}

export interface BlockPrinter {
  readonly scope: Scope;
  reporter(block: Block): Phrase;
}

/** `below` names the inputs whose stacks the caller writes on the following lines. */
export function printGeneral(block: Block, below: readonly string[], printer: BlockPrinter): Phrase {
  const { opcode, inputs, fields, signature, unknown } = block;
  const parts: Part[] = [wordOf(opcode)];
  for (const [name, { shadow, blocks }] of Object.entries(inputs)) {
    const contents = below.includes(name) ? [keyword(BELOW)] : blocks.map((each) => printer.reporter(each));
    parts.push(wordOf(`${name}:`), ...contents, ...(shadow ? printShadow(shadow, printer) : []));
  }
  for (const [name, field] of Object.entries(fields)) {
    const names = name === 'VARIABLE' ? printer.scope.variables : name === 'LIST' ? printer.scope.lists : undefined;
    parts.push(wordOf(`${name}=`), literal((names && writtenName(names, field)) ?? field.value, false));
  }
  if (signature || unknown) parts.push(keyword('with'), literal(JSON.stringify({ signature, unknown }), false));
  return { kind: 'general', parts };
}

function printShadow(shadow: Block, printer: BlockPrinter): Part[] {
  const text = shadow.opcode === 'text' ? shadow.fields.TEXT?.value : undefined;
  if (typeof text === 'string') return [literal(text, false)];
  const number = shadow.opcode === 'math_number' ? shadow.fields.NUM?.value : undefined;
  if (number !== undefined && (typeof number !== 'string' || isBare(number))) return [literal(number, true)];
  return [keyword('shadow'), printGeneral(shadow, [], printer)];
}

function literal(value: Literal['value'], round: boolean): Literal {
  return { kind: 'literal', value, round, menu: false, exact: false };
}
