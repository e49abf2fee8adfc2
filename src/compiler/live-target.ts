import type { Block, Script } from '../project/index.ts';
import {
  boundTo,
  findList,
  findVariable,
  type Actor,
  type Dice,
  type Entry,
  type Resumable,
  type TargetCode,
} from '../runtime/index.ts';
import type { BlockTable } from './declaration.ts';
import type { Surroundings } from './expression-writer.ts';
import { triggerOf } from './hats.ts';
import { Linking } from './linking.ts';
import { LiveNode, runFrom, type LiveScripts } from './live-node.ts';
import { LiveWriter, NO_ARGUMENTS, type Evaluation } from './live-writer.ts';
import { findProcedures, type Procedure } from './procedures.ts';

/** The scripts of a sprite or the stage in live mode. An edit costs only as much as the scripts that it changed. */
export class LiveTarget implements LiveScripts {
  readonly table: BlockTable;
  readonly traced = false;
  code: TargetCode = { entries: [], variables: [], lists: [], flagCount: 0 };
  private surroundings: Surroundings;
  private scripts: readonly Script[] = [];
  private procedures: ReadonlyMap<string, Procedure> | undefined;
  private readonly compiledWhole = new Map<Procedure, (actor: Actor) => Resumable>();
  private readonly nodes = new Map<string, LiveNode>();
  private readonly nodesOfScript = new Map<Script, LiveNode[]>();

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
    this.table = surroundings.table;
  }

  diceOf(blockId: string): Dice {
    return this.surroundings.diceOf(blockId);
  }

  /** Each statement is compiled alone, so nothing can be known of variables. */
  declares(): boolean {
    return false;
  }

  procedure(code: string): Procedure | undefined {
    return (this.procedures ??= findProcedures(this.scripts, this.table)).get(code);
  }

  whole(procedure: Procedure, actor: Actor): Resumable {
    let compiled = this.compiledWhole.get(procedure);
    if (!compiled) {
      const linking = new Linking(
        this.surroundings,
        this.procedures ?? new Map(),
        (kind, _, reference, unit) =>
          `${unit.use(kind === 'variable' ? findVariable : findList)}(s, ${unit.use(reference)})`,
      );
      compiled = linking.build(
        `(s) => ${linking.unit.use(boundTo)}(s, bind).${linking.functionOf(procedure, true)}`,
      ) as (actor: Actor) => Resumable;
      this.compiledWhole.set(procedure, compiled);
    }
    return compiled(actor);
  }

  node(blockId: string): LiveNode | undefined {
    return this.nodes.get(blockId);
  }

  follow(scripts: readonly Script[], surroundings: Surroundings): void {
    this.surroundings = surroundings;
    this.compiledWhole.clear();
    if (scripts === this.scripts) return;
    const kept = new Set(scripts);
    const loosened = this.scripts.filter((script) => !kept.has(script)).flatMap((script) => this.loosen(script));
    for (const script of scripts) {
      if (this.nodesOfScript.has(script)) continue;
      const linked: LiveNode[] = [];
      this.link(script.blocks, 0, linked);
      this.nodesOfScript.set(script, linked);
    }
    for (const node of loosened) if (node.deleted) this.nodes.delete(node.block.id);

    this.scripts = scripts;
    this.procedures = undefined;
    const entries = scripts.map(({ blocks: [top] }) => this.entryFor(top)).filter((entry) => entry.trigger);
    this.code = { entries, variables: [], lists: [], flagCount: 0 };
  }

  /** A hat does nothing when it runs as a statement, so a stack starts the same way with or without one. */
  entryFor(top: Block): Entry {
    const spec = this.table.get(top.opcode);
    const start: Entry['start'] = (actor, thread) => runFrom(this.node(top.id), actor, thread, NO_ARGUMENTS, false);
    if (!spec?.trigger) return { id: top.id, start };
    let holds: Evaluation | undefined;
    const test: Entry['test'] = (actor, thread) => {
      holds ??= new LiveWriter(this).buildEvaluation((writer) => writer.hatTest(top, spec));
      return holds(actor, thread, NO_ARGUMENTS) === true;
    };
    return { ...triggerOf(top, spec), start, test };
  }

  /** Counts a script's nodes as deleted, until another script turns out to hold them. */
  private loosen(script: Script): LiveNode[] {
    const nodes = this.nodesOfScript.get(script) ?? [];
    this.nodesOfScript.delete(script);
    for (const node of nodes) node.deleted = true;
    return nodes;
  }

  private link(stack: readonly Block[], nesting: number, linked: LiveNode[]): LiveNode | undefined {
    let next: LiveNode | undefined;
    for (const block of stack.toReversed()) {
      const node = this.nodes.get(block.id) ?? new LiveNode(this, block);
      this.nodes.set(block.id, node);
      node.follow(block);
      node.next = next;
      node.nesting = nesting;
      node.deleted = false;
      node.stacks = new Map();
      for (const [name, { kind }] of Object.entries(this.table.get(block.opcode)?.inputs ?? {})) {
        if (kind === 'stack') node.stacks.set(name, this.link(block.inputs[name]?.blocks ?? [], nesting + 1, linked));
      }
      linked.push(node);
      next = node;
    }
    return next;
  }
}
