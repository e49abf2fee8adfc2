import type { Aspect } from '../../compiler/index.ts';
import { targetsOf, type Block, type Sprite, type Target, type Variable } from '../../project/index.ts';
import { chosen, factsOf, reads, stacksOf, writes } from '../scripts/index.ts';
import { advise, isHide, isShow, takesTime, type Advice, type PlacedBlock, type Program } from './program.ts';

/** What play changes and nothing sets, so that it outlasts the green flag. */
export function neverReset(program: Program): Advice[] {
  const { project } = program;
  return [
    ...targetsOf(project).flatMap((owner) => owner.variables.flatMap((each) => driftingVariable(program, owner, each))),
    ...project.sprites.flatMap((sprite) => [
      ...drifting(program, sprite, 'position').map((block) => advise('position-not-reset', sprite, [block])),
      ...drifting(program, sprite, 'size').map((block) => advise('size-not-reset', sprite, [block])),
      ...hiddenForGood(program, sprite),
    ]),
  ];
}

/** A clone's own state goes with it. A custom block may be run by either, so it is given the benefit of the doubt. */
function outlastsPlay({ trigger }: PlacedBlock): boolean {
  return trigger !== undefined && trigger !== 'clone';
}

/** The blocks that change an aspect by some amount, unless another sets it outright. */
function drifting(program: Program, sprite: Sprite, aspect: Aspect): Block[] {
  const writers = program.blocksOf(sprite).filter(({ block }) => writes(block, aspect));
  if (!writers.every(({ block }) => reads(block, aspect))) return [];
  const stretches = program.scripts.flatMap(({ target, blocks }) => (target === sprite ? stretchesOf(blocks) : []));
  const isUndone = (block: Block): boolean =>
    stretches.some((stretch) => stretch.includes(block) && stretch.some((other) => undoes(other, block)));
  return writers.flatMap((writer) => (outlastsPlay(writer) && !isUndone(writer.block) ? [writer.block] : []));
}

/** The blocks that run together, loops and all: a stack first, and then each branch within it. */
function stretchesOf(stack: readonly Block[]): Block[][] {
  const unrolled = (blocks: readonly Block[]): Block[] =>
    blocks.flatMap((block) => (factsOf(block).loops ? unrolled(stacksOf(block).flat()) : [block]));
  const stretch = unrolled(stack);
  return [stretch, ...stretch.flatMap(stacksOf).flatMap(stretchesOf)];
}

/** As in a hop, or a button that swells and shrinks. */
function undoes(block: Block, other: Block): boolean {
  return block !== other && block.opcode === other.opcode && Number(chosen(block)) === -Number(chosen(other));
}

function driftingVariable(program: Program, owner: Target, { id, name, cloud }: Variable): Advice[] {
  const monitor = program.project.monitors.find((each) => each.id === id);
  const style = monitor?.control?.style ?? (monitor?.mode === 'slider' ? 'slider' : 'label');
  if (cloud || (style !== 'label' && style !== 'bar')) return [];
  const isGlobal = owner.kind === 'stage';
  const writers = (isGlobal ? program.blocks : program.blocksOf(owner)).filter(
    ({ block }) =>
      writes(block, 'variable') && Object.values(block.fields).some((field) => field.id === id || field.value === name),
  );
  if (!writers.every(({ block }) => reads(block, 'variable'))) return [];
  return writers
    .filter((writer) => isGlobal || outlastsPlay(writer))
    .map(({ target, block }) => advise('variable-not-reset', target, [block], { name }));
}

/** A sprite that hides as the game starts is meant to stay out of sight. */
function hiddenForGood(program: Program, sprite: Sprite): Advice[] {
  const blocks = program.blocksOf(sprite);
  if (blocks.some(({ block }) => isShow(block))) return [];
  const hides = blocks.filter((each) => isHide(each.block) && outlastsPlay(each));
  const opening = program.scripts
    .filter(({ target }) => target === sprite)
    .flatMap(({ blocks: stack }) => stack.filter((_, index) => !stack.slice(0, index).some(takesTime)));
  if (hides.some(({ block, trigger }) => trigger === 'flag' && opening.includes(block))) return [];
  return hides.map(({ block }) => advise('never-shown', sprite, [block]));
}
