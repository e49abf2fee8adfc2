import * as Blockly from 'blockly/core';
import { blockTable } from '../../../blocks/index.ts';
import type { Block } from '../../project/index.ts';
import { alike } from '../edits/sharing.ts';
import { REST, restState } from './to-blockly.ts';
import { slotsOf } from './vocabulary.ts';

/** A run of drawn blocks in one stack, and the blocks that are to stand there instead. */
export interface Splice {
  readonly above: Blockly.Connection | null | undefined;
  readonly gone: Blockly.Block | undefined;
  readonly below: Blockly.Connection | null | undefined;
  readonly blocks: readonly Block[];
}

/** Draws at most `rows` of the new blocks. */
export function splice(workspace: Blockly.Workspace, { above, gone, below, blocks }: Splice, rows: number): void {
  const { x, y } = gone?.getRelativeToSurfaceXY() ?? {};
  below?.disconnect();
  gone?.dispose(false);
  // Plain `append` would render them once before they are joined on, and again after.
  const { appendInternal } = Blockly.serialization.blocks;
  const first =
    blocks[0] &&
    appendInternal({ ...restState(blocks, rows), x, y }, workspace, { parentConnection: above ?? undefined });
  if (below) (first ? first.lastConnectionInStack(false) : above)?.connect(below);
  Blockly.renderManagement.triggerQueuedRenders();
}

/** The mouth of a C-block that holds all that has changed in it. */
function changedMouth(before: Block, after: Block): string | undefined {
  const holdsAll = (name: string): boolean =>
    alike({ ...before, inputs: { ...before.inputs, [name]: 0 } }, { ...after, inputs: { ...after.inputs, [name]: 0 } });
  return slotsOf(after).find(([name, slot]) => slot === 'stack' && holdsAll(name))?.[0];
}

/** What turns a drawn stack into another. Absent if they differ at the top of a script, or where it is not drawn. */
export function spliceBetween(
  workspace: Blockly.Workspace,
  before: readonly Block[],
  after: readonly Block[],
  mouth?: Blockly.Connection | null,
): Splice | undefined {
  const most = Math.min(before.length, after.length);
  let [same, sameAtEnd] = [0, 0];
  while (same < most && before[same] === after[same]) same++;
  while (same + sameAtEnd < most && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) sameAtEnd++;
  const [old, blocks] = [before.slice(same, before.length - sameAtEnd), after.slice(same, after.length - sameAtEnd)];
  const drawn = (block: Block | undefined): Blockly.Block | undefined => {
    const found = block && workspace.getBlockById(block.id);
    return found && found.type !== REST ? found : undefined;
  };

  const name = old.length === 1 && blocks.length === 1 && changedMouth(old[0]!, blocks[0]!);
  if (name) {
    const inside = (block: Block): readonly Block[] => block.inputs[name]?.blocks ?? [];
    return spliceBetween(workspace, inside(old[0]!), inside(blocks[0]!), drawn(old[0])?.getInput(name)?.connection);
  }
  const above = same > 0 ? drawn(before[same - 1])?.nextConnection : mouth;
  const below = sameAtEnd > 0 ? workspace.getBlockById(before.at(-sameAtEnd)!.id)?.previousConnection : undefined;
  const canGoOn = below && blocks.slice(-1).every(({ opcode }) => blockTable.get(opcode)?.shape === 'command');
  if (!above || (sameAtEnd > 0 && !canGoOn)) return undefined;
  return { above, gone: old.length > 0 ? (above.targetBlock() ?? undefined) : undefined, below, blocks };
}
