import type { serialization } from 'blockly/core';
import { blockTable } from '../../../blocks/index.ts';
import type { Shape } from '../../compiler/index.ts';
import type { Block, Input, Script } from '../../project/index.ts';
import {
  argumentReporter,
  definedBy,
  isArgument,
  partsOf,
  PROTOTYPE,
  PROTOTYPE_INPUT,
} from '../edits/custom-blocks.ts';
import { fillers, slotsOf, type Slot } from './vocabulary.ts';

export type State = serialization.blocks.State;
type Connection = serialization.blocks.ConnectionState;

/** The Blockly type of a block that is not in the table, or that stands where its shape cannot. */
export const UNKNOWN = 'unknown_block';

/** The Blockly type that stands for the end of a long stack until that is drawn. Its extra state is those blocks. */
export const REST = 'rest_of_stack';

/** How many more blocks may stand one under another before the rest is left for later. */
interface Room {
  rows: number;
}

/** What a Blockly block is built from, and carries through every copy. */
export interface Form {
  /** The project's block, less the blocks that Blockly shows inside it. Whatever Blockly cannot show is safe here. */
  readonly base: Block;
  readonly outline: Shape;
  readonly slots: readonly (readonly [name: string, slot: Slot])[];
  /** The file has a block after it, even if its shape allows none. */
  readonly followed: boolean;
}

/** `top` is the first block of a script. */
type Position = 'top' | Slot;

function shapeOf(block: Block): Shape | undefined {
  return fillers.has(block.opcode) ? 'reporter' : blockTable.get(block.opcode)?.shape;
}

function isValue(shape: Shape | undefined): boolean {
  return shape === 'reporter' || shape === 'predicate';
}

function fits(shape: Shape, position: Position, followed: boolean): boolean {
  if (position === 'top') return !(isValue(shape) && followed);
  return position === 'stack' ? shape === 'command' || shape === 'cap' : isValue(shape);
}

function guessOutline(block: Block, position: Position): Shape {
  if (position === 'value') return 'reporter';
  if (position === 'condition') return 'predicate';
  return position === 'top' && /_when/i.test(block.opcode) ? 'hat' : 'command';
}

function guessSlots(block: Block): Form['slots'] {
  return Object.entries(block.inputs).map(([name, { blocks }]) => [
    name,
    name.startsWith('SUBSTACK') || blocks.length > 1 ? 'stack' : 'value',
  ]);
}

/** Blockly lets a shadow hold only shadows. */
function isAllShadow(block: Block): boolean {
  return Object.values(block.inputs).every(({ shadow, blocks }) => !blocks.length && (!shadow || isAllShadow(shadow)));
}

function connectionOf({ shadow, blocks }: Input, slot: Slot, room?: Room): Connection {
  if (slot === 'stack') return { block: stackState(blocks, slot, room) };
  return {
    shadow: shadow && isAllShadow(shadow) ? { ...blockState(shadow, slot), id: undefined } : undefined,
    block: blocks.length === 1 ? stackState(blocks, slot) : undefined,
  };
}

/** The wording in a definition's hat, with arguments to drag out. It is only shown, and never read back. */
function prototypeState(definition: Block): State | undefined {
  const signature = definedBy(definition);
  if (!signature) return undefined;
  const inputs = partsOf(signature)
    .filter(isArgument)
    .map((part) => [part.id, { block: blockState(argumentReporter(part, ''), 'value') }]);
  return { type: PROTOTYPE, extraState: signature, inputs: Object.fromEntries(inputs) };
}

export function blockState(block: Block, position: Position = 'top', followed = false, room?: Room): State {
  const shape = shapeOf(block);
  const known = shape !== undefined && fits(shape, position, followed);
  const slots = known ? slotsOf(block) : guessSlots(block);
  const shown = new Map<string, Connection>();
  const kept = new Map(Object.entries(block.inputs));
  for (const [name, slot] of slots) {
    const input = kept.get(name);
    if (!input || shown.has(name)) continue;
    const connection = connectionOf(input, slot, room);
    shown.set(name, connection);
    if (connection.block) kept.set(name, { ...input, blocks: [] });
  }
  const prototype = known && prototypeState(block);
  if (prototype) shown.set(PROTOTYPE_INPUT, { block: prototype });

  const base = { ...block, inputs: Object.fromEntries(kept) };
  const form: Form = { base, outline: known ? shape : guessOutline(block, position), slots, followed };
  return { type: known ? block.opcode : UNKNOWN, id: block.id, extraState: form, inputs: Object.fromEntries(shown) };
}

function stackState(stack: readonly Block[], first: Position, room?: Room): State | undefined {
  const states: State[] = [];
  for (const [index, block] of stack.entries()) {
    const position = index === 0 ? first : 'stack';
    if (position === 'stack' && room && room.rows-- <= 0) {
      states.push({ type: REST, id: block.id, extraState: stack.slice(index) });
      break;
    }
    states.push(blockState(block, position, index < stack.length - 1, room));
  }
  return states.reduceRight<State | undefined>(
    (block, state) => (block ? { ...state, next: { block } } : state),
    undefined,
  );
}

export function scriptState({ x, y, blocks }: Script, rows: number): State {
  return { ...stackState(blocks, 'top', { rows })!, x, y };
}

export function restState(blocks: readonly Block[], rows: number): State {
  return stackState(blocks, 'stack', { rows })!;
}
