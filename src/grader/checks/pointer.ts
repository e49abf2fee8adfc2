import { defineMessages } from '../../messages/index.ts';
import { followersInPlay, lookOf } from '../experiments/index.ts';
import { best, length } from '../observations/index.ts';
import { need } from '../roles/index.ts';
import { holdsIf, seen } from '../verdicts/finding.ts';
import { check } from './check.ts';

const say = defineMessages('pointer', {
  follows: 'I moved the mouse about, and {sprite} went with it.',
  lags: 'I moved the mouse about, and {sprite} did not keep up with it.',
});

/** A pointer may be drawn a little off its centre. */
const ON_THE_MOUSE = 25;

export const followsMouse = check({
  name: 'follows-mouse',
  help: 'A sprite stays with the mouse wherever it goes.',
  example: '{ of: crosshair }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const { sprites, name } = need(game, of);
    const followers = followersInPlay(game);
    const closest = best(
      followers.filter(({ sprite }) => sprites.includes(sprite)),
      ({ lag }) => -Math.min(length(lag), 1000),
    );
    const isOn = !!closest && length(closest.lag) <= ON_THE_MOUSE && !!lookOf(closest.trial, closest.sprite)?.isSeen;
    return holdsIf(isOn, say(isOn ? 'follows' : 'lags', { sprite: name }), closest && seen(closest.trial));
  },
});
