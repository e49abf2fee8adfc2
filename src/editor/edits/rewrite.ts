import { blockTable } from '../../../blocks/index.ts';
import type { InputShape } from '../../compiler/index.ts';
import { blocksIn, type Block, type Field, type Script, type Target } from '../../project/index.ts';
import { keepItems, mapValues, patch, sameOr } from './sharing.ts';

/** Gives a block's replacement, or nothing to take it out. It sees a block after all that the block holds. */
type Rewrite = (block: Block) => Block | undefined;

/** Blocks that are `settled` are passed over, with all that they hold. */
export function rewriteStack(
  stack: readonly Block[],
  rewrite: Rewrite,
  settled?: ReadonlySet<Block>,
): readonly Block[] {
  const visit = (block: Block): Block | undefined => {
    if (settled?.has(block)) return block;
    const inputs = mapValues(block.inputs, (input) =>
      patch(input, {
        shadow: input.shadow && visit(input.shadow),
        blocks: rewriteStack(input.blocks, rewrite, settled),
      }),
    );
    return rewrite(patch(block, { inputs }));
  };
  return sameOr(
    stack,
    stack.map(visit).filter((block) => block !== undefined),
  );
}

export function rewriteScripts(
  scripts: readonly Script[],
  rewrite: Rewrite,
  settled?: ReadonlySet<Block>,
): readonly Script[] {
  const rewritten = scripts.flatMap((script) => {
    const blocks = rewriteStack(script.blocks, rewrite, settled);
    return blocks.length > 0 ? patch(script, { blocks: blocks as Script['blocks'] }) : [];
  });
  return sameOr(scripts, rewritten);
}

/** The target with these scripts. A comment goes when the block that it is pinned to does. */
export function withScripts(target: Target, scripts: readonly Script[]): Target {
  if (scripts === target.scripts) return target;
  if (target.comments.length === 0) return { ...target, scripts };
  const idsIn = (these: readonly Script[], without: readonly Script[]): Set<string> => {
    const changed = these.filter((script) => !without.includes(script));
    return new Set(blocksIn(changed.flatMap((script) => script.blocks)).map((block) => block.id));
  };
  const before = idsIn(target.scripts, scripts);
  const after = idsIn(scripts, target.scripts);
  const comments = keepItems(target.comments, ({ blockId }) => !blockId || !before.has(blockId) || after.has(blockId));
  return { ...target, scripts, comments };
}

export function rewriteBlocks(target: Target, rewrite: Rewrite): Target {
  return withScripts(target, rewriteScripts(target.scripts, rewrite));
}

/** Changes the fields of a block and of its menus, each seen with the shape that the block declares for it. */
export function rewritingFields(change: (field: Field, shape: InputShape, block: Block) => Field): Rewrite {
  return (block) => {
    const shapes = new Map(Object.entries(blockTable.get(block.opcode)?.inputs ?? {}));
    const changed = (field: Field, name: string): Field => {
      const shape = shapes.get(name);
      return shape ? change(field, shape, block) : field;
    };
    const inputs = mapValues(block.inputs, (input, name) => {
      const { shadow } = input;
      if (!shadow) return input;
      const fields = mapValues(shadow.fields, (field) => changed(field, name));
      return patch(input, { shadow: patch(shadow, { fields }) });
    });
    return patch(block, { fields: mapValues(block.fields, changed), inputs });
  };
}
