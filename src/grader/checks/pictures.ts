import { defineMessages } from '../../messages/index.ts';
import { kindsOf, lookOf, SOON, steeringOf } from '../experiments/index.ts';
import { distance, mayBeSign, widthOf } from '../observations/index.ts';
import { lookAt } from '../trial/index.ts';
import { fails, holds, lacks } from '../verdicts/finding.ts';
import { expectation } from './expectation.ts';
import { seenAfter } from './effects.ts';

const say = defineMessages('pictures', {
  dressed: '{sprite} changed its costume.',
  undressed: '{sprite} looked just the same in every frame.',
  picture: 'A new picture appeared there.',
  'no-picture': 'No new picture appeared there.',
});

export const playerDresses = expectation({
  name: 'player-changes-costume',
  help: 'The player wears another costume than it would have, in a frame that is drawn.',
  judge(game, occasion) {
    const { outcome } = occasion;
    const player = steeringOf(game)?.player;
    const frames = Array.from({ length: outcome.watch(SOON) - outcome.from }, (_, index) => outcome.from + 1 + index);
    const frame = frames.find((each) => {
      const [look, other] = [outcome.trial, outcome.twin].map(
        (trial) => trial && player && lookOf(trial, player, each),
      );
      return look && other && look.picture !== other.picture;
    });
    const facts = { sprite: player?.name ?? '' };
    return frame
      ? holds(say('dressed', facts), seenAfter(occasion, frame))
      : lacks(['costume'], say('undressed', facts), seenAfter(occasion));
  },
});

/** How near to what happened a picture must appear, and how large it may be, to belong to it. */
const NEARBY = 70;
const LARGEST_BURST = 260;

export const newPicture = expectation({
  name: 'new-picture',
  help: 'A picture without words appears at the spot, that is not seen in ordinary play: an explosion, say.',
  judge(game, occasion) {
    const { outcome } = occasion;
    const usual = new Set(
      kindsOf(game).flatMap(({ tracks }) => tracks.flatMap(({ looks }) => looks.map(({ picture }) => picture))),
    );
    const burst = outcome.signs(SOON).find(({ sign, start }) => {
      const spot =
        outcome.subject &&
        (lookAt(outcome.trial.at(start - 1), outcome.subject.serial) ??
          lookAt(outcome.twin?.at(start) ?? outcome.trial.at(outcome.from), outcome.subject.serial));
      if (sign.kind !== 'picture' || sign.text !== '' || usual.has(sign.picture) || mayBeSign(sign) || !spot)
        return false;
      return (
        sign.look.sprite.kind === 'sprite' && widthOf(sign.look) <= LARGEST_BURST && distance(sign.look, spot) <= NEARBY
      );
    });
    return burst
      ? holds(say('picture'), seenAfter(occasion, burst.start + 1))
      : fails(say('no-picture'), seenAfter(occasion));
  },
});
