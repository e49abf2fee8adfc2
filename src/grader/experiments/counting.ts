import { blocksIn, type Block } from '../../project/index.ts';
import type { Change } from '../observations/index.ts';
import { reads, specOf } from '../scripts/index.ts';
import { liveBlocks } from './clues.ts';
import type { Game } from './game.ts';

function blocksBehind(game: Game, { event }: Change): Block[] {
  const placed = liveBlocks(game).find(
    ({ target, block }) => block.id === event.blockId && target === event.by?.family.target,
  );
  return blocksIn(placed ? [placed.block] : []);
}

/** Whether a change builds on the value before it, as counting does and raising a flag does not. */
export function isCounting(game: Game, change: Change): boolean {
  const readers = blocksBehind(game, change).filter((block) => reads(block, 'variable'));
  return change.gauge.isList || readers.some((block) => block.fields['VARIABLE']?.value === change.gauge.name);
}

/** Whether a change sets a variable to a value that is typed into the block. */
export function isSetOutright(game: Game, change: Change): boolean {
  return !isCounting(game, change) && blocksBehind(game, change).filter((block) => specOf(block)).length === 1;
}
