import { contentOf, type Block, type Value } from '../project/index.ts';
import { findList, findVariable, type Actor, type Reference, type Thread } from '../runtime/index.ts';
import { literal, type Code } from './code.ts';
import type { Surroundings } from './expression-writer.ts';
import { StatementWriter } from './statement-writer.ts';
import { Unit } from './unit.ts';

/** A custom block's arguments, by name. */
export type Arguments = ReadonlyMap<string, Value>;

export const NO_ARGUMENTS: Arguments = new Map();

export type Evaluation = (actor: Actor, thread: Thread | undefined, values: Arguments) => Value;

/**
 * Writes one statement or one reporter as a function of its own. There `a` holds the arguments, and `n` is the
 * statement's node, through which it reaches whatever may have been edited since it began.
 */
export class LiveWriter extends StatementWriter {
  /** The statement whose inputs are read again on each turn. */
  private repeating: Block | undefined;
  private cellsNamed = 0;

  constructor(surroundings: Surroundings, warp = false) {
    super(surroundings, new Unit(), warp);
  }

  /** The function returns true to leave the script. It is a generator if `yields` is then set. */
  buildStatement(block: Block): unknown {
    const spec = this.surroundings.table.get(block.opcode);
    if (spec?.emit && (spec.facts.loops || spec.facts.waits)) this.repeating = block;
    const js = this.statement(block);
    return this.unit.build(
      `return function${this.yields ? '*' : ''} (s, t, a, n) {\nconst p = t.pace;\n${this.declared}\n${js}\n}`,
    );
  }

  /** `write` gives the expression, as this writer writes it. */
  buildEvaluation(write: (writer: this) => string): Evaluation {
    const js = write(this);
    return this.unit.build(`return (s, t, a) => {\n${this.declared}\nreturn ${js};\n};`) as Evaluation;
  }

  /** The value of one of a statement's inputs. */
  buildInput(block: Block, input: string): Evaluation {
    return this.buildEvaluation(() => this.within(block, () => this.value(input).js));
  }

  override value(input: string): Code {
    if (this.block !== this.repeating) return super.value(input);
    return { js: `n.input(${literal(input)})(s, t, a)`, type: 'any' };
  }

  stack(input: string): string {
    this.yields = true;
    return `if (yield* n.runStack(${literal(input)}, s, t, a, ${this.warp})) return true;`;
  }

  leave(): string {
    return 'return true;';
  }

  callCustom(): string {
    this.yields = true;
    const filled = Object.keys(this.block.inputs).filter((id) => contentOf(this.input(id)));
    const given = filled.map((id) => `[${literal(id)}, ${this.value(id).js}]`).join(', ');
    return `yield* n.call(${literal(this.block.signature?.code ?? '')}, new Map([${given}]), s, t, ${this.warp});`;
  }

  argument(name: string): Code {
    return { js: `(a.get(${literal(name)}) ?? 0)`, type: 'any' };
  }

  protected cell(kind: 'variable' | 'list', reference: Reference): string {
    const found = this.call(kind === 'variable' ? findVariable : findList, 's', this.unit.use(reference));
    const name = `c${this.cellsNamed++}`;
    this.declare(`const ${name} = ${found};`);
    return name;
  }

  /** The node does that. */
  protected arrival(): string {
    return '';
  }

  protected stackMayEndAsleep(): boolean {
    return true;
  }
}
