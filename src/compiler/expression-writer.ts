import { contentOf, type Block, type Field, type Input } from '../project/index.ts';
import { comparable, toBoolean, toNumber, type Dice, type Reference } from '../runtime/index.ts';
import { constant, isNumeric, literal, type Code, type Operand, type ValueType } from './code.ts';
import type { BlockSpec, BlockTable } from './declaration.ts';
import { holdsRandomBlock } from './dice.ts';
import type { Emitter } from './emitter.ts';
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

/** Writes the expressions of one function: literals, reporters, casts and variables. */
export abstract class ExpressionWriter {
  block = NO_BLOCK;
  protected readonly surroundings: Surroundings;
  protected readonly unit: Unit;
  /** What variables are known to hold at this point, by id. */
  protected known = new Map<string, ValueType>();
  /** How many temporaries the statement being written has taken. */
  protected temporariesTaken = 0;
  private readonly declarations = new Set<string>();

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

  operand(input: string): Operand {
    const { js, type, constant: typed, cell } = this.value(input);
    if (typed !== undefined) {
      const number = comparable(typed);
      // A typed `10` is read just as the number is, and faster. A typed `010` is not, against a text.
      const value = typed === String(number) ? literal(number) : js;
      return { setUp: '', isNumber: String(!Number.isNaN(number)), number: literal(number), value };
    }
    const held = this.temporary();
    if (cell) return { setUp: `${held} = ${cell}.number, `, isNumber: `${held} === ${held}`, number: held, value: js };
    const isNumber = {
      number: 'true',
      'number-or-nan': `${held} === ${held}`,
      any: `typeof ${held} === 'number' && ${held} === ${held}`,
      string: 'false',
      boolean: 'false',
    }[type];
    return { setUp: `${held} = ${js}, `, isNumber, number: held, value: held };
  }

  /** Written out in place, so that the JavaScript engine learns the types at each place apart. */
  asNumber({ js, type, constant: typed, cell }: Code): string {
    if (type === 'number') return js;
    if (typed !== undefined) return literal(toNumber(typed));
    const held = this.temporary();
    if (cell) return `((${held} = ${cell}.number) === ${held} ? ${held} : ${this.call(toNumber, js)})`;
    return `((${held} = ${type === 'number-or-nan' ? '' : '+'}${js}) === ${held} ? ${held} : 0)`;
  }

  temporary(): string {
    const name = `e${this.temporariesTaken++}`;
    this.declare(`var ${name};`);
    return name;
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
    return isNumeric(type) ? { js: `${cell}.number`, type } : { js: `${cell}.value`, type, cell };
  }

  list(field: string): string {
    return this.cell('list', this.reference(field));
  }

  call(target: (...parameters: never[]) => unknown, ...parameters: string[]): string {
    return `${this.unit.use(target)}(${parameters.join(', ')})`;
  }

  /** Puts a line at the top of the function, once. */
  protected declare(line: string): void {
    this.declarations.add(line);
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
        return this.cast(this.value(name), shape.cast);
      case 'message':
        return this.string(name);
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

  private cast(code: Code, wanted: Cast): string {
    const { js, type, constant: value } = code;
    if (wanted === 'any' || wanted === type) return js;
    if (wanted === 'string') return value === undefined ? `('' + ${js})` : literal(String(value));
    if (wanted === 'boolean') return value === undefined ? this.call(toBoolean, js) : literal(toBoolean(value));
    return this.asNumber(code);
  }
}
