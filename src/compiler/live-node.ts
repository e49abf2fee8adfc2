import type { Block, Value } from '../project/index.ts';
import { numberIn, otherIn, Signal, SIZE, type Actor, type Resumable, type Thread } from '../runtime/index.ts';
import type { Surroundings } from './expression-writer.ts';
import { LiveWriter, type Arguments, type Evaluation } from './live-writer.ts';
import { defaultArgument, type Procedure } from './procedures.ts';
import { isResumable } from './script-writer.ts';

/** Returns true if the script or custom block is to be left. */
type Run = Generator<number, boolean | undefined, void>;

type Compiled<Result> = (actor: Actor, thread: Thread, values: Arguments, node: LiveNode) => Result;
type Statement = { yields: true; run: Compiled<Run> } | { yields: false; run: Compiled<boolean | undefined> };

/** What a node needs of its sprite, as that is now. */
export interface LiveScripts extends Surroundings {
  procedure(code: string): Procedure | undefined;
  /** A custom block without screen refresh, compiled as in fast mode. */
  whole(procedure: Procedure, actor: Actor): Resumable;
  node(blockId: string): LiveNode | undefined;
}

/** A statement's place in a script. It lasts through edits, so a running script goes on in the edited one. */
export class LiveNode {
  block: Block;
  next: LiveNode | undefined;
  /** The first node of each of its stacks. */
  stacks = new Map<string, LiveNode | undefined>();
  /** How many C-blocks it is inside. */
  nesting = 0;
  deleted = false;
  private readonly scripts: LiveScripts;
  /** Compiled on first use: with screen refresh, and without. */
  private statements: (Statement | undefined)[] = [];
  private readonly inputs = new Map<string, Evaluation>();

  constructor(scripts: LiveScripts, block: Block) {
    this.scripts = scripts;
    this.block = block;
  }

  follow(block: Block): void {
    if (block === this.block) return;
    this.block = block;
    this.statements = [];
    this.inputs.clear();
  }

  statement(warp: boolean): Statement {
    return (this.statements[Number(warp)] ??= this.compile(warp));
  }

  input(name: string): Evaluation {
    let evaluation = this.inputs.get(name);
    if (!evaluation) this.inputs.set(name, (evaluation = new LiveWriter(this.scripts).buildInput(this.block, name)));
    return evaluation;
  }

  runStack(name: string, actor: Actor, thread: Thread, values: Arguments, warp: boolean): Run {
    return this.deleted ? leave() : runFrom(this.stacks.get(name), actor, thread, values, warp);
  }

  /** Calls a custom block with the values of the call's inputs, by argument id. */
  *call(code: string, given: ReadonlyMap<string, Value>, actor: Actor, thread: Thread, warp: boolean): Run {
    const procedure = this.scripts.procedure(code);
    if (!procedure) return false;
    const { signature, definition, isPlain } = procedure;
    const inOrder = signature.argumentIds.map((id, index) => given.get(id) ?? defaultArgument(signature, index));
    // Such a call is over before anyone could edit it, so it may run at full speed unless the debugger is watching.
    const isBrief = isResumable(procedure, warp || signature.warp, this.scripts) && !procedure.mayLoopForever;
    if (isBrief && !actor.runtime.pausesAt) {
      thread.pace.changed = true;
      const parts = inOrder.flatMap((value) => [numberIn(value), otherIn(value)]);
      const hasStopped = this.scripts.whole(procedure, actor)(thread, thread.depth + 1, 0, ...parts);
      if (hasStopped) yield thread.enterSuspended();
      return false;
    }
    const values = new Map(inOrder.map((value, index) => [signature.argumentNames?.[index] ?? '', value]));
    const first = this.scripts.node(definition.id)?.next;
    const body = runFrom(first, actor, thread, values, !isPlain && (warp || signature.warp));
    if (isPlain) {
      thread.pace.fuel--;
      yield* body;
    } else {
      // Here the call itself, and each C-block around it, is a pair of generators.
      const size = procedure.size + 2 * SIZE.call * (this.nesting + 1);
      yield thread.enter(body, code, this.nesting, signature.warp, size, inOrder);
    }
    return false;
  }

  private compile(warp: boolean): Statement {
    const writer = new LiveWriter(this.scripts, warp);
    const run = writer.buildStatement(this.block);
    return { run, yields: writer.yields } as Statement;
  }
}

// oxlint-disable-next-line require-yield -- it stands in for a stack, which is a generator
function* leave(): Run {
  return true;
}

/** Runs a stack, finding each next statement only when the one before it is done. */
export function* runFrom(
  first: LiveNode | undefined,
  actor: Actor,
  thread: Thread,
  values: Arguments,
  warp: boolean,
): Run {
  for (let node = first; node; node = node.next) {
    thread.blockId = node.block.id;
    thread.justWoke = false;
    if (actor.runtime.pausesAt?.(thread, node.block.id)) yield Signal.pause;
    if (node.deleted) continue;
    const { yields, run } = node.statement(warp);
    if (yields ? yield* run(actor, thread, values, node) : run(actor, thread, values, node)) return true;
  }
  return false;
}
