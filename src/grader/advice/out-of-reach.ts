import { blocksIn, type Block, type Sprite } from '../../project/index.ts';
import { place, pointIn, setCostume, setSize, type Actor } from '../../runtime/index.ts';
import { chosen, factsOf, reads, specOf, valuesOf, writes } from '../scripts/index.ts';
import { advise, menuSourceOf, type Advice, type PlacedBlock, type Program } from './program.ts';

const FAR = 10_000;
const WAYS = [
  { axis: 'x', x: -FAR, y: 0 },
  { axis: 'x', x: FAR, y: 0 },
  { axis: 'y', x: 0, y: -FAR },
  { axis: 'y', x: 0, y: FAR },
] as const;
/** Enough to find the turn at which a sprite reaches furthest. */
const TURNS = [-135, -90, -45, 0, 45, 90, 135, 180];

/** The ways that a sprite may look while it plays. */
interface Looks {
  readonly costumes: readonly number[];
  readonly size: number;
  readonly directions: readonly number[];
}

/** Tests such as `y position < -180` that the fence around the stage keeps from ever being true. */
export function outOfReach(program: Program): Advice[] {
  return program.project.sprites.flatMap((sprite) => {
    const blocks = program.blocksOf(sprite).map(({ block }) => block);
    const looks = looksOf(sprite, blocks);
    if (!looks) return [];
    return blocks.filter(isTestOfPlace).flatMap((test) => {
      const limits = looks.costumes.map((costume) => limitOf(program.actorOf(sprite), test, looks, costume));
      const stuck = limits.findIndex(Boolean);
      const isAlways = limits.every(Boolean);
      if (stuck < 0 || (!isAlways && !clonesKeepAnyCostume(program.blocksOf(sprite)))) return [];
      const costume = isAlways ? '_' : sprite.costumes[looks.costumes[stuck]!]!.name;
      return [advise('out-of-reach', sprite, [test], { ...limits[stuck], costume })];
    });
  });
}

/** A comparison of the sprite's own place with numbers. */
function isTestOfPlace(block: Block): boolean {
  const values = valuesOf(block);
  const isComparison =
    specOf(block)?.shape === 'predicate' && values.every((each) => specOf(each)?.shape !== 'predicate');
  const sensing = blocksIn([block]).filter((each) => Object.keys(factsOf(each)).length > 0);
  return isComparison && sensing.length > 0 && sensing.every((each) => reads(each, 'position') && !menuSourceOf(each));
}

/** Whether each clone is dealt one costume for its whole journey, so that a single small one is a fault. */
function clonesKeepAnyCostume(blocks: readonly PlacedBlock[]): boolean {
  const dresses = (block: Block): boolean => writes(block, 'costume');
  const ofClones = blocks.filter(({ trigger }) => trigger === 'clone' || trigger === undefined);
  return (
    blocks.some(({ trigger }) => trigger === 'clone') &&
    !blocks.some(({ block }) => dresses(block) && chosen(block) !== undefined) &&
    !ofClones.some(({ block }) => factsOf(block).loops && blocksIn([block]).some(dresses))
  );
}

/** Absent if its size is worked out while the game runs. */
function looksOf(sprite: Sprite, blocks: readonly Block[]): Looks | undefined {
  const sizes = blocks
    .filter((block) => writes(block, 'size'))
    .map((block) => (reads(block, 'size') ? NaN : Number(chosen(block))));
  if (sizes.some(Number.isNaN)) return undefined;
  const dresses = blocks.some((block) => writes(block, 'costume'));
  return {
    costumes: dresses ? [...sprite.costumes.keys()] : [sprite.currentCostume],
    size: sizes.length > 0 ? Math.max(...sizes) : sprite.size,
    directions: blocks.some((block) => writes(block, 'direction')) ? TURNS : [sprite.direction],
  };
}

/** Where the fence stops the sprite, if the test would hold only beyond that. */
function limitOf(
  actor: Actor,
  test: Block,
  looks: Looks,
  costume: number,
): { axis: string; limit: number } | undefined {
  const holdsAt = (x: number, y: number): boolean => {
    Object.assign(actor, { x, y });
    return actor.runtime.evaluate(actor, test) === true;
  };
  const way = holdsAt(0, 0) ? undefined : WAYS.find(({ x, y }) => holdsAt(x, y));
  if (!way) return undefined;
  setCostume(actor, costume);
  setSize(actor, looks.size);
  const reached = looks.directions.map((direction) => {
    pointIn(actor, direction);
    place(actor, way.x, way.y);
    return { x: actor.x, y: actor.y };
  });
  if (reached.some(({ x, y }) => holdsAt(x, y))) return undefined;
  const furthest = Math.max(...reached.map((at) => Math.abs(at[way.axis])));
  return { axis: way.axis, limit: furthest * Math.sign(way[way.axis]) };
}
