import { defineMessages, rubricPhrase } from '../../messages/index.ts';
import {
  kindsIn,
  kindsOf,
  mouseHeeders,
  shotsAt,
  spriteOf,
  steeringOf,
  surveyOf,
  type Kind,
} from '../experiments/index.ts';
import { best, firstOf, groupsOf } from '../observations/index.ts';
import { seconds, type Look } from '../trial/index.ts';
import { spriteRole, whole, type SpriteRole } from './role.ts';
import { isMoving, isThing } from './touched.ts';

const say = defineMessages('spawned', {
  spawned: 'I could not find any {role}: nothing keeps turning up on the stage.',
});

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
    const comers = [...groupsOf(kinds, spriteOf)].flatMap(([sprite, own]) => {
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
        : kindsOf(game).filter((kind) => mouseHeeders(game).has(spriteOf(kind)) && isThing(kind));
    const counted = standers.filter(
      (kind) =>
        shotsAt(game, kind, kind.has, 0)
          ?.hit.totals()
          .some(({ by }) => by > 0) && spriteOf(kind) !== steeringOf(game)?.player,
    );
    const alone = (kind: Kind): Omit<(typeof comers)[0], 'most'> => ({
      sprite: spriteOf(kind),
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
