import type { Project } from '../../src/project/index.ts';
import { projectOf } from '../../tests/support/projects.ts';

const SPRITE_BLOCKS = 1000;
const BIG_SPRITES = 30;

/** Ten blocks, not counting the slots and menus in them. */
const TEN_BLOCKS = `move (10) steps
if <(x position) > (200)> then
  change [score v] by (pick random (1) to (6))
  say [Ouch!] for (2) seconds
end
point towards (mouse-pointer v)
turn right (15) degrees
wait (0.1) seconds`;

function scriptsOf(blocksEach: number): string {
  const script = `when flag clicked\n${`${TEN_BLOCKS}\n`.repeat(blocksEach / 10)}`;
  return Array.from({ length: SPRITE_BLOCKS / blocksEach }, () => script).join('\n');
}

/** It opens on `Small`. Each other sprite has 1,000 blocks: `Long` in one script, and the rest in scripts of 20. */
export function bigProject(): Project {
  const big = Array.from({ length: BIG_SPRITES - 1 }, (_, index) => [`Big ${index + 1}`, scriptsOf(20)]);
  return projectOf({ Small: 'hide', Long: scriptsOf(SPRITE_BLOCKS), ...Object.fromEntries(big) });
}
