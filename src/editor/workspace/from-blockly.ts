import * as Blockly from 'blockly/core';
import type { Block, Field, Input, Script } from '../../project/index.ts';
import { rewriteStack } from '../edits/rewrite.ts';
import { REST, type Form, type State } from './to-blockly.ts';

/** A copy takes the id of its first block from Blockly, and the other ids follow from that. */
function withId(stack: readonly Block[], id: string): readonly Block[] {
  if (stack[0]?.id === id) return stack;
  let count = 0;
  const [first, ...others] = rewriteStack(stack, (block) => ({ ...block, id: `${id}.${count++}` }));
  return [{ ...first!, id }, ...others];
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
    if (state.type === REST) stack.push(...withId(state.extraState as Block[], state.id!));
    else stack.push(blockOf(state, withId([(state.extraState as Form).base], state.id!)[0]!));
  }
  return stack;
}

/** The script that starts at a Blockly block. */
export function readScript(top: Blockly.Block): Script {
  const { x, y } = top.getRelativeToSurfaceXY();
  const [first, ...rest] = stackOf(Blockly.serialization.blocks.save(top)!);
  return { x, y, blocks: [first!, ...rest] };
}

/** The blocks that a rest stands for. */
export function readRest(rest: Blockly.Block): readonly Block[] {
  return withId(rest.saveExtraState?.() as Block[], rest.id);
}

/** One block as it stands, with all that it holds. */
export function readBlock(block: Blockly.Block): Block {
  return stackOf(Blockly.serialization.blocks.save(block, { addNextBlocks: false })!)[0]!;
}
