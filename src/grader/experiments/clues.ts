import { KEYS } from '../../../blocks/index.ts';
import type { Aspect } from '../../compiler/index.ts';
import { blocksIn, type Block, type Target } from '../../project/index.ts';
import { chosen, factsOf, reachableScripts, reads, specOf, valuesOf, writes } from '../scripts/index.ts';
import { remembered, type Game } from './game.ts';

// What the project's own scripts say is worth trying. A clue only ever chooses an experiment; it decides nothing.

const USUAL_KEYS = ['left arrow', 'right arrow', 'up arrow', 'down arrow', 'w', 'a', 's', 'd', 'space'];
const PLACE: readonly Aspect[] = ['touch', 'position', 'direction'];

export interface PlacedBlock {
  readonly target: Target;
  readonly block: Block;
}

/** Every block of the scripts that can start. */
export const liveBlocks = remembered(({ lab }): PlacedBlock[] =>
  reachableScripts(lab.project).flatMap(({ target, blocks }) => blocksIn(blocks).map((block) => ({ target, block }))),
);

export const keysHeeded = remembered((game): string[] => {
  const named = liveBlocks(game)
    .filter(({ block }) => reads(block, 'keys'))
    .flatMap(({ block }) => {
      const key = chosen(block)?.toLowerCase();
      return key === undefined ? USUAL_KEYS : key === 'any' ? 'space' : key;
    });
  const order = KEYS.map(({ value }) => value);
  return [...new Set(named)].toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
});

function namesMouse(block: Block): boolean {
  return specOf(block) !== undefined && chosen(block) === '_mouse_';
}

/** The sprites, and the stage, whose scripts heed the mouse. */
export const mouseHeeders = remembered((game): Set<Target> => {
  const heeding = liveBlocks(game).filter(({ block }) => reads(block, 'mouse') || namesMouse(block));
  return new Set(heeding.map(({ target }) => target));
});

export function heedsKeys(game: Game, sprite: Target): boolean {
  return liveBlocks(game).some(({ target, block }) => target === sprite && reads(block, 'keys'));
}

/** The other sprites whose scripts name a sprite, to touch it, follow it or look at it. */
export function namersOf(game: Game, sprite: Target): Set<Target> {
  const naming = liveBlocks(game).filter(({ target, block }) => {
    const isAboutPlace = reads(block, ...PLACE) || writes(block, ...PLACE);
    return target !== sprite && isAboutPlace && chosen(block) === sprite.name;
  });
  return new Set(naming.map(({ target }) => target));
}

/** Whether some script tries to keep time: it reads the timer, or it waits and counts a variable by itself. */
export function keepsTime({ lab }: Game): boolean {
  return reachableScripts(lab.project).some(({ blocks }) => {
    const all = blocksIn(blocks);
    const counts = all.some((block) => reads(block, 'variable') && writes(block, 'variable'));
    const senses = all.some((block) => reads(block, 'touch', 'mouse', 'keys'));
    return (
      all.some((block) => reads(block, 'time')) ||
      (counts && !senses && all.some((block) => factsOf(block).waits === 'turns'))
    );
  });
}

/** The words and numbers that a value is compared with, or otherwise stands beside in one reporter. */
export function literalsBeside(blocks: readonly Block[], isValue: (block: Block) => boolean): string[] {
  return blocks.flatMap((block) => {
    const values = specOf(block)?.shape === 'predicate' ? valuesOf(block) : [];
    const literals = values.some(isValue) ? values.filter((value) => !specOf(value)) : [];
    return literals.flatMap((literal) => Object.values(literal.fields).map(({ value }) => String(value)));
  });
}
