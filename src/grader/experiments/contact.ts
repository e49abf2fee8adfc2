import { defineMessages, type Message } from '../../messages/index.ts';
import { clamp, opaqueBox, overlaps, type Actor, type Cause, type TraceEvent } from '../../runtime/index.ts';
import { best, distance, length, minus, type Change } from '../observations/index.ts';
import { hold, lookAt, release, seconds, type Point, type Trial } from '../trial/index.ts';
import { isCounting } from './counting.ts';
import { remembered, type Game } from './game.ts';
import { keepAloft, keepAloftOnceBack, lifelineName } from './lifelines.ts';
import { Outcome } from './outcome.ts';
import { actorOf, type Steering } from './responses.ts';
import { begin, putPlayer, steeringOf, workingKeys } from './steering.ts';

const say = defineMessages('contact', {
  touch: 'I made {player} touch {other}.',
  under: 'I put {player} under {other}.',
});

/** A loop with a wait in it may take this long to notice a touch. */
const LONGEST_HOLD = seconds(1.2);
/** How long to wait for something to fall onto the player, or to walk to it with real keys. */
const LONGEST_APPROACH = seconds(60);
export const PARTING = 2;
const LONGEST_WALK = seconds(4);
const ARRIVED = 10;
const JUMP = 60;
const INNER = { x: 190, y: 130 };
/** Something that has hung in the air for this long is not going to fall. */
const HOVERING = seconds(4);
export const REACTIONS = new Set([
  'variable',
  'list',
  'sound-start',
  'speech',
  'broadcast',
  'clone-deleted',
  'stop-all',
]);

export function touchDeed({ isSideways, player }: Steering, other: string): Message {
  return say(isSideways ? 'under' : 'touch', { player: player.name, other });
}

export function middleOf(actor: Actor): Point {
  const { left, right, bottom, top } = opaqueBox(actor);
  return { x: (left + right) / 2, y: (bottom + top) / 2 };
}

/** Where one sprite must stand to overlap another well, also if that is a ring or a frame. */
function placeOn(mover: Actor, other: Actor): Point {
  const offset = minus(mover, middleOf(mover));
  const box = opaqueBox(other);
  const { x, y } = mover;
  const shares = [0.5, 0.25, 0.75, 0.03, 0.97];
  const places = shares.flatMap((across) =>
    shares.map((up) => ({
      x: box.left + across * (box.right - box.left) + offset.x,
      y: box.bottom + up * (box.top - box.bottom) + offset.y,
    })),
  );
  const found = places.find((place) => overlaps(Object.assign(mover, place), other));
  Object.assign(mover, { x, y });
  return found ?? (places[0] as Point);
}

/** Whether the player stays where it is put. */
const staysPut = remembered((game, steering: Steering): boolean => {
  const trial = begin(game);
  const actor = actorOf(trial, steering.player);
  if (!actor) return true;
  const start = { x: actor.x, y: actor.y };
  return [40, -40].some((shift) => {
    putPlayer(trial, steering, { x: start.x + shift, y: start.y });
    trial.wait(2);
    return distance(actor, start) > 20;
  });
});

/** Holds the key that takes the player most nearly towards a place, for one frame. */
function steerTowards(game: Game, trial: Trial, steering: Steering, way: Point): void {
  const along = ({ step }: { step: Point }): number => (step.x * way.x + step.y * way.y) / (length(step) || 1);
  const response = best(workingKeys(game, steering), along);
  if (!response || along(response) <= 0) return trial.step();
  hold(trial, response.key);
  trial.step();
  release(trial, response.key);
}

/** Takes the player to a place: by putting it there, or else with its own keys. */
export function bringPlayer(game: Game, trial: Trial, steering: Steering, to: Point): void {
  if (staysPut(game, steering)) return putPlayer(trial, steering, to);
  for (let left = LONGEST_WALK; left > 0; left--) {
    const player = actorOf(trial, steering.player);
    if (!player || distance(player, to) < ARRIVED) return;
    steerTowards(game, trial, steering, minus(to, player));
  }
}

/** Runs one frame in which the player and another come together, or at least nearer. */
function approach(game: Game, trial: Trial, steering: Steering, player: Actor, other: Actor): void {
  const canPut = staysPut(game, steering);
  if (steering.isSideways) {
    const x = player.x + middleOf(other).x - middleOf(player).x;
    if (!canPut) {
      // Something that glides goes back to its own line, and has to be walked to.
      const isBack = trial.hasPut(other.serial) && Math.abs(x - player.x) > 20;
      if (isBack) return steerTowards(game, trial, steering, { x: x - player.x, y: 0 });
      trial.do({ put: other.serial, at: [other.x + player.x - x, other.y] });
      return trial.step();
    }
    const isAbove =
      other.y > player.y &&
      (trial.frame < HOVERING || lookAt(trial.at(trial.frame - HOVERING), other.serial)?.y !== other.y);
    putPlayer(trial, steering, isAbove || overlaps(player, other) ? { x, y: player.y } : placeOn(player, other));
  } else if (canPut) {
    // At an edge the player may be wrapped round or pushed back, so the two meet further in.
    const place = placeOn(player, other);
    const inner = { x: clamp(place.x, -INNER.x, INNER.x), y: clamp(place.y, -INNER.y, INNER.y) };
    const wasRefused =
      trial.steps.some((step) => step.frame === trial.frame && 'put' in step) && !overlaps(player, other);
    if (wasRefused && distance(inner, place) > 0)
      trial.do({ put: other.serial, at: [other.x + inner.x - place.x, other.y + inner.y - place.y] });
    putPlayer(trial, steering, wasRefused ? inner : place);
  } else {
    const { x, y } = placeOn(other, player);
    trial.do({ put: other.serial, at: [x, y] });
  }
  trial.step();
}

export function isFrom(cause: Cause | undefined, serial: number): boolean {
  for (let link = cause, depth = 0; link && depth < 50; link = link.parent, depth++) {
    if (link.kind !== 'touch' || link.with === 'edge' || link.with === 'mouse') continue;
    if (link.actor?.serial === serial || (link.with !== 'colour' && link.with.serial === serial)) return true;
  }
  return false;
}

function hasJumped(trial: Trial, serial: number, from: number): boolean {
  const [before, now] = [from, trial.frame].map((frame) => lookAt(trial.at(frame), serial));
  return !!before && !!now && !trial.hasPut(serial, from + 1) && distance(now, before) > JUMP;
}

/** A meeting of the player with another sprite or clone. */
export class Meeting extends Outcome {
  /** Whether the game answered it in any way. */
  isFelt = false;

  /** What the keys did on the way there is no effect of the touch, nor what its fellow clones do by themselves. */
  override events(frames: number): TraceEvent[] {
    const { serial = -1, sprite } = this.subject ?? {};
    const isFellows = ({ by, cause }: TraceEvent): boolean =>
      !!by?.isClone &&
      by.family.target === sprite &&
      by.serial !== serial &&
      cause?.kind === 'clone' &&
      cause.actor?.serial !== serial;
    const unusual = new Set(super.events(frames).filter((event) => event.cause?.kind !== 'key' && !isFellows(event)));
    // What the touch set off counts, though the twin may do the same a moment later, on landing.
    const events = this.trial.eventsBetween(this.from, this.at + frames);
    return events.filter((event) => unusual.has(event) || isFrom(event.cause, serial));
  }
}

/**
 * Brings the player to one sprite or clone, which alone can touch it, and keeps it there until the game reacts.
 * Returns the last frame before they touched, or undefined if they never did.
 */
export function touch(
  game: Game,
  trial: Trial,
  serial: number,
  twin?: Trial,
): { from: number; isFelt: boolean } | undefined {
  const steering = steeringOf(game);
  if (!steering) return undefined;
  const began = trial.frame;
  let from: number | undefined;
  const isInvolved = ({ by }: TraceEvent): boolean =>
    !!by && (by.serial === serial || steering.party.includes(by.serial));
  const isReaction = (event: TraceEvent): boolean =>
    isFrom(event.cause, serial) ||
    (REACTIONS.has(event.kind) &&
      isInvolved(event) &&
      !!twin &&
      !twin.eventsBetween(trial.frame - 2).some((its) => its.blockId === event.blockId));
  const other = trial.actor(serial);
  trial.do({ shield: steering.party, except: [serial] }, touchDeed(steering, other?.name ?? ''));
  while (other && trial.frame < (from === undefined ? began + LONGEST_APPROACH : from + LONGEST_HOLD)) {
    const player = actorOf(trial, steering.player);
    if (!player || !other.visible || other.deleted) break;
    const before = trial.frame;
    const place = { x: other.x, y: other.y };
    approach(game, trial, steering, player, other);
    twin?.waitFor(trial.frame + 1);
    const events = trial.eventsBetween(before);
    const wasPut = !steering.isSideways || overlaps(player, other);
    if (wasPut || events.some((event) => isFrom(event.cause, serial))) from ??= before;
    const hasStopped = events.some((event) => event.kind === 'stop-all');
    const hasLeft = (look: Point | undefined): boolean => !look || distance(look, place) > 100;
    const isGone =
      !hasStopped &&
      hasLeft(lookAt(trial.now, serial)) &&
      !(twin && hasLeft(lookAt(twin.at(trial.frame), serial)) && !hasLeft(lookAt(twin.at(before), serial)));
    // A game that judges a touch by distance or by height may react a little before the pictures meet.
    const isNear = distance(middleOf(player), place) < 80;
    if ((from !== undefined || isNear) && (isGone || events.some(isReaction)))
      return { from: from ?? before, isFelt: true };
    if (hasStopped) break;
  }
  return from === undefined ? undefined : { from, isFelt: false };
}

/** Twins that differ in whether the player touches one sprite or clone. Undefined if they could not be brought together. */
export function meet(game: Game, start: Trial, serial: number): Meeting | undefined {
  const steering = steeringOf(game);
  const subject = lookAt(start.now, serial);
  if (!steering || !subject) return undefined;
  const trial = start.fork();
  const twin = start.fork();
  trial.orders.delete(keepAloft(serial).name);
  const touched = touch(game, trial, serial, twin);
  if (!touched) return undefined;
  const deed = touchDeed(steering, subject.sprite.name);
  const meeting = new Meeting({ trial, twin, from: touched.from, at: trial.frame, subject, deed });
  meeting.isFelt = touched.isFelt;
  const lossesWithin = (frames: number): Change[] => meeting.changes(frames).filter(({ by }) => by < 0);
  // What the touch itself changes is left as the game has it, so that the last of the health can go.
  for (const { gauge } of lossesWithin(0)) trial.orders.delete(lifelineName(gauge));
  // A person who is hurt gets away, so one touch costs one hit.
  const isHurt = lossesWithin(PARTING).some((loss) => isFrom(loss.event.cause, serial) || isCounting(game, loss));
  if (isHurt) trial.do({ shield: steering.party, except: [] });
  // Nor does one that goes elsewhere get touched a second time.
  trial.orders.set('part', (each) => {
    const [now, before] = [each.frame, each.frame - 1].map((frame) => lookAt(each.at(frame), serial));
    if (now && before && distance(now, before) > JUMP) each.do({ shield: steering.party, except: [] });
  });
  if (hasJumped(trial, serial, touched.from)) trial.do({ shield: steering.party, except: [] });
  // A sprite that starts again from the top is neither caught nor missed a second time.
  if (steering.isSideways) keepAloftOnceBack(trial, serial, touched.from);
  return meeting;
}
