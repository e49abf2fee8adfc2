import { defineMessages } from '../../messages/index.ts';
import { begin, runDown, Outcome, leftoverAfter, remembered, touch } from '../experiments/index.ts';
import { changesOf, pairs, reading, spritesChanged } from '../observations/index.ts';
import { need, type SpriteRole } from '../roles/index.ts';
import { seconds, type Trial } from '../trial/index.ts';
import { fails, holds, holdsIf, seen } from '../verdicts/finding.ts';
import { check } from './check.ts';

const say = defineMessages('wearing', {
  'put-off': 'I left everything lying, and the game ended. When I picked something up, it ended later.',
  meter: 'As the end came nearer, {sprite} changed step by step.',
  'no-meter': 'Nothing on the stage shows how near the end is.',
  'no-wear': 'I left everything lying for a long time, and {variable} did not change.',
  'wears-out': 'I left everything lying. {variable} went from {before, number} to {after, number}, and the game ended.',
  'never-ends':
    'I left everything lying. {variable} went from {before, number} to {after, number}, and the game went on.',
});

/** The end of a game that is left alone, if a pick-up halfway there puts it off. */
const deadlineOf = remembered((game, things: SpriteRole): { trial: Trial; from: number; end: number } | undefined => {
  const { trial, from, end } = runDown(begin(game), undefined);
  const has = things.find(game)?.has;
  if (end === undefined || !has) return undefined;
  const helped = trial.rewoundTo((from + end) >> 1);
  const thing = helped.now.looks.find(has);
  if (thing) touch(game, helped, thing.serial);
  const later = runDown(helped, undefined).end ?? Infinity;
  return thing && later > end + seconds(1) ? { trial, from, end } : undefined;
});

export const meterRunsDown = check({
  name: 'meter-runs-down',
  help: 'For a game that keeps its health in no `variable`: a standing sprite changes step by step as the end nears, which picking up the role `ignoring` puts off.',
  example: '{ variable: health, ignoring: garbage }',
  settings: ({ variable, sprite }) => ({ variable, ignoring: sprite }),
  run(game, { variable, ignoring }) {
    const deadline = variable.find(game) ? undefined : deadlineOf(game, ignoring);
    if (!deadline) return fails(say('no-meter'));
    const { trial, from, end } = deadline;
    const frames = [0.1, 0.4, 0.7, 0.95].map((share) => Math.round(from + share * (end - from)));
    const [first = [], ...rest] = pairs(frames).map(([before, after]) => spritesChanged(trial, before, after));
    const meter = first.find((sprite) => rest.every((sprites) => sprites.includes(sprite)));
    return holdsIf(!!meter, say(meter ? 'meter' : 'no-meter', { sprite: meter?.name ?? '' }), seen(trial, frames[2]));
  },
});

export const wearsOut = check({
  name: 'wears-out',
  help: 'While the player does nothing, a variable runs down (or up), and in the end the game is over. With no such variable, picking up the role `ignoring` must put the end off.',
  example: '{ variable: health, ignoring: garbage }',
  settings: ({ variable, sprite }) => ({ variable, ignoring: sprite }),
  run(game, { variable, ignoring }) {
    const deadline = variable.find(game) ? undefined : deadlineOf(game, ignoring);
    if (deadline) return holds(say('put-off'), seen(deadline.trial, deadline.end + seconds(1)));
    const [gauge] = need(game, variable);
    const start = begin(game).wait(seconds(0.5));
    const { trial, from, zero, end } = runDown(start, gauge, seconds(420));
    const at = zero ?? end ?? trial.frame;
    const facts = { variable: gauge.name, before: reading(trial.at(from), gauge), after: reading(trial.at(at), gauge) };
    const changes = changesOf(trial, gauge, from, at);
    const evidence = seen(
      trial,
      at + seconds(1),
      changes.slice(0, 1).map(({ event }) => event),
    );
    if (changes.length === 0) return fails(say('no-wear', facts), seen(trial, from + seconds(5)));
    const outcome = new Outcome({ trial, from: at - 2, at, deed: say('wears-out', facts) });
    const isOver = (zero ?? end) !== undefined && leftoverAfter(game, outcome, false) === undefined;
    return holdsIf(isOver, say(isOver ? 'wears-out' : 'never-ends', facts), evidence);
  },
});
