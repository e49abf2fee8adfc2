import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import { isAbout } from '../observations/index.ts';
import { inSeconds } from '../trial/index.ts';
import { fails, holds, holdsIf, lacks } from '../verdicts/finding.ts';
import { flag } from './check.ts';
import { LEAVING, seenAfter } from './effects.ts';
import { expectation } from './expectation.ts';

const say = defineMessages('returning', {
  returned: '{sprite} went back to the top.',
  'same-x': '{sprite} went back to the top, but at the same x.',
  'not-returned': '{sprite} did not go back to the top and fall again.',
  'wrong-height': '{sprite} went back to y = {y, number}. It should go to y = {expected, number}.',
  'never-hid': '{sprite} did not hide.',
  'hid-for': '{sprite} stayed hidden for {seconds, number} s.',
  'hid-wrong': '{sprite} stayed hidden for {seconds, number} s. It should be {expected, number} s.',
});

/** A sprite may have taken its first step down before the frame is drawn. */
export const FIRST_STEP = 10;

export const fallsAgain = expectation({
  name: 'falls-again',
  help: 'What was caught or dropped goes back to the top and falls again. With `y`, it need only go back, to that height, and with `new-x` to another x.',
  example: '{ y: 170 }',
  settings: () => ({ y: z.number().optional(), 'new-x': flag }),
  judge(_game, occasion, { y: expected, 'new-x': newX }) {
    const { outcome } = occasion;
    const sprite = outcome.subject?.sprite;
    const to = outcome.watch(LEAVING);
    const looks = outcome.trial.moments
      .slice(outcome.at - 1, to)
      .map((moment) => moment.looks.find((look) => look.sprite === sprite));
    const top = looks.findIndex((look) => look && look.y > 100);
    const back = looks[top];
    const facts = { sprite: sprite?.name ?? '', y: Math.round(back?.y ?? 0), expected: expected ?? 0 };
    const evidence = seenAfter(occasion, outcome.at + Math.max(top, 0));
    const fallsOn = looks.slice(top).some((look) => look && look.y < 60);
    if (!back || (expected === undefined && !fallsOn)) return lacks(['position'], say('not-returned', facts), evidence);
    if (expected !== undefined && Math.abs(facts.y - expected) > FIRST_STEP)
      return fails(say('wrong-height', facts), evidence);
    return newX && back.x === outcome.subject?.x
      ? fails(say('same-x', facts), evidence)
      : holds(say('returned', facts), evidence);
  },
});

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
    if (facts.seconds < 0.2) return lacks(['visibility'], say('never-hid', facts), seenAfter(occasion));
    const isRight = expected === undefined || isAbout(facts.seconds, expected);
    return holdsIf(
      isRight,
      say(isRight ? 'hid-for' : 'hid-wrong', facts),
      seenAfter(occasion, outcome.from + Math.max(gone, 0)),
    );
  },
});
