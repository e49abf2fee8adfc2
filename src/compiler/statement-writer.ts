import type { Block } from '../project/index.ts';
import { setVariable, Signal } from '../runtime/index.ts';
import { isNumeric, literal, type Code } from './code.ts';
import type { BlockSpec } from './declaration.ts';
import type { Emitter, Loop } from './emitter.ts';
import { ExpressionWriter, type Surroundings } from './expression-writer.ts';
import type { Unit } from './unit.ts';

/** Numbers the yields, so that the scheduler can tell whether a thread stopped where it did before. */
let yieldsWritten = 0;

/**
 * Writes the statements of one function, in which `s` is the actor, `t` its thread and `p` the pace. All that decides
 * when a script yields is here, so that it is the same in every mode.
 */
export abstract class StatementWriter extends ExpressionWriter implements Emitter {
  /** Whether the function has to be a generator. */
  yields = false;
  /** Whether it runs without screen refresh. */
  protected readonly warp: boolean;
  private locals = 0;

  constructor(surroundings: Surroundings, unit: Unit, warp: boolean) {
    super(surroundings, unit);
    this.warp = warp;
  }

  abstract stack(input: string): string;
  abstract leave(): string;
  abstract callCustom(): string;
  abstract argument(name: string): Code;
  /** Whether the last thing that the block's stack does can be to wake from a sleep. */
  protected abstract stackMayEndAsleep(): boolean;

  protected get emitter(): Emitter {
    return this;
  }

  statement(block: Block): string {
    const spec = this.surroundings.table.get(block.opcode);
    if (spec?.shape !== 'command' && spec?.shape !== 'cap') return '';
    const takesTime = spec.facts.waits !== undefined || spec.facts.loops === true;
    // Other scripts may change any variable while this one yields, and a loop's head runs again after that.
    if (spec.facts.loops || (takesTime && spec.emit)) this.known.clear();
    this.temporariesTaken = 0;
    const js = this.within(block, () => this.meaning(spec));
    if (takesTime || spec.facts.custom) this.known.clear();
    return this.traced ? this.withTracing(block, spec, js) : js;
  }

  writeVariable(field: string, value: Code): string {
    const reference = this.reference(field);
    const cell = this.cell('variable', reference);
    const heldNumber = isNumeric(this.known.get(reference.id));
    if (this.surroundings.declares(reference.id)) this.known.set(reference.id, value.type);
    else this.known.clear();
    if (!this.warp || this.traced) return `${this.call(setVariable, 's', cell, value.js)};`;
    const copy = this.copyOfNumber(reference, cell);
    const { setUp, number, other } = this.parts(value);
    const writeNumber = `${setUp}${cell}.number = ${copy ? `${copy} = ` : ''}${number}`;
    return heldNumber && isNumeric(value.type) ? `${writeNumber};` : `${writeNumber}, ${cell}.other = ${other};`;
  }

  branch(test: string, stack: string, otherwise?: string): string {
    const before = new Map(this.known);
    const upper = this.stack(stack);
    const choice = this.choice(test);
    const afterUpper = this.known;
    this.known = before;
    const lower = otherwise === undefined ? '' : ` else {\n${this.stack(otherwise)}\n}`;
    // Only what holds either way is still known.
    this.known = new Map([...afterUpper].filter(([id, type]) => this.known.get(id) === type));
    return `if (${choice}) {\n${upper}\n}${lower}`;
  }

  loop({ from, test, turn, stack }: Loop): string {
    this.yields = true;
    const count = this.local();
    const head = `for (${from === undefined ? '' : `let ${count} = ${from}`}; ${test(count)}; )`;
    const statements = (turn?.(count) ?? '') + (stack === undefined ? '' : this.stack(stack));
    const place = yieldsWritten++;
    let turnEnd = this.warp ? `if (--p.fuel < 0) yield ${place};` : `yield ${place};`;
    if (stack !== undefined && this.stackMayEndAsleep())
      turnEnd = `if (t.justWoke) t.justWoke = false; else ${turnEnd}`;
    if (!this.traced) return `${head} {\n${statements}\n${turnEnd}\n}`;
    const cause = this.local();
    const restore = `t.cause = ${cause}; t.blockId = ${literal(this.block.id)};`;
    return `const ${cause} = t.cause;\n${head} {\n${statements}\n${restore}\n${turnEnd}\n}`;
  }

  changed(): string {
    return this.warp ? '' : 'p.changed = true;';
  }

  end(): string {
    this.yields = true;
    return `yield ${Signal.end};`;
  }

  /** Whether to go into the stack that was just written. */
  protected choice(test: string): string {
    return test;
  }

  /** Notes in traced mode that a hat or statement runs. */
  protected abstract arrival(block: Block): string;

  private local(): string {
    return `n${this.locals++}`;
  }

  private meaning(spec: BlockSpec): string {
    const emitted = spec.emit?.(this);
    if (typeof emitted === 'string') return emitted;
    if (spec.facts.waits) this.yields = true;
    return `${spec.facts.idles ? '' : this.changed()}${spec.facts.waits ? 'yield* ' : ''}${this.callRun(spec)};`;
  }

  /** What an `if` senses is a cause of its own stacks only. */
  private withTracing(block: Block, spec: BlockSpec, js: string): string {
    const branches = !spec.facts.loops && Object.values(spec.inputs).some((input) => input.kind === 'stack');
    if (!branches) return `${this.arrival(block)}\n${js}`;
    const cause = this.local();
    return `${this.arrival(block)}\n{ const ${cause} = t.cause;\n${js}\nt.cause = ${cause}; }`;
  }
}
