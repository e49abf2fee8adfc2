import { blockTable } from '../../../blocks/index.ts';
import type { Aspect, BlockSpec, Facts } from '../../compiler/index.ts';
import { contentOf, type Block } from '../../project/index.ts';

/** Absent for a literal, a menu, and a block that we do not know. */
export function specOf(block: Block): BlockSpec | undefined {
  return blockTable.get(block.opcode);
}

export function factsOf(block: Block): Facts {
  return specOf(block)?.facts ?? {};
}

/** The stacks inside a C-block, the empty ones too. */
export function stacksOf(block: Block): (readonly Block[])[] {
  return Object.entries(specOf(block)?.inputs ?? {})
    .filter(([, { kind }]) => kind === 'stack')
    .map(([name]) => block.inputs[name]?.blocks ?? []);
}

/** What fills a block's slots, in the order of its wording, without its stacks. */
export function valuesOf(block: Block): Block[] {
  const inputs = specOf(block)?.inputs ?? {};
  const names = block.signature?.argumentIds ?? Object.keys(inputs);
  return names.flatMap((name) => (inputs[name]?.kind === 'stack' ? [] : (contentOf(block.inputs[name]) ?? [])));
}

/** What is picked or typed in a block's first field or slot. Absent if a reporter stands there. */
export function chosen(block: Block): string | undefined {
  const [name = ''] = Object.keys(specOf(block)?.inputs ?? {});
  const content = contentOf(block.inputs[name]);
  const field = content && !specOf(content) ? Object.values(content.fields)[0] : block.fields[name];
  return field && String(field.value);
}

/** Whether a block senses any of these. */
export function reads(block: Block, ...aspects: Aspect[]): boolean {
  return factsOf(block).reads?.some((aspect) => aspects.includes(aspect)) ?? false;
}

/** Whether a block changes any of these. */
export function writes(block: Block, ...aspects: Aspect[]): boolean {
  return factsOf(block).writes?.some((aspect) => aspects.includes(aspect)) ?? false;
}
