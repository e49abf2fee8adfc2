import * as Blockly from 'blockly/core';
import type { Block, Field, Input, Script } from '../../project/index.ts';
import { rewriteStack } from '../edits/rewrite.ts';
import type { Form, State } from './to-blockly.ts';

/** A copy of a block takes its id from Blockly, and the ids of its shadows follow from that. */
function withId(base: Block, id: string): Block {
  if (base.id === id) return base;
  let count = 0;
  const [copy] = rewriteStack([base], (block) => ({ ...block, id: `${id}.${count++}` }));
  return { ...copy!, id };
}

function blockOf(state: State, base: Block): Block {
  const inputs = new Map(Object.entries(base.inputs));
  for (const [name] of (state.extraState as Form).slots) {
    const { shadow, block } = state.inputs?.[name] ?? {};
    if (!shadow && !block) continue;
    const before = inputs.get(name);
    const input: Input = { ...before, blocks: block ? stackOf(block) : (before?.blocks ?? []) };
    inputs.set(name, shadow && before?.shadow ? { ...input, shadow: blockOf(shadow, before.shadow) } : input);
  }
  const shown = Object.entries<Field | null>(state.fields ?? {}).filter(
    (entry): entry is [string, Field] => !!entry[1],
  );
  return { ...base, fields: { ...base.fields, ...Object.fromEntries(shown) }, inputs: Object.fromEntries(inputs) };
}

function stackOf(first: State): Block[] {
  const stack: Block[] = [];
  for (let state: State | undefined = first; state; state = state.next?.block) {
    stack.push(blockOf(state, withId((state.extraState as Form).base, state.id!)));
  }
  return stack;
}

/** The script that starts at a Blockly block. */
export function readScript(top: Blockly.Block): Script {
  const { x, y } = top.getRelativeToSurfaceXY();
  const [first, ...rest] = stackOf(Blockly.serialization.blocks.save(top)!);
  return { x, y, blocks: [first!, ...rest] };
}

/** One block as it stands, with all that it holds. */
export function readBlock(block: Blockly.Block): Block {
  return stackOf(Blockly.serialization.blocks.save(block, { addNextBlocks: false })!)[0]!;
}
