import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import { kindsOf, lookOf, SOON, steeringOf } from '../experiments/index.ts';
import { distance, mayBeSign, widthOf } from '../observations/index.ts';
import { inSeconds, lookAt } from '../trial/index.ts';
import { fails, holds, holdsIf, lacks } from '../verdicts/finding.ts';
import { flag } from './check.ts';
import { expectation } from './expectation.ts';
import { shown, LEAVING } from './effects.ts';

const say = defineMessages('pictures', {
  dressed: '{sprite} changed its costume.',
  undressed: '{sprite} looked just the same in every frame.',
  picture: 'A new picture appeared there.',
  'no-picture': 'No new picture appeared there.',
  returned: '{sprite} went back to the top.',
  'same-x': '{sprite} went back to the top, but at the same x.',
  'not-returned': '{sprite} did not go back to the top and fall again.',
  'wrong-height': '{sprite} went back to y = {y, number}. It should go to y = {expected, number}.',
  'never-hid': '{sprite} did not hide.',
  'hid-for': '{sprite} stayed hidden for {seconds, number} s.',
  'hid-wrong': '{sprite} stayed hidden for {seconds, number} s. It should be {expected, number} s.',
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
      ? holds(say('dressed', facts), shown(occasion, frame))
      : lacks(['costume'], say('undressed', facts), shown(occasion));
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
    return burst ? holds(say('picture'), shown(occasion, burst.start + 1)) : fails(say('no-picture'), shown(occasion));
  },
});

export const fallsAgain = expectation({
  name: 'falls-again',
  help: 'What was caught or dropped goes back to the top and falls again. With `y`, it need only go back, to that height, and with `new-x` to another x.',
  example: '{ y: 170 }',
  settings: () => ({ y: z.number().optional(), 'new-x': flag }),
  judge(_game, occasion, { y: expected, 'new-x': newX }) {
    const { outcome } = occasion;
    const [sprite, to] = [outcome.subject?.sprite, outcome.watch(LEAVING)];
    const looks = outcome.trial.moments
      .slice(outcome.at - 1, to)
      .map((moment) => moment.looks.find((look) => look.sprite === sprite));
    const top = looks.findIndex((look) => look && look.y > 100);
    const back = looks[top];
    const facts = { sprite: sprite?.name ?? '', y: Math.round(back?.y ?? 0), expected: expected ?? 0 };
    const evidence = shown(occasion, outcome.at + Math.max(top, 0));
    const fallsOn = looks.slice(top).some((look) => look && look.y < 60);
    if (!back || (expected === undefined && !fallsOn)) return lacks(['position'], say('not-returned', facts), evidence);
    if (expected !== undefined && Math.abs(facts.y - expected) > FIRST_STEP)
      return fails(say('wrong-height', facts), evidence);
    return newX && back.x === outcome.subject?.x
      ? fails(say('same-x', facts), evidence)
      : holds(say('returned', facts), evidence);
  },
});

/** A sprite may have taken its first step down before the frame is drawn. */
export const FIRST_STEP = 10;

export const hidesFor = expectation({
  name: 'hides',
  help: 'What was caught or dropped is hidden before it comes back, for some `seconds` if they are given.',
  example: '{ seconds: 1 }',
  settings: () => ({ seconds: z.number().positive().optional() }),
  judge(_game, occasion, { seconds: expected }) {
    const { outcome } = occasion;
    const sprite = outcome.subject?.sprite;
    const shows = outcome.trial
      .waitFor(outcome.at + LEAVING)
      .moments.slice(outcome.from)
      .map(({ looks }) => looks.some((look) => look.sprite === sprite));
    const gone = shows.indexOf(false);
    const back = shows.indexOf(true, gone);
    const facts = {
      sprite: sprite?.name ?? '',
      expected: expected ?? 0,
      seconds: gone < 0 ? 0 : inSeconds((back < 0 ? shows.length : back) - gone),
    };
    if (facts.seconds < 0.2) return lacks(['visibility'], say('never-hid', facts), shown(occasion));
    const isRight = expected === undefined || Math.abs(facts.seconds - expected) <= 0.25;
    return holdsIf(
      isRight,
      say(isRight ? 'hid-for' : 'hid-wrong', facts),
      shown(occasion, outcome.from + Math.max(gone, 0)),
    );
  },
});
