import { blocksIn, targetsOf, type Block, type Project, type Script } from '../project/index.ts';
import { comparable, lists, mix, type Dice } from '../runtime/index.ts';
import type { BlockTable } from './declaration.ts';

interface Structure {
  readonly hash: number;
  readonly randomBlocks: readonly Block[];
}

function mixText(hash: number, text: string): number {
  let mixed = hash;
  for (let index = 0; index < text.length; index++) mixed = mix(mixed, text.charCodeAt(index));
  return mixed;
}

/** Opcodes and typed numbers count. Texts and menus do not, since they may be names. */
function mixBlock(hash: number, block: Block): number {
  const typed = block.fields['NUM'];
  return mixText(hash, typed ? String(comparable(typed.value)) : block.opcode);
}

const structures = new WeakMap<Script, Structure>();

function structureOf(script: Script, table: BlockTable): Structure {
  let structure = structures.get(script);
  if (!structure) {
    const blocks = inWordingOrder(script.blocks, table);
    const randomBlocks = blocks.filter((block) => table.get(block.opcode)?.facts.random);
    structure = { hash: randomBlocks.length > 0 ? blocks.reduce(mixBlock, 0) : 0, randomBlocks };
    structures.set(script, structure);
  }
  return structure;
}

/** The blocks that can run, in an order that does not depend on how the file happens to list inputs. */
function inWordingOrder(stack: readonly Block[], table: BlockTable, found: Block[] = []): Block[] {
  for (const block of stack) {
    found.push(block);
    for (const name of block.signature?.argumentIds ?? Object.keys(table.get(block.opcode)?.inputs ?? {})) {
      const input = Object.hasOwn(block.inputs, name) ? block.inputs[name] : undefined;
      if (input)
        inWordingOrder(input.blocks.length === 0 && input.shadow ? [input.shadow] : input.blocks, table, found);
    }
  }
  return found;
}

/**
 * The dice of each random block, by target id and then block id. They depend on the structure of the block's script
 * alone, and on how many scripts of the same structure come before it.
 */
export function dealDice(project: Project, table: BlockTable): Map<string, Map<string, Dice>> {
  const seen = new Map<number, number>();
  const dealt = new Map<string, Map<string, Dice>>();
  for (const target of targetsOf(project)) {
    const dice = new Map<string, Dice>();
    for (const script of target.scripts) {
      const { hash, randomBlocks } = structureOf(script, table);
      const twins = seen.get(hash) ?? 0;
      seen.set(hash, twins + 1);
      // Halving keeps the key a small integer, which the engine can hold without boxing.
      randomBlocks.forEach((block, index) => dice.set(block.id, mix(mix(hash, twins), index) >> 1));
    }
    dealt.set(target.id, dice);
  }
  return dealt;
}

/** A list's block counts only with a word such as `random` typed in it, or else every use of a list would. */
export function holdsRandomBlock(stack: readonly Block[], table: BlockTable): boolean {
  return blocksIn(stack).some(({ opcode, fields }) => {
    const facts = table.get(opcode)?.facts;
    if (!facts) return Object.values(fields).some(({ value }) => lists.isRandomPosition(value));
    return facts.random && !facts.reads?.includes('list');
  });
}
