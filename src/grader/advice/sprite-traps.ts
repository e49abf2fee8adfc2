import { blocksIn, type Block, type Sprite } from '../../project/index.ts';
import { touchesPoint } from '../../runtime/index.ts';
import { chosen, factsOf, reads, specOf, valuesOf, writes, type PlacedScript } from '../scripts/index.ts';
import { advise, isHide, type Advice, type Program } from './program.ts';

/** Rules of sprites and clones that surprise nearly everyone once. */
export function spriteTraps(program: Program): Advice[] {
  return [
    ...program.project.sprites.flatMap((sprite) => takesClicks(program, sprite)),
    ...program.scripts.flatMap((script) => clonesMultiply(program, script)),
  ];
}

/** A click goes to the front sprite alone. */
function takesClicks(program: Program, sprite: Sprite): Advice[] {
  const own = program.blocksOf(sprite);
  const blocks = own.map(({ block }) => block);
  const follows = blocks
    .filter((block) => factsOf(block).loops)
    .flatMap((loop) => blocksIn([loop]).filter(goesToMouse));
  const mayLetThrough = (block: Block): boolean =>
    isHide(block) || chosen(block) === 'back' || writes(block, 'effects');
  if (follows.length === 0 || own.some(({ trigger }) => trigger === 'click')) return [];
  if (!sprite.visible || blocks.some(mayLetThrough)) return [];
  const goesToFront = blocks.some((block) => writes(block, 'layers'));
  const other = program.blocks.find(
    ({ target, trigger }) =>
      trigger === 'click' && target.kind === 'sprite' && (goesToFront || target.layer < sprite.layer),
  )?.target;
  if (!other) return [];
  const actor = program.actorOf(sprite);
  const isSolid = touchesPoint(actor, Math.round(actor.x), Math.round(actor.y));
  return isSolid ? [advise('takes-clicks', sprite, follows.slice(0, 1), { other: other.name })] : [];
}

function goesToMouse(block: Block): boolean {
  if (!writes(block, 'position') || factsOf(block).waits) return false;
  const values = valuesOf(block);
  return chosen(block) === '_mouse_' || (values.length === 2 && values.every((value) => reads(value, 'mouse')));
}

/** Only where the clones have a life of their own, and nothing stands between the key and the cloning. */
function clonesMultiply(program: Program, { target, blocks }: PlacedScript): Advice[] {
  if (specOf(blocks[0])?.trigger !== 'key') return [];
  const at = blocks.findIndex((block) => factsOf(block).sends === 'clone' && chosen(block) === '_myself_');
  if (at < 0 || blocksIn(blocks.slice(0, at)).some((block) => factsOf(block).stops)) return [];
  const hasCloneScript = program.blocksOf(target).some(({ trigger }) => trigger === 'clone');
  return hasCloneScript ? [advise('clones-multiply', target, [blocks[0], blocks[at]!])] : [];
}
