import { blocksIn, type Block, type Target } from '../../project/index.ts';
import { chosen, factsOf, isReceiver, messageOf, stacksOf, writes } from '../scripts/index.ts';
import { advise, menuSourceOf, takesTime, type Advice, type Program } from './program.ts';

/** Speech, sounds and messages that `stop all` ends in the moment that they begin. */
export function cutShort(program: Program): Advice[] {
  const heard = new Set(program.blocks.filter(({ block }) => isReceiver(block)).map(({ block }) => messageOf(block)));

  function lost(target: Target, block: Block, stop: Block): Advice[] {
    const blocks = [block, stop];
    if (writes(block, 'speech') && chosen(block) !== '') return [advise('speech-cut', target, blocks)];
    if (menuSourceOf(block) === 'sounds') return [advise('sound-cut', target, blocks)];
    if (factsOf(block).sends !== 'message' || !heard.has(messageOf(block))) return [];
    return [advise('message-cut', target, blocks, { name: chosen(block) ?? '' })];
  }

  return program.scripts.flatMap(({ target, blocks }) =>
    [blocks, ...blocksIn(blocks).flatMap(stacksOf)].flatMap((stack) => {
      const stop = stack.at(-1);
      if (!stop || !factsOf(stop).stops || chosen(stop) !== 'all') return [];
      return stack.slice(stack.findLastIndex(takesTime) + 1).flatMap((block) => lost(target, block, stop));
    }),
  );
}
