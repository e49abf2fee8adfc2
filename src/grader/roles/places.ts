import { defineMessages, rubricPhrase } from '../../messages/index.ts';
import {
  arrive,
  effectsOf,
  endsRound,
  kindsIn,
  kindsOf,
  shotsAt,
  mouseHeeders,
  namersOf,
  standing,
  steeringOf,
  stocked,
  surveyOf,
  sustained,
  type Kind,
  type Wanted,
} from '../experiments/index.ts';
import { best, distinct, firstOf, groupsOf, heightOf, widthOf } from '../observations/index.ts';
import { seconds, type Look } from '../trial/index.ts';
import { spriteRole, type SpriteRole } from './role.ts';
import { mayTouchPlayer, whole } from './sprite-roles.ts';
import { isMoving, isThing, kindsThatAre, LARGEST_THING } from './touched.ts';

const say = defineMessages('places', {
  goal: 'I could not find the {role}: no sprite stands still and waits for the player to arrive.',
  spawned: 'I could not find any {role}: nothing keeps turning up on the stage.',
});

const MOST_GOALS_TRIED = 6;

/** A sprite may change its costume. Clones of one sprite are told apart by theirs. */
function isLike(example: Look): Wanted {
  return ({ sprite, isClone, costume }) => sprite === example.sprite && (!isClone || costume === example.costume);
}

/** Where the player must go with what it has picked up: the sprite whose touch then ends the round. */
export function goal(role: string, after: SpriteRole): SpriteRole {
  return spriteRole(say('goal', { role: rubricPhrase(role) }), (game) => {
    const [things, steering] = [after.find(game), steeringOf(game)];
    if (!steering) return undefined;
    const trial = things ? stocked(game, things, 0) : sustained(game).wait(seconds(1));
    const mayBe = (look: Look): boolean =>
      !steering.party.includes(look.serial) &&
      !kindsThatAre(game, 'danger').some((kind) => isMoving(kind) && kind.has(look)) &&
      !things?.kinds.some((kind) => kind.has(look)) &&
      !(things?.sprites.includes(look.sprite) && !kindsOf(game).some((kind) => kind.has(look))) &&
      Math.max(widthOf(look), heightOf(look)) <= LARGEST_THING;
    const clue = ({ sprite, isClone }: Look): number =>
      (mayTouchPlayer(game, sprite) ? 4 : 0) -
      (isClone ? 1 : 0) -
      (namersOf(game, sprite).size > 1 ? 2 : 0) -
      (mouseHeeders(game).has(sprite) ? 1 : 0);
    const candidates = distinct(standing(trial, mayBe), ({ sprite, costume }) => `${sprite.id} ${costume}`).toSorted(
      (a, b) => clue(b) - clue(a),
    );
    const found = candidates.slice(0, MOST_GOALS_TRIED).find((candidate) => {
      const meeting = arrive(
        game,
        trial,
        { things: things ?? { kinds: [], has: () => false }, isGoal: isLike(candidate) },
        false,
      );
      if (!meeting?.isFelt || !endsRound(game, meeting)) return false;
      const { news, lowers, raises, stops } = effectsOf(game, meeting);
      // A wall that sends the player back, or a trap that ends the game, is no goal.
      return (
        raises.length > 0 ||
        news === 'win' ||
        (news !== 'game-over' && lowers.length === 0 && (stops || meeting.signs(seconds(3)).length > 0))
      );
    });
    const likeliest = found ?? candidates.find((look) => clue(look) >= 3);
    const players = likeliest && whole(game, [likeliest.sprite]);
    return (
      players && {
        ...players,
        has: isLike(likeliest),
        kinds: players.kinds.filter(({ tracks }) => isLike(likeliest)(tracks[0].last)),
      }
    );
  });
}

/** Some kinds are rare, and some rounds short. */
const RUNS = [0, 1, 2, 3, 4, 5];
const ENOUGH_SEEN = 30;

/** What keeps turning up by itself, to be clicked. */
export function spawned(role: string): SpriteRole {
  return spriteRole(say('spawned', { role: rubricPhrase(role) }), (game) => {
    const kinds: Kind[] = [];
    for (const run of RUNS) {
      if (kinds.flatMap(({ tracks }) => tracks).length >= ENOUGH_SEEN) break;
      kinds.push(...kindsIn(surveyOf(game, run, seconds(30)), () => true).filter(isThing));
    }
    const comers = [...groupsOf(kinds, ({ tracks }) => tracks[0].first.sprite)].flatMap(([sprite, own]) => {
      const tracks = own.flatMap((kind) => kind.tracks);
      const hasClones = tracks.some(({ first, isNew }) => first.isClone && isNew);
      const most = Math.max(...[...groupsOf(tracks, ({ trial }) => trial).values()].map((all) => all.length));
      const comes = hasClones || most >= 2 || tracks.some(({ isNew, isOver }) => isNew && isOver);
      return comes
        ? { sprite, most, kinds: own.filter((kind) => !hasClones || kind.tracks[0].first.isClone), hasClones }
        : [];
    });
    const clickable = comers.filter(({ sprite }) => mouseHeeders(game).has(sprite));
    // What never comes by itself may still be the thing to click, if a click on it counts.
    const standers =
      clickable.length > 0
        ? []
        : kindsOf(game).filter((kind) => mouseHeeders(game).has(kind.tracks[0].first.sprite) && isThing(kind));
    const counted = standers.filter(
      (kind) =>
        shotsAt(game, kind, kind.has, 0)
          ?.hit.totals()
          .some(({ by }) => by > 0) && kind.tracks[0].first.sprite !== steeringOf(game)?.player,
    );
    const alone = (kind: Kind): Omit<(typeof comers)[0], 'most'> => ({
      sprite: kind.tracks[0].first.sprite,
      kinds: [kind],
      hasClones: false,
    });
    const found = firstOf(
      () => clickable,
      () => counted.map(alone),
      () => [best(comers, ({ most }) => most) ?? []].flat(),
      () => standers.filter(isMoving).map(alone),
    );
    const players = whole(
      game,
      found.map(({ sprite }) => sprite),
    );
    const has = (look: Look): boolean =>
      found.some(({ sprite, hasClones }) => sprite === look.sprite && (look.isClone || !hasClones));
    const byPicture = groupsOf(
      found.flatMap((each) => each.kinds),
      ({ tracks }) => tracks[0].last.picture,
    );
    const merged = [...byPicture.values()].map((all): Kind => ({
      has: all[0].has,
      tracks: [...all[0].tracks, ...all.slice(1).flatMap(({ tracks }) => tracks)],
    }));
    return players && { ...players, has, kinds: merged };
  });
}
