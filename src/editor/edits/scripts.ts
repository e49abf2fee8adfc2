import { blocksIn, type Comment, type Project, type Script } from '../../project/index.ts';
import { bind } from './references.ts';
import { rewriteScripts, withScripts } from './rewrite.ts';
import { alike, patch, sameOr } from './sharing.ts';
import { updateTarget } from './targets.ts';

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

/** The same scripts, made of the old scripts' objects wherever those have not changed. */
export function reuseBlocks(scripts: readonly Script[], old: readonly Script[]): readonly Script[] {
  const oldBlocks = new Map(blocksIn(old.flatMap((script) => script.blocks)).map((block) => [block.id, block]));
  const reused = rewriteScripts(scripts, (block) => {
    const before = oldBlocks.get(block.id);
    return alike(before, block) ? before : block;
  });
  return reused.map((script) => {
    const before = old.find((candidate) => scriptId(candidate) === scriptId(script));
    if (!before) return script;
    const blocks = sameOr(before.blocks, script.blocks) as Script['blocks'];
    return patch(before, { x: script.x, y: script.y, blocks });
  });
}

export function changeScripts(project: Project, targetId: string, { put, removed }: Changes<Script>): Project {
  const bound = bind(project, targetId, put);
  return updateTarget(bound.project, targetId, (target) =>
    withScripts(target, apply(target.scripts, { put: bound.scripts, removed }, scriptId)),
  );
}

export function changeComments(project: Project, targetId: string, changes: Changes<Comment>): Project {
  return updateTarget(project, targetId, (target) =>
    patch(target, { comments: apply(target.comments, changes, ({ id }) => id) }),
  );
}
