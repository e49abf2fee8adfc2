import { defineMessages, type Message } from '../../messages/index.ts';
import type { Target } from '../../project/index.ts';
import { kindsOf, liveBlocks, mainSurvey, remembered, spriteOf } from '../experiments/index.ts';
import { specOf } from '../scripts/index.ts';
import { naturesOf } from './touched.ts';

const say = defineMessages('blind-spots', {
  stamps: 'But this game stamps its pictures with the pen, and I cannot tell those apart.',
  'shut-out': 'But most of its scripts never started, so I may not have found the way into the game.',
});

const MANY_BLOCKS = 25;
const LITTLE_RUN = 0.3;

/** Why a role that was not found may be there all the same. A wrong fail hurts more than a review. */
export const blindSpotIn = remembered((game): Message | undefined => {
  mainSurvey(game);
  naturesOf(game);
  const statements = liveBlocks(game).filter(({ block }) => ['command', 'cap'].includes(specOf(block)?.shape ?? ''));
  const ran = statements.filter(({ target, block }) => game.lab.hasRun(target.id, block.id));
  const isUnseen = (sprite: Target): boolean => !kindsOf(game).some((kind) => spriteOf(kind) === sprite);
  if (ran.some(({ target, block }) => specOf(block)?.text === 'stamp' && isUnseen(target))) return say('stamps');
  return statements.length >= MANY_BLOCKS && ran.length < LITTLE_RUN * statements.length ? say('shut-out') : undefined;
});
