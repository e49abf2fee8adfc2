import { defineMessages } from '../../messages/index.ts';
import { begin, runDown, Outcome, leftoverAfter } from '../experiments/index.ts';
import { changesOf, reading } from '../observations/index.ts';
import { need } from '../roles/index.ts';
import { seconds } from '../trial/index.ts';
import { fails, holdsIf, seen } from '../verdicts/finding.ts';
import { check } from './check.ts';

const say = defineMessages('wearing', {
  'no-wear': 'I left everything lying for a long time, and {variable} did not change.',
  'wears-out': 'I left everything lying. {variable} went from {before, number} to {after, number}, and the game ended.',
  'never-ends':
    'I left everything lying. {variable} went from {before, number} to {after, number}, and the game went on.',
});

export const wearsOut = check({
  name: 'wears-out',
  help: 'While the player does nothing, a variable runs down (or up), and in the end the game is over.',
  example: '{ variable: health }',
  settings: ({ variable }) => ({ variable }),
  run(game, { variable }) {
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
