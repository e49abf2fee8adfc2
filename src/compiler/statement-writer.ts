import type { Block } from '../project/index.ts';
import { setVariable, Signal } from '../runtime/index.ts';
import { literal, type Code } from './code.ts';
import type { BlockSpec } from './declaration.ts';
import type { Emitter } from './emitter.ts';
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
    const js = this.within(block, () => this.meaning(spec));
    if (takesTime || spec.facts.custom) this.known.clear();
    return this.surroundings.traced ? this.traced(block, spec, js) : js;
  }

  writeVariable(field: string, { js, type }: Code): string {
    const reference = this.reference(field);
    const cell = this.cell('variable', reference);
    if (this.surroundings.declares(reference.id)) this.known.set(reference.id, type);
    else this.known.clear();
    if (this.warp && !this.surroundings.traced) return `${cell}.value = ${js};`;
    return `${this.call(setVariable, 's', cell, js)};`;
  }

  local(): string {
    return `n${this.locals++}`;
  }

  loop(head: string, body?: () => string): string {
    this.yields = true;
    const statements = body?.() ?? '';
    const place = yieldsWritten++;
    let turnEnd = this.warp ? `if (--p.fuel < 0) yield ${place};` : `yield ${place};`;
    if (body && this.stackMayEndAsleep()) turnEnd = `if (t.justWoke) t.justWoke = false; else ${turnEnd}`;
    if (!this.surroundings.traced) return `${head} {\n${statements}\n${turnEnd}\n}`;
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

  /** Notes in traced mode that a hat or statement runs. */
  protected arrival(block: Block): string {
    return this.surroundings.traced ? `s.family.blocksRun.add(t.blockId = ${literal(block.id)});` : '';
  }

  private meaning(spec: BlockSpec): string {
    const emitted = spec.emit?.(this);
    if (typeof emitted === 'string') return emitted;
    if (spec.facts.waits) this.yields = true;
    return `${spec.facts.idles ? '' : this.changed()}${spec.facts.waits ? 'yield* ' : ''}${this.callRun(spec)};`;
  }

  /** What an `if` senses is a cause of its own stacks only. */
  private traced(block: Block, spec: BlockSpec, js: string): string {
    const branches = !spec.facts.loops && Object.values(spec.inputs).some((input) => input.kind === 'stack');
    if (!branches) return `${this.arrival(block)}\n${js}`;
    const cause = this.local();
    return `${this.arrival(block)}\n{ const ${cause} = t.cause;\n${js}\nt.cause = ${cause}; }`;
  }
}
