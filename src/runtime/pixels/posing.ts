import type { Picture } from '../../media/index.ts';
import type { Actor } from '../actor.ts';
import { changesShape, NO_EFFECTS } from './effects.ts';
import { Pose } from './pose.ts';

/** Each costume remembers this many poses, with their masks. */
const POSES_KEPT = 512;
/** All costumes forget theirs after this many. */
const POSES_KEPT_IN_ALL = 50_000;

/** The poses of one picture, by signed scale and then by turn. */
interface Poses {
  count: number;
  readonly byScale: Map<number, Map<number, Pose>>;
}

function noPoses(): { count: number; coarse: WeakMap<Picture, Poses>; fine: WeakMap<Picture, Poses> } {
  return { count: 0, coarse: new WeakMap(), fine: new WeakMap() };
}

let shared = noPoses();

function sharedPose(picture: Picture, scale: number, turn: number, mirrored: boolean, isFine: boolean): Pose {
  const known = isFine ? shared.fine : shared.coarse;
  let poses = known.get(picture);
  if (!poses || poses.count >= POSES_KEPT) known.set(picture, (poses = { count: 0, byScale: new Map() }));
  const signedScale = mirrored ? -scale : scale;
  let byTurn = poses.byScale.get(signedScale);
  if (!byTurn) poses.byScale.set(signedScale, (byTurn = new Map()));
  let pose = byTurn.get(turn);
  if (!pose) {
    byTurn.set(turn, (pose = new Pose(picture, scale, turn, mirrored, isFine, NO_EFFECTS)));
    poses.count++;
    if (++shared.count >= POSES_KEPT_IN_ALL) shared = noPoses();
  }
  return pose;
}

/** Scratch draws with the size in single precision. An empty costume lets it grow without bound. */
function scaleOf({ size }: Actor): number {
  return Math.min(Math.abs(Math.fround(size)) / 100, 1e6);
}

export function poseOf(actor: Actor): Pose {
  return actor.pose ?? findPose(actor);
}

function findPose(actor: Actor): Pose {
  const { picture, effects, direction, rotationStyle } = actor;
  const scale = scaleOf(actor);
  const turn = rotationStyle === 'all around' ? direction - 90 : 0;
  const mirrored = rotationStyle === 'left-right' && direction < 0;
  const isFine = actor.family.hasFelt[actor.costumeIndex] === true && scale <= 0.5;
  // Sprites that point at each other or bounce seldom meet the same fraction of a degree again.
  if (changesShape(effects)) actor.pose = new Pose(picture, scale, turn, mirrored, isFine, effects);
  else if (Number.isInteger(turn)) actor.pose = sharedPose(picture, scale, turn, mirrored, isFine);
  else actor.pose = new Pose(picture, scale, turn, mirrored, isFine, NO_EFFECTS);
  return actor.pose;
}

/** Once a sprite has felt for another or for a colour, Scratch reads its costume at full size or more. */
export function startFeeling({ family, costumeIndex }: Actor): void {
  if (family.hasFelt[costumeIndex]) return;
  family.hasFelt[costumeIndex] = true;
  for (const member of family.members) member.pose = undefined;
}

/** Covers the rounding of the position and of the box. */
const REACH_MARGIN = 2;

/** No pixel is further than this from the actor's position, whichever way it points. Most tests need no more. */
export function reachOf(actor: Actor): number {
  return actor.reach > 0 ? actor.reach : findReach(actor);
}

function findReach(actor: Actor): number {
  const { width, height, centreX, centreY } = actor.picture;
  const across = Math.max(centreX, width - centreX + 1);
  const down = Math.max(centreY, height - centreY + 1);
  actor.reach = Math.ceil(Math.sqrt(across * across + down * down) * scaleOf(actor)) + REACH_MARGIN;
  return actor.reach;
}
