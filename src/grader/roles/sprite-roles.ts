import { defineMessages, rubricPhrase } from '../../messages/index.ts';
import type { Target } from '../../project/index.ts';
import {
  effectsOf,
  followersInPlay,
  HOMING,
  kindsOf,
  liveBlocks,
  mainSurvey,
  meetingWith,
  mouseHeeders,
  namersOf,
  pursuitBy,
  spriteOf,
  steeringOf,
  type Game,
  type Kind,
  type Outcome,
} from '../experiments/index.ts';
import { best, distinct, firstOf, holdsWords, isFall, median, movesOf, reading } from '../observations/index.ts';
import { writes } from '../scripts/index.ts';
import { seconds, type Gauge } from '../trial/index.ts';
import { blindSpotIn } from './blind-spots.ts';
import {
  kindsOfSprite,
  playersFrom,
  spriteRole,
  whole,
  type Players,
  type SpriteRole,
  type VariableRole,
} from './role.ts';
import { isMoving, isThing, kindsThatAre } from './touched.ts';

const say = defineMessages('sprite-roles', {
  steered: 'I could not find the {role}: no key and no move of the mouse steers a sprite.',
  falling: 'I could not find the {role}: nothing falls down the stage.',
  pickup: 'I could not find any {role}: nothing goes away or is counted when the player touches it.',
  danger: 'I could not find any {role}: nothing does harm when the player touches it.',
  pointer: 'I could not find the {role}: no sprite follows the mouse.',
});

export function steered(role: string): SpriteRole {
  return spriteRole(say('steered', { role: rubricPhrase(role) }), (game) => {
    const player = steeringOf(game)?.player;
    return player && whole(game, [player]);
  });
}

/** The sprite itself may stand by while its clones fall. It is not one to be caught. */
function fallersOf(game: Game, sprites: readonly Target[]): Players | undefined {
  const players = whole(game, sprites);
  const kinds = players?.kinds.filter(({ tracks }) => tracks.some(isFall)) ?? [];
  return players && kinds.length > 0 ? { ...players, kinds } : players;
}

/** Whether a sprite's scripts, or the player's, look out for a touch between the two. */
export function mayTouchPlayer(game: Game, sprite: Target): boolean {
  const player = steeringOf(game)?.player;
  return !!player && (namersOf(game, player).has(sprite) || namersOf(game, sprite).has(player));
}

function spritesCloned(game: Game): Target[] {
  const clones = mainSurvey(game).trial.events.flatMap((event) => (event.kind === 'clone-made' ? event.clone : []));
  return distinct(clones.map(({ family }) => family.target));
}

/** What tells one falling sprite from another. A name counts for more than a step or a worth, but for less than both. */
export interface Likeness {
  readonly step?: number;
  readonly worth?: number;
  readonly called: readonly string[];
  readonly besides?: SpriteRole;
}

function resemblance(game: Game, sprite: Target, { step, worth, called }: Likeness): number {
  const kinds = kindsOfSprite(game, sprite);
  const falls = kinds.flatMap(({ tracks }) => tracks.filter(isFall));
  const steps = falls.flatMap((track) => movesOf(track).map(({ y }) => -y));
  const gains = kinds.flatMap(
    (kind) =>
      meetingWith(game, kind)
        ?.changes()
        .map(({ by }) => by) ?? [],
  );
  const names = [sprite.name, ...sprite.costumes.map(({ name }) => name)];
  const isCalledSo = names.some((name) =>
    called.some((word) => name.toLowerCase().includes(word.toLowerCase()) || holdsWords(name, word)),
  );
  const matches = [falls.length > 0 && median(steps) === step, worth !== undefined && gains.includes(worth)];
  return matches.filter(Boolean).length + (isCalledSo ? 1.5 : 0) + (falls.length > 0 ? 0.25 : 0);
}

/** Something that roams ends up lower down now and then, but climbs about as often as it sinks. */
function keepsFalling({ tracks }: Kind): boolean {
  const climbs = tracks.flatMap(movesOf).filter(({ y }) => y > 0);
  const drops = tracks.flatMap(movesOf).filter(({ y }) => y < 0);
  return tracks.some(isFall) && climbs.length < drops.length / 2;
}

export function falling(role: string, likeness?: Likeness): SpriteRole {
  return spriteRole(say('falling', { role: rubricPhrase(role) }), (game) => {
    const others = game.lab.project.sprites.filter((sprite) => sprite !== steeringOf(game)?.player);
    if (likeness) {
      const free = others.filter((sprite) => !likeness.besides?.find(game)?.sprites.includes(sprite));
      const found = best(free, (sprite) => resemblance(game, sprite, likeness));
      return found && resemblance(game, found, likeness) > 0 ? fallersOf(game, [found]) : undefined;
    }
    const fallers = distinct(kindsOf(game).filter(keepsFalling).map(spriteOf));
    const gains = (sprite: Target): boolean =>
      kindsOfSprite(game, sprite).some((kind) =>
        meetingWith(game, kind)
          ?.totals()
          .some(({ by }) => by > 0),
      );
    // A player who can go anywhere, among things that do not fall, is in another kind of game.
    if (fallers.length === 0 && steeringOf(game)?.isSideways === false && steeringOf(game)?.by !== 'nothing')
      return undefined;
    const sprites = firstOf(
      () => (fallers.length > 1 ? fallers.filter(gains) : []),
      () => fallers.filter((sprite) => mayTouchPlayer(game, sprite)),
      () => spritesCloned(game).filter((sprite) => mayTouchPlayer(game, sprite)),
      () => fallers,
      () => spritesCloned(game).slice(0, 1),
      () => others.filter((sprite) => mayTouchPlayer(game, sprite) || hasCloneScript(game, sprite)).slice(0, 1),
      () => others.filter(({ costumes }) => costumes.length > 2).slice(0, 1),
    );
    return fallersOf(game, sprites);
  });
}

function hasCloneScript(game: Game, sprite: Target): boolean {
  return liveBlocks(game).some(({ target, block }) => target === sprite && writes(block, 'clones'));
}

/** How much higher a variable stands just after a meeting than it would have. */
export function gainIn(meeting: Outcome, gauge: Gauge): number {
  const to = meeting.watch(seconds(0.3));
  const ahead = reading(meeting.trial.at(to), gauge) - reading((meeting.twin ?? meeting.trial).at(to), gauge);
  return Math.max(ahead || 0, meeting.changeOf(gauge));
}

/** `besides` leaves out those that raise some variable and are not counted like the rest, as a bonus of time is. */
export function pickup(role: string, besides: readonly VariableRole[]): SpriteRole {
  return spriteRole(say('pickup', { role: rubricPhrase(role) }), (game) => {
    const gauges = besides.flatMap((variable) => variable.find(game) ?? []);
    const all = kindsThatAre(game, 'pickup')
      .filter(isThing)
      .flatMap((kind) => {
        const meeting = meetingWith(game, kind);
        return meeting
          ? { kind, ...effectsOf(game, meeting), gives: gauges.some((gauge) => gainIn(meeting, gauge) > 0) }
          : [];
      });
    const counts = all.flatMap(({ gives, raises }) => (gives ? [] : raises));
    const plain = all.filter(({ gives, raises }) => !gives || raises.some((gauge) => counts.includes(gauge)));
    return playersFrom(
      game,
      (plain.length > 0 ? plain : all).map(({ kind }) => kind),
    );
  });
}

/** `homing` keeps only those that go after the player, or only those that do not. */
export function danger(role: string, { homing, moving }: { homing?: boolean; moving: boolean }): SpriteRole {
  return spriteRole(say('danger', { role: rubricPhrase(role) }), (game) => {
    const isHoming = (kind: Kind): boolean => isMoving(kind) && (pursuitBy(game, kind)?.homing ?? 0) >= HOMING;
    const fits = (kind: Kind): boolean =>
      (!moving || isMoving(kind)) && (homing === undefined || isHoming(kind) === homing);
    const harmful = kindsThatAre(game, 'danger').filter(isThing);
    const isFollower = (kind: Kind): boolean =>
      mouseHeeders(game).has(spriteOf(kind)) && !kind.tracks[0].first.isClone && !isMoving(kind);
    const harmless = kindsThatAre(game, 'inert').filter((kind) => isThing(kind) && !isFollower(kind));
    // One that looks just like a danger is meant as one, though its own script may lack the test.
    const artOf = ({ tracks }: Kind): string[] =>
      distinct(tracks[0].looks.map(({ sprite, costume }) => sprite.costumes[costume]?.asset.id ?? ''));
    const harmfulArt = new Set(harmful.flatMap(artOf));
    const lookAlikes = harmless.filter((kind) => artOf(kind).some((id) => harmfulArt.has(id)));
    const sure = firstOf(
      () => [...harmful, ...lookAlikes].filter(fits),
      () => harmless.filter(isMoving).filter(fits),
    );
    if (sure.length > 0 || blindSpotIn(game)) return playersFrom(game, sure);
    const kinds = firstOf(
      () => harmful.filter((kind) => homing === undefined || isHoming(kind) === homing),
      () => harmless.filter((kind) => mayTouchPlayer(game, spriteOf(kind)) || kind.tracks[0].first.isClone),
    );
    return playersFrom(game, kinds);
  });
}

export function pointer(role: string): SpriteRole {
  return spriteRole(say('pointer', { role: rubricPhrase(role) }), (game) => {
    const followers = followersInPlay(game);
    const others = followers.filter(({ sprite }) => sprite !== steeringOf(game)?.player);
    const closest = best(others, ({ lag }) => -Math.min(lag.x + lag.y, 1000));
    return closest && whole(game, [closest.sprite]);
  });
}
