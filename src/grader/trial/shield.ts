import { blocksIn, targetsOf, type Block, type Project } from '../../project/index.ts';
import type { Actor, Runtime } from '../../runtime/index.ts';
import { factsOf, reads, specOf, stacksOf, valuesOf, writes } from '../scripts/index.ts';

/** Sprites that touch nothing but the sprites and clones in `except`. With null, everything touches as usual. */
export interface Shield {
  readonly shield: readonly number[] | 'everyone' | null;
  readonly except: readonly number[];
}

/** Whether a test is true when sprites are apart, as `not touching` and `distance > 100` are. */
function asksForRoom(test: Block): boolean {
  const [first, second] = valuesOf(test);
  const senses = (block: Block | undefined, aspect: 'touch' | 'position'): boolean =>
    blocksIn(block ? [block] : []).some((each) => reads(each, aspect));
  const wording = specOf(test)?.text ?? '';
  if (wording.startsWith('not '))
    return senses(first, 'touch') || (senses(first, 'position') && !!first && !asksForRoom(first));
  if (wording.includes(' > ')) return senses(first, 'position');
  return wording.includes(' < ') ? senses(second, 'position') : valuesOf(test).some(asksForRoom);
}

const placingLoops = new WeakMap<Project, ReadonlySet<string>>();

/** The loops that move a sprite until it is clear of another. They must feel the truth, or it stays where it is. */
function placingLoopsOf(project: Project): ReadonlySet<string> {
  const isPlacing = (block: Block): boolean =>
    factsOf(block).loops === true &&
    valuesOf(block).some(asksForRoom) &&
    blocksIn(stacksOf(block).flat()).some((each) => writes(each, 'position') || factsOf(each).custom);
  const loops =
    placingLoops.get(project) ??
    new Set(
      targetsOf(project).flatMap(({ id, scripts }) =>
        scripts.flatMap(({ blocks }) => blocksIn(blocks).filter(isPlacing)).map((block) => `${id} ${block.id}`),
      ),
    );
  placingLoops.set(project, loops);
  return loops;
}

export function shielding({ project, scheduler, mouse }: Runtime, { shield, except }: Shield): Runtime['keepsApart'] {
  if (shield === null) return undefined;
  const loops = placingLoopsOf(project);
  const isPlacing = ({ family }: Actor): boolean =>
    loops.size > 0 && loops.has(`${family.target.id} ${scheduler.active?.blockId}`);
  // A game may take a click by the touch of a sprite that follows the mouse.
  const isClicking = ({ x, y }: Actor): boolean => mouse.down && x === mouse.x && y === mouse.y;
  const isFree = (asker: Actor, other: Actor): boolean => isPlacing(asker) || isClicking(asker) || isClicking(other);
  if (shield === 'everyone') return (asker, other) => !isFree(asker, other);
  // A hidden sprite's clones stand in for it. Those of a shown one are things that it makes, such as bullets.
  const covers = ({ serial, family: { original } }: Actor): boolean =>
    shield.includes(original.visible ? serial : original.serial);
  const blocks = (a: Actor, b: Actor): boolean => covers(a) && !covers(b) && !except.includes(b.serial);
  return (asker, other) => (blocks(asker, other) || blocks(other, asker)) && !isFree(asker, other);
}
