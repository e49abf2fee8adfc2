import { contentOf, type Block, type Field, type Input } from '../project/index.ts';
import {
  comparable,
  LETTERS_A_UNIT_OF_READING,
  numberIn,
  readNumber,
  spendOnText,
  toBoolean,
  toNumber,
  type Dice,
  type Reference,
} from '../runtime/index.ts';
import { constant, isNumeric, literal, stored, type Code, type Operand, type Parts, type ValueType } from './code.ts';
import type { BlockSpec, BlockTable } from './declaration.ts';
import { holdsRandomBlock } from './dice.ts';
import type { Emitter, ListNames } from './emitter.ts';
import type { Cast, InputShape } from './inputs.ts';
import type { Unit } from './unit.ts';

/** What stays the same for all the code of one sprite. */
export interface Surroundings {
  readonly table: BlockTable;
  readonly traced: boolean;
  diceOf(blockId: string): Dice;
  /** Whether a variable with this id exists. One that does not may turn out to be any other, by its name. */
  declares(variableId: string): boolean;
}

const NO_BLOCK: Block = { id: '', opcode: '', fields: {}, inputs: {} };

function own<T>(record: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

function isShort({ type, constant: typed }: Code): boolean {
  return typed === undefined ? type !== 'any' && type !== 'string' : String(typed).length < LETTERS_A_UNIT_OF_READING;
}

/** Writes the expressions of one function: literals, reporters, casts and variables. */
export abstract class ExpressionWriter {
  block = NO_BLOCK;
  protected readonly surroundings: Surroundings;
  protected readonly unit: Unit;
  /** What variables are known to hold at this point, by id. */
  protected known = new Map<string, ValueType>();
  /** How many temporaries the statement being written has taken. */
  protected temporariesTaken = 0;
  private declarations = new Set<string>();

  constructor(surroundings: Surroundings, unit: Unit) {
    this.surroundings = surroundings;
    this.unit = unit;
  }

  /** The local name of the `Cell` or `ListCell` that a reference means. */
  protected abstract cell(kind: 'variable' | 'list', reference: Reference): string;
  protected abstract get emitter(): Emitter;

  get traced(): boolean {
    return this.surroundings.traced;
  }

  expression(block: Block): Code {
    const spec = this.surroundings.table.get(block.opcode);
    if (!spec) {
      // Literals and menus, known or not, stand for their only field.
      const [field, ...others] = Object.values(block.fields);
      return constant(field && others.length === 0 && Object.keys(block.inputs).length === 0 ? field.value : '');
    }
    if (spec.shape !== 'reporter' && spec.shape !== 'predicate') return constant('');
    return this.within(block, () => {
      const emitted = spec.emit?.(this.emitter);
      return typeof emitted === 'object' ? emitted : { js: this.callRun(spec), type: spec.gives ?? 'any' };
    });
  }

  /** The test of a hat that starts when something turns true. */
  hatTest(block: Block, spec: BlockSpec): string {
    return this.within(block, () => this.callRun(spec));
  }

  value(input: string): Code {
    const content = contentOf(this.input(input));
    // Early files keep some menus as fields.
    return content ? this.expression(content) : constant(own(this.block.fields, input)?.value ?? '');
  }

  number(input: string): string {
    return this.cast(this.value(input), 'number');
  }

  string(input: string): string {
    return this.cast(this.value(input), 'string');
  }

  boolean(input: string): string {
    return this.cast(this.value(input), 'boolean');
  }

  operand(code: Code): Operand {
    if (code.constant !== undefined) {
      const number = comparable(code.constant);
      // A typed `10` is read just as the number is, and faster. A typed `010` is not, against a text.
      const value = code.constant === String(number) ? literal(number) : code.js;
      const isNumber = !Number.isNaN(number);
      return {
        setUp: '',
        isNumber: String(isNumber),
        number: literal(number),
        value,
        rough: isNumber ? code.rough : undefined,
      };
    }
    const parts = this.parts(code);
    const { setUp, name } = this.held(parts.number);
    const isNumber = code.type === 'number' ? 'true' : `${name} === ${name}`;
    return { setUp: parts.setUp + setUp, isNumber, number: name, value: parts.value, rough: code.rough };
  }

  parts({ js, type, constant: typed, parts }: Code): Parts {
    if (parts) return parts;
    if (typed !== undefined) {
      return { setUp: '', number: literal(numberIn(typed)), other: isNumeric(type) ? 'undefined' : js, value: js };
    }
    const { setUp, name: value } = this.held(js);
    if (isNumeric(type)) return { setUp, number: value, other: 'undefined', value };
    const read = `+${this.call(numberIn, value)}`;
    if (type !== 'any') return { setUp, number: `(${read})`, other: value, value };
    const ifNumber = `typeof ${value} === 'number' ?`;
    return { setUp, number: `(${ifNumber} ${value} : ${read})`, other: `(${ifNumber} undefined : ${value})`, value };
  }

  held(js: string): { setUp: string; name: string } {
    if (/^\w+$/.test(js)) return { setUp: '', name: js };
    const name = `e${this.temporariesTaken++}`;
    this.declare(`var ${name};`);
    return { setUp: `${name} = ${js}, `, name };
  }

  calculate(values: readonly Code[], write: (...numbers: string[]) => string, type: ValueType = 'number-or-nan'): Code {
    const roughParts = values.flatMap((value) => value.rough ?? []);
    if (roughParts.length < values.length) return { js: write(...values.map((value) => this.asNumber(value))), type };
    const rough = write(...roughParts);
    const careful = write(...values.map((value) => this.asNumber({ ...value, js: value.careful ?? value.js })));
    const { setUp, name } = this.held(rough);
    return { js: `(${setUp}${name} === ${name} ? ${name} : ${careful})`, type, rough, careful };
  }

  dice(): string {
    return literal(this.surroundings.diceOf(this.block.id));
  }

  isRandom(input: string): boolean {
    return holdsRandomBlock(this.input(input)?.blocks ?? [], this.surroundings.table);
  }

  field(name: string): string {
    return String(this.fieldOf(name)?.value ?? '');
  }

  readVariable(field: string): Code {
    const reference = this.reference(field);
    const cell = this.cell('variable', reference);
    const type = this.known.get(reference.id) ?? 'any';
    const number = this.copyOfNumber(reference, cell) ?? `${cell}.number`;
    if (isNumeric(type)) return { js: number, type, rough: number };
    return { ...stored(number, `${cell}.other`), rough: number };
  }

  list(field: string): ListNames {
    const cell = this.cell('list', this.reference(field));
    const find = (part: string): string => this.found(`${cell}_${part}`, `${cell}.${part}`);
    return { cell, numbers: find('numbers'), others: find('others') };
  }

  call(target: (...parameters: never[]) => unknown, ...parameters: string[]): string {
    return `${this.unit.use(target)}(${parameters.join(', ')})`;
  }

  /** The local variable that holds a copy of a cell's number at this point, if there is one. */
  protected copyOfNumber(_reference: Reference, _cell: string): string | undefined {
    return undefined;
  }

  /** Puts a line at the top of the function, once. */
  protected declare(line: string): void {
    this.declarations.add(line);
  }

  /** Gives a name, at the top of the function, to something of the actor's that is the same each time. */
  protected found(name: string, js: string): string {
    this.declare(`const ${name} = ${js};`);
    return name;
  }

  /** Code for another function, with the lines that it needs at its top. */
  protected withOwnDeclarations(write: () => string): string {
    const outer = this.declarations;
    this.declarations = new Set();
    const js = write();
    const { declared } = this;
    this.declarations = outer;
    return `${declared}\n${js}`;
  }

  protected get declared(): string {
    return [...this.declarations].join('\n');
  }

  protected input(name: string): Input | undefined {
    return own(this.block.inputs, name);
  }

  protected reference(field: string): Reference {
    const name = this.field(field);
    return { id: this.fieldOf(field)?.id ?? name, name };
  }

  protected within<T>(block: Block, write: () => T): T {
    const outer = this.block;
    this.block = block;
    const written = write();
    this.block = outer;
    return written;
  }

  /** A call of the block's `run`, with its inputs cast as it declares them. */
  protected callRun({ opcode, run, inputs, facts }: BlockSpec): string {
    if (!run) throw new Error(`${opcode} has no meaning`);
    const parameters = Object.entries(inputs).map(([name, shape]) => this.parameter(name, shape));
    if (facts.random) parameters.push(this.dice());
    return this.call(run, 's', ...parameters);
  }

  private fieldOf(name: string): Field | undefined {
    return own(this.block.fields, name) ?? Object.values(this.input(name)?.shadow?.fields ?? {})[0];
  }

  private parameter(name: string, shape: InputShape): string {
    switch (shape.kind) {
      case 'literal':
      case 'menu':
        return this.readByRun(this.value(name), shape.cast);
      case 'message':
        return this.readByRun(this.value(name), 'string');
      case 'condition':
        return this.boolean(name);
      case 'field':
      case 'message-field':
        return literal(this.field(name));
      case 'variable':
      case 'list':
        return this.cell(shape.kind, this.reference(name));
      case 'stack':
        throw new Error('A block with a stack must emit its own code');
    }
  }

  /** Written out in place, so that the JavaScript engine learns the types at each place apart. */
  private asNumber(code: Code): string {
    if (code.type === 'number') return code.js;
    if (code.constant !== undefined) return literal(toNumber(code.constant));
    const parts = this.parts(code);
    const { setUp, name } = this.held(parts.number);
    const otherwise = isNumeric(code.type) ? 0 : `+${this.call(readNumber, 's', parts.value)}`;
    return `(${parts.setUp}${setUp}${name} === ${name} ? ${name} : ${otherwise})`;
  }

  /** A block's `run` may read all of a text that it is given, which counts as work. */
  private readByRun(code: Code, wanted: Cast): string {
    const js = this.cast(code, wanted);
    const mayBeLong = (wanted === 'any' || wanted === 'string') && !isShort(code);
    return mayBeLong ? this.call(spendOnText, 's', js) : js;
  }

  private cast(code: Code, wanted: Cast): string {
    const { js, type, constant: value } = code;
    if (wanted === 'any' || wanted === type) return js;
    if (wanted === 'string') return value === undefined ? `('' + ${js})` : literal(String(value));
    if (wanted === 'boolean') return value === undefined ? this.call(toBoolean, js) : literal(toBoolean(value));
    return this.asNumber(code);
  }
}
