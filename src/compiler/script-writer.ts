import { contentOf, type Block } from '../project/index.ts';
import { boundTo, type Reference } from '../runtime/index.ts';
import { constant, literal, stored, type Code } from './code.ts';
import type { Surroundings } from './expression-writer.ts';
import { defaultArgument, type Procedure } from './procedures.ts';
import { StatementWriter } from './statement-writer.ts';
import type { Unit } from './unit.ts';

/** What the functions of one sprite share when its scripts are compiled whole. */
export interface Linker {
  readonly surroundings: Surroundings;
  readonly unit: Unit;
  readonly procedures: ReadonlyMap<string, Procedure>;
  /** A local name for a variable's or list's cell, and the expression that finds it. */
  cellOf(kind: 'variable' | 'list', reference: Reference): { name: string; js: string };
  /** A place in `family.ran` that no other statement has. */
  nextFlag(): number;
  /** The lines at the top of `bind`. */
  readonly bindings: Set<string>;
  /** The name of a custom block's function, which will be written if it has not been. */
  functionOf(procedure: Procedure, warp: boolean): string;
}

/**
 * Whether a custom block's function is made for each actor, by `bind`. It then finds `s`, `p` and its cells in its
 * closure, where the JavaScript engine can take them as constants.
 */
export function isBound({ mayWait }: Procedure, warp: boolean, { traced }: Surroundings): boolean {
  return warp && !mayWait && !traced;
}

/** Whether a custom block is written as a function that can stop midway and go on, in place of a generator. */
export function isResumable(procedure: Procedure, warp: boolean, surroundings: Surroundings): boolean {
  return !procedure.isPlain && isBound(procedure, warp, surroundings);
}

/** Writes a whole script or custom block as one function. */
export class ScriptWriter extends StatementWriter {
  /** How many C-blocks deep the statement being written is. */
  protected nesting = 0;
  /** The names that the function gives the two parts of each of a custom block's arguments. */
  protected readonly parameters: readonly string[];
  private readonly linker: Linker;
  private readonly argumentNames: readonly string[];
  private readonly isBound: boolean;

  constructor(linker: Linker, warp: boolean, procedure?: Procedure) {
    super(linker.surroundings, linker.unit, warp);
    const { argumentIds = [], argumentNames } = procedure?.signature ?? {};
    this.linker = linker;
    this.isBound = procedure !== undefined && isBound(procedure, warp, linker.surroundings);
    this.argumentNames = argumentIds.map((_, index) => argumentNames?.[index] ?? '');
    this.parameters = argumentIds.flatMap((_, index) => [`a${index}`, `b${index}`]);
  }

  /** The function for the blocks under a hat or a definition. */
  script(name: string, top: Block, body: readonly Block[], isPlain = false): string {
    return this.wrap(`function${isPlain ? '' : '*'} ${name}`, `${this.arrival(top)}\n${this.statements(body)}`);
  }

  /** A function around code that this writer wrote. */
  wrap(head: string, body: string, parameters = this.parameters): string {
    this.found('p', 's.runtime.pace');
    return `${head}(${[this.isBound ? 't' : 's, t', ...parameters].join(', ')}) {\n${this.declared}\n${body}\n}`;
  }

  stack(input: string): string {
    this.nesting++;
    const js = this.statements(this.input(input)?.blocks ?? []);
    this.nesting--;
    return js;
  }

  leave(): string {
    return 'return;';
  }

  callCustom(): string {
    const procedure = this.calledBy(this.block);
    if (!procedure) return '';
    const { signature, isPlain } = procedure;
    const given = signature.argumentIds.map((id, index) =>
      this.parts(contentOf(this.input(id)) ? this.value(id) : constant(defaultArgument(signature, index))),
    );
    const values = given.flatMap(({ setUp, number, other }) => [`(${setUp}${number})`, other]);
    // A plain one goes on as its caller does, so that the frame can still be found idle.
    const warp = this.warp || (signature.warp && !isPlain);
    const isCalleeBound = isBound(procedure, warp, this.surroundings);
    const holder = isCalleeBound && !this.isBound ? `${this.call(boundTo, 's', 'bind')}.` : '';
    const name = holder + this.linker.functionOf(procedure, warp);
    if (isCalleeBound && !isPlain) return this.callResumable(name, values);
    const call = `${name}(${[isCalleeBound ? 't' : 's, t', ...values].join(', ')})`;
    if (isPlain) return `p.fuel--; ${call};`;
    const texts = given.map(({ other }) => other).filter((other) => other !== 'undefined');
    const held = texts.length > 0 ? `${procedure.size}, [${texts.join(', ')}]` : procedure.size;
    return `yield t.enter(${call}, ${literal(signature.code)}, ${this.nesting}, ${signature.warp}, ${held});`;
  }

  argument(name: string): Code {
    const index = this.argumentNames.lastIndexOf(name);
    return index < 0 ? constant(0) : { ...stored(`a${index}`, `b${index}`), rough: `a${index}` };
  }

  protected calledBy({ signature }: Block): Procedure | undefined {
    return signature && this.linker.procedures.get(signature.code);
  }

  protected callResumable(name: string, values: readonly string[]): string {
    const call = `${name}(${['t', 't.depth + 1', '0', ...values].join(', ')})`;
    return `${this.changed()} if (${call}) yield t.enterSuspended();`;
  }

  /** The flag in `ran` saves looking the block up in `blocksRun` each time. */
  protected arrival(block: Block): string {
    if (!this.traced) return '';
    this.declare('const ran = s.family.ran;');
    const flag = this.linker.nextFlag();
    return `t.blockId = ${literal(block.id)}; if (ran[${flag}] === 0) s.family.noteRun(${flag}, t.blockId);`;
  }

  protected cell(kind: 'variable' | 'list', reference: Reference): string {
    const { name, js } = this.linker.cellOf(kind, reference);
    return this.found(name, js);
  }

  /** Code in a loop reads a local more quickly than its closure. */
  protected override found(name: string, js: string): string {
    if (!this.isBound) return super.found(name, js);
    this.declareInBind(`var ${name} = ${js}, bound_${name} = ${name};`);
    return super.found(name, `bound_${name}`);
  }

  protected declareInBind(line: string): void {
    this.linker.bindings.add(line);
  }

  protected stackMayEndAsleep(): boolean {
    return this.endsAsleepInside(this.block);
  }

  protected statements(stack: readonly Block[]): string {
    const lines = stack.map((block, index) => {
      const isFollowed = index < stack.length - 1;
      return this.statement(block) + (isFollowed && this.mayEndAsleep(block) ? '\nt.justWoke = false;' : '');
    });
    return lines.join('\n');
  }

  private mayEndAsleep(block: Block): boolean {
    const facts = this.surroundings.table.get(block.opcode)?.facts;
    if (facts?.custom === 'call') return this.calledBy(block)?.mayWait === true;
    return facts?.waits === 'outside' || (!facts?.loops && this.endsAsleepInside(block));
  }

  private endsAsleepInside(block: Block): boolean {
    return Object.values(block.inputs).some(({ blocks }) => {
      const last = blocks.at(-1);
      return last !== undefined && this.mayEndAsleep(last);
    });
  }
}
