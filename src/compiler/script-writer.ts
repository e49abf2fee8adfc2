import { contentOf, type Block } from '../project/index.ts';
import type { Reference } from '../runtime/index.ts';
import { constant, literal, type Code } from './code.ts';
import type { Surroundings } from './expression-writer.ts';
import { defaultArgument, type Procedure } from './procedures.ts';
import { StatementWriter } from './statement-writer.ts';
import type { Unit } from './unit.ts';

/** What the functions of one sprite share when its scripts are compiled whole. */
export interface Linker extends Surroundings {
  readonly procedures: ReadonlyMap<string, Procedure>;
  /** The position of a variable in `actor.cells`, or of a list in `actor.listCells`. */
  slotOf(kind: 'variable' | 'list', reference: Reference): number;
  /** The name of a custom block's function, which will be written if it has not been. */
  functionOf(procedure: Procedure, warp: boolean): string;
}

/** Writes a whole script or custom block as one function, for fast and traced mode. */
export class ScriptWriter extends StatementWriter {
  private readonly linker: Linker;
  private readonly argumentNames: readonly string[];
  private readonly bindings = new Set<string>();
  private nesting = 0;

  constructor(linker: Linker, unit: Unit, warp: boolean, argumentNames: readonly string[] = []) {
    super(linker, unit, warp);
    this.linker = linker;
    this.argumentNames = argumentNames;
  }

  /** The function for the blocks under a hat or a definition. */
  script(name: string, top: Block, body: readonly Block[], isPlain = false): string {
    return this.wrap(`function${isPlain ? '' : '*'} ${name}`, `${this.arrival(top)}\n${this.statements(body)}`);
  }

  /** A function around code that this writer wrote. */
  wrap(head: string, body: string): string {
    const parameters = ['s', 't', ...this.argumentNames.map((_, index) => `a${index}`)];
    return `${head}(${parameters.join(', ')}) {\nconst p = t.pace;\n${[...this.bindings].join('\n')}\n${body}\n}`;
  }

  stack(input: string): string {
    const before = new Map(this.known);
    this.nesting++;
    const js = this.statements(this.input(input)?.blocks ?? []);
    this.nesting--;
    // The stack may or may not run, so only what holds either way is still known.
    this.known = new Map([...before].filter(([id, type]) => this.known.get(id) === type));
    return js;
  }

  leave(): string {
    return 'return;';
  }

  callCustom(): string {
    const procedure = this.linker.procedures.get(this.block.signature?.code ?? '');
    if (!procedure) return '';
    const { signature, isPlain } = procedure;
    const values = signature.argumentIds.map((id, index) =>
      contentOf(this.input(id)) ? this.value(id).js : literal(defaultArgument(signature, index)),
    );
    const name = this.linker.functionOf(procedure, !isPlain && (this.warp || signature.warp));
    const call = `${name}(${['s', 't', ...values].join(', ')})`;
    if (isPlain) return `p.fuel--; ${call};`;
    return `yield t.enter(${call}, ${literal(signature.code)}, ${this.nesting}, ${signature.warp});`;
  }

  argument(name: string): Code {
    const index = this.argumentNames.lastIndexOf(name);
    return index < 0 ? constant(0) : { js: `a${index}`, type: 'any' };
  }

  protected cell(kind: 'variable' | 'list', reference: Reference): string {
    const slot = this.linker.slotOf(kind, reference);
    const name = kind === 'variable' ? `v${slot}` : `l${slot}`;
    this.bindings.add(`const ${name} = s.${kind === 'variable' ? 'cells' : 'listCells'}[${slot}];`);
    return name;
  }

  protected stackMayEndAsleep(): boolean {
    return this.endsAsleepInside(this.block);
  }

  private statements(stack: readonly Block[]): string {
    const lines = stack.map((block, index) => {
      const isFollowed = index < stack.length - 1;
      return this.statement(block) + (isFollowed && this.mayEndAsleep(block) ? '\nt.justWoke = false;' : '');
    });
    return lines.join('\n');
  }

  private mayEndAsleep(block: Block): boolean {
    const facts = this.linker.table.get(block.opcode)?.facts;
    if (facts?.custom === 'call') return this.linker.procedures.get(block.signature?.code ?? '')?.isPlain === false;
    return facts?.waits === 'outside' || (!facts?.loops && this.endsAsleepInside(block));
  }

  private endsAsleepInside(block: Block): boolean {
    return Object.values(block.inputs).some(({ blocks }) => {
      const last = blocks.at(-1);
      return last !== undefined && this.mayEndAsleep(last);
    });
  }
}
