import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import type { Block } from '../../project/index.ts';
import { liveBlocks, mainSurvey, type Game, type PlacedBlock } from '../experiments/index.ts';
import { COPY_LIKENESS, fingerprintOf, likeness } from '../fingerprint/index.ts';
import { naturesOf } from '../roles/index.ts';
import { factsOf, specOf, stacksOf, writes } from '../scripts/index.ts';
import { seconds } from '../trial/index.ts';
import { fails, holds, seen, unsure } from '../verdicts/finding.ts';
import { check } from './check.ts';

const USES =
  '{what, select, variables {sets or changes a variable} conditionals {decides something with "if"} loops {repeats something} graphics {shows a picture} other {moves a sprite or changes its look}}';

const say = defineMessages('program', {
  uses: `A block that ${USES} ran while I played.`,
  unused: `No block that ${USES} ran while I played.`,
  original: 'I found no other project that this one closely matches.',
  match: 'This program closely matches another one. Your teacher will have a look.',
  empty: 'There is no script of your own that runs yet.',
});

const KINDS_OF_BLOCK = {
  variables: (block) => writes(block, 'variable', 'list'),
  conditionals: (block) => !factsOf(block).loops && stacksOf(block).some((stack) => stack.length > 0),
  loops: (block) => factsOf(block).loops === true && stacksOf(block).some((stack) => stack.length > 0),
  graphics: (block) => writes(block, 'costume', 'backdrop', 'visibility', 'pen', 'effects', 'size', 'position'),
  animation: (block) => writes(block, 'position', 'direction', 'costume', 'size', 'effects'),
} satisfies Record<string, (block: Block) => boolean>;

/** The statements that have run in any trial, after the game has been played in the usual ways. */
function blocksThatRan(game: Game): PlacedBlock[] {
  naturesOf(game);
  return liveBlocks(game).filter(
    ({ target, block }) => specOf(block)?.shape !== 'hat' && game.lab.hasRun(target.id, block.id),
  );
}

export const uses = check({
  name: 'uses',
  help: 'A block of some kind really runs: `variables`, `conditionals`, `loops`, `graphics` or `animation`.',
  example: '{ blocks: loops }',
  settings: () => ({ blocks: z.enum(['variables', 'conditionals', 'loops', 'graphics', 'animation']) }),
  run(game, { blocks: what }) {
    const found = blocksThatRan(game).filter(({ block }) => KINDS_OF_BLOCK[what](block));
    const { trial, from } = mainSurvey(game);
    const blocks = found.slice(0, 3).map(({ target, block }) => ({ targetId: target.id, blockId: block.id }));
    const evidence = { ...seen(trial, from + seconds(2)), blocks };
    return found.length > 0 ? holds(say('uses', { what }), evidence) : fails(say('unused', { what }), evidence);
  },
});

/** A starter may come with a block or two that runs. */
const FEWEST_OWN_BLOCKS = 3;

export const ownWork = check({
  name: 'own-work',
  help: "The program is no copy or remix of the sample or of a classmate's. A match is left to a person.",
  run(game) {
    if (blocksThatRan(game).length < FEWEST_OWN_BLOCKS) return fails(say('empty'));
    const own = fingerprintOf(game.lab.project);
    const isCopy = game.others.some((other) => likeness(own, other, game.starter) >= COPY_LIKENESS);
    return isCopy ? unsure(say('match')) : holds(say('original'));
  },
});
