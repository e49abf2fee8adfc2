import { blockTable, categories } from '../../../blocks/index.ts';
import { isField, MESSAGE_MENU, type BlockSpec, type Category, type InputShape } from '../../compiler/index.ts';
import type { Block } from '../../project/index.ts';
import { isArgument, partsOf } from '../edits/custom-blocks.ts';

export function specsOf(category: Category): BlockSpec[] {
  return category.groups.flat();
}

/** The category of each opcode. */
export const homes = new Map(
  categories.flatMap((category) => specsOf(category).map(({ opcode }): [string, Category] => [opcode, category])),
);

/** A block that is one field and fills a slot: a literal or a round menu. */
export interface Filler {
  readonly field: string;
  readonly shape: InputShape;
  readonly category: Category;
}

/** The opcode and the field of the filler that an input starts with, if it has one. */
export function fillingOf(shape: InputShape): { readonly shadow: string; readonly field: string } | undefined {
  if (shape.kind === 'message') return MESSAGE_MENU;
  return 'shadow' in shape ? shape : undefined;
}

/** The fillers that the blocks declare, by opcode. */
export const fillers = new Map<string, Filler>();
for (const category of categories) {
  for (const shape of specsOf(category).flatMap((spec) => Object.values(spec.inputs))) {
    const filler = fillingOf(shape);
    if (filler && !fillers.has(filler.shadow)) fillers.set(filler.shadow, { field: filler.field, shape, category });
  }
}

/** What can be dropped into an input. */
export type Slot = 'value' | 'condition' | 'stack';

export function slotOf({ kind }: InputShape): Slot {
  return kind === 'stack' || kind === 'condition' ? kind : 'value';
}

/** The inputs that a block of the table shows. A file may hold others, which are kept out of sight. */
export function slotsOf(block: Block): [name: string, slot: Slot][] {
  const spec = blockTable.get(block.opcode);
  if (spec?.facts.custom === 'call') {
    const parts = block.signature ? partsOf(block.signature).filter(isArgument) : [];
    return parts.map(({ id, kind }) => [id, kind === '%b' ? 'condition' : 'value']);
  }
  if (!spec || spec.facts.custom) return [];
  return Object.entries(spec.inputs)
    .filter(([, shape]) => !isField(shape))
    .map(([name, shape]) => [name, slotOf(shape)]);
}

/** A variable, a list or an argument is just its name. */
export function isBareName({ text: wording, inputs, facts }: BlockSpec): boolean {
  const [only] = Object.values(inputs);
  return (
    facts.custom === 'argument' || (/^\[\w+\]$/.test(wording) && (only?.kind === 'variable' || only?.kind === 'list'))
  );
}
