import { defineMessages, rubricPhrase } from '../../messages/index.ts';
import {
  arrive,
  effectsOf,
  endsRound,
  kindsOf,
  mouseHeeders,
  namersOf,
  standing,
  steeringOf,
  stocked,
  sustained,
  type Wanted,
} from '../experiments/index.ts';
import { distinct, heightOf, widthOf } from '../observations/index.ts';
import { seconds, type Look } from '../trial/index.ts';
import { spriteRole, whole, type SpriteRole } from './role.ts';
import { mayTouchPlayer } from './sprite-roles.ts';
import { isMoving, kindsThatAre, LARGEST_THING } from './touched.ts';

const say = defineMessages('goal', {
  goal: 'I could not find the {role}: no sprite stands still and waits for the player to arrive.',
});

const MOST_GOALS_TRIED = 6;

/** A sprite may change its costume. Clones of one sprite are told apart by theirs. */
function isLike(example: Look): Wanted {
  return ({ sprite, isClone, costume }) => sprite === example.sprite && (!isClone || costume === example.costume);
}

/** Where the player must go with what it has picked up: the sprite whose touch then ends the round. */
export function goal(role: string, after: SpriteRole): SpriteRole {
  return spriteRole(say('goal', { role: rubricPhrase(role) }), (game) => {
    const things = after.find(game);
    const steering = steeringOf(game);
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
