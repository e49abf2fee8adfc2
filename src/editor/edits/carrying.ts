import {
  blocksIn,
  emptyCostume,
  unusedName,
  type Project,
  type Script,
  type Sprite,
  type Target,
} from '../../project/index.ts';
import { callOf, customBlocksOf, definedBy, definitionOf, isCall } from './custom-blocks.ts';
import type { Point } from './places.ts';
import { byName, declare, inScope, namesIn, ownedBy } from './references.ts';
import { rewriteScripts } from './rewrite.ts';
import { changeComments, changeScripts } from './scripts.ts';
import { spriteWearing } from './sprites.ts';
import { targetOf } from './targets.ts';

/** Scripts on their way elsewhere. The variables and lists are those that belonged to their sprite alone. */
export type Parcel = Pick<Target, 'scripts' | 'comments' | 'variables' | 'lists'>;

const COLUMN_WIDTH = 480;

/** The script, then the definitions of the custom blocks that it needs, side by side. */
function withDefinitions(target: Target, script: Script): Script[] {
  const scripts = [script];
  const defines = (code: string) => (each: Script) => definedBy(each.blocks[0])?.code === code;
  for (const { blocks } of scripts) {
    for (const { code } of blocksIn(blocks).flatMap((block) => (isCall(block) && block.signature) || [])) {
      const definition = scripts.some(defines(code)) ? undefined : target.scripts.find(defines(code));
      if (definition) scripts.push(definition);
    }
  }
  return scripts;
}

/** Packs one of a target's stacks with all that it needs to work somewhere else. */
export function parcelOf(target: Target, script: Script): Parcel {
  const found = withDefinitions(target, script);
  const comments = found.flatMap(({ x, y, blocks }, column) => {
    const ids = new Set(blocksIn(blocks).map(({ id }) => id));
    const pinned = target.comments.filter(({ blockId }) => blockId !== undefined && ids.has(blockId));
    return pinned.map((comment) => ({ ...comment, x: comment.x - x + column * COLUMN_WIDTH, y: comment.y - y }));
  });
  const scripts = found.map(({ blocks }, column) => ({ x: column * COLUMN_WIDTH, y: 0, blocks }));
  const used = new Set(
    blocksIn(found.flatMap(({ blocks }) => blocks)).flatMap((block) => namesIn(block).map(({ field }) => field.id)),
  );
  const isNeeded = ({ id }: { id: string }): boolean => target.kind === 'sprite' && used.has(id);
  return { scripts, comments, variables: target.variables.filter(isNeeded), lists: target.lists.filter(isNeeded) };
}

/** A sprite that holds only the parcel, so that it can be kept as a .sprite3. */
export function asSprite(parcel: Parcel): Sprite {
  return { ...spriteWearing(emptyCostume('scripts')), ...parcel };
}

/** Calls go to the target's own custom blocks where it has them. A definition that was asked for gets free wording. */
function meetCustomBlocks(target: Target, arriving: readonly Script[]): readonly Script[] {
  const own = new Map(customBlocksOf(target).map((signature) => [signature.code, signature]));
  const scripts = arriving.filter(({ blocks }, index) => index === 0 || !own.has(definedBy(blocks[0])?.code ?? ''));
  return rewriteScripts(scripts, (block) => {
    const defined = definedBy(block);
    if (defined && own.has(defined.code)) {
      const code = unusedName(`${defined.code} 2`, new Set(own.keys()));
      return definitionOf({ ...defined, code }, block.id);
    }
    const called = isCall(block) && own.get(block.signature?.code ?? '');
    if (!called) return block;
    const filled = called.argumentIds.flatMap((id, index) => {
      const input = block.inputs[block.signature?.argumentIds[index] ?? ''];
      return input ? [[id, input] as const] : [];
    });
    return callOf(called, block.id, Object.fromEntries(filled));
  });
}

/** Adds a parcel's scripts to a target. Every new id starts with `id`, and the first block has that very one. */
export function deliver(project: Project, targetId: string, parcel: Parcel, at: Point, id: string): Project {
  const [first] = parcel.scripts;
  if (!first) return project;
  let next = project;
  for (const kind of ['variable', 'list'] as const) {
    for (const { name } of ownedBy(asSprite(parcel), kind)) {
      const isKnown = inScope(next, targetOf(next, targetId), kind).some((each) => each.name === name);
      if (!isKnown) next = declare(next, targetId, kind, { id: `${id}-${kind}-${name}`, name });
    }
  }
  const renew = (old: string): string => (old === first.blocks[0].id ? id : `${id}-${old}`);
  const moved = <Thing extends Point>(thing: Thing): Thing => ({
    ...thing,
    x: Math.round(thing.x - first.x + at.x),
    y: Math.round(thing.y - first.y + at.y),
  });
  const met = meetCustomBlocks(targetOf(next, targetId), byName(parcel.scripts, id));
  const arrived = new Set(blocksIn(met.flatMap(({ blocks }) => blocks)).map((block) => block.id));
  const scripts = rewriteScripts(met, (block) => ({ ...block, id: renew(block.id) })).map(moved);
  const comments = parcel.comments
    .filter(({ blockId }) => blockId === undefined || arrived.has(blockId))
    .map((each) =>
      moved({ ...each, id: `${id}-note-${each.id}`, ...(each.blockId && { blockId: renew(each.blockId) }) }),
    );
  next = changeScripts(next, targetId, { put: scripts, removed: [] });
  return changeComments(next, targetId, { put: comments, removed: [] });
}
