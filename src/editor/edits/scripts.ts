import { blocksIn, type Block, type Comment, type Project, type Script } from '../../project/index.ts';
import { bind } from './references.ts';
import { rewriteScripts, withScripts } from './rewrite.ts';
import { alike, patch, sameOr } from './sharing.ts';
import { targetOf, updateTarget } from './targets.ts';

/** Items that are new or changed, and the ids of those that are gone. Whatever it does not name stays as it is. */
export interface Changes<Item> {
  readonly put: readonly Item[];
  readonly removed: readonly string[];
}

export function scriptId(script: Script): string {
  return script.blocks[0].id;
}

/** A changed item keeps its place, since scripts start in the order that they stand in. */
function apply<Item>(items: readonly Item[], changes: Changes<Item>, idOf: (item: Item) => string): readonly Item[] {
  const arriving = new Map(changes.put.map((item) => [idOf(item), item]));
  const kept = items
    .filter((item) => !changes.removed.includes(idOf(item)))
    .map((item) => {
      const replacement = arriving.get(idOf(item));
      arriving.delete(idOf(item));
      return replacement && !alike(replacement, item) ? replacement : item;
    });
  return sameOr(items, [...kept, ...arriving.values()]);
}

function blocksOf(scripts: readonly Script[]): Set<Block> {
  return new Set(scripts.flatMap((script) => blocksIn(script.blocks)));
}

/** The same scripts, made of the old scripts' objects wherever those have not changed. */
export function reuseBlocks(scripts: readonly Script[], old: readonly Script[]): readonly Script[] {
  const oldBlocks = blocksOf(old);
  const byId = new Map<string, Block>();
  for (const block of oldBlocks) byId.set(block.id, block);
  const reuse = (block: Block): Block | undefined => (alike(byId.get(block.id), block) ? byId.get(block.id) : block);
  const reused = rewriteScripts(scripts, reuse, oldBlocks);
  return reused.map((script) => {
    const before = old.find((candidate) => scriptId(candidate) === scriptId(script));
    if (!before) return script;
    const blocks = sameOr(before.blocks, script.blocks) as Script['blocks'];
    return patch(before, { x: script.x, y: script.y, blocks });
  });
}

export function changeScripts(project: Project, targetId: string, { put, removed }: Changes<Script>): Project {
  const ids = new Set(put.map(scriptId));
  const replaced = targetOf(project, targetId).scripts.filter((script) => ids.has(scriptId(script)));
  const bound = bind(project, targetId, put, blocksOf(replaced));
  return updateTarget(bound.project, targetId, (target) =>
    withScripts(target, apply(target.scripts, { put: bound.scripts, removed }, scriptId)),
  );
}

export function changeComments(project: Project, targetId: string, changes: Changes<Comment>): Project {
  return updateTarget(project, targetId, (target) =>
    patch(target, { comments: apply(target.comments, changes, ({ id }) => id) }),
  );
}
