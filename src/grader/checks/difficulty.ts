import { defineMessages } from '../../messages/index.ts';
import { countdownOf, effectsOf, finalTouch, meetingWith } from '../experiments/index.ts';
import { best, speedOf, tracksIn, type Track } from '../observations/index.ts';
import { need } from '../roles/index.ts';
import { seconds, setTo, type Trial } from '../trial/index.ts';
import { fails, holds, holdsIf, seen } from '../verdicts/finding.ts';
import { check } from './check.ts';
import { wholeCollection } from './occasions.ts';

const say = defineMessages('difficulty', {
  survives: 'The player survived a touch of {sprite}, and more touches ended the game.',
  'one-hit': 'One touch of {sprite} decides the game, so there are no hit points.',
  faster: '{sprite} moved at {early, number} at first, and at {late, number} later on.',
  stronger: 'Later in the game, a new kind of {sprite} turned up.',
  'no-harder': '{sprite} stayed the same all through the game.',
  more: 'After I had picked everything up, the game went on with {late, number} dangers in place of {early, number}.',
  'no-more': 'Picking things up never brought more dangers.',
});

export const hasHitPoints = check({
  name: 'has-hit-points',
  help: 'One touch of a role does not end the game, but several do.',
  example: '{ against: danger }',
  settings: ({ sprite }) => ({ against: sprite }),
  run(game, { against }) {
    const { kinds, has, name: sprite } = need(game, against);
    const meetings = kinds.slice(0, 3).flatMap((kind) => meetingWith(game, kind) ?? []);
    const survived = meetings.find((meeting) => {
      const last = finalTouch(game, meeting, has);
      return last !== meeting && (effectsOf(game, last).stops || effectsOf(game, last).news === 'game-over');
    });
    const example = survived ?? meetings[0];
    return holdsIf(
      !!survived,
      say(survived ? 'survives' : 'one-hit', { sprite }),
      example && seen(example.trial, example.at + 5),
    );
  },
});

export const getsHarder = check({
  name: 'gets-harder',
  help: 'As time passes, or as the variable `with` rises, the members of a role get faster or a new kind of them appears.',
  example: '{ of: zombie, with: kills }',
  settings: ({ sprite, variable }) => ({ of: sprite, with: variable.optional() }),
  run(game, { of, with: variable }) {
    const { sprites, name: sprite } = need(game, of);
    const { trial: natural, from, zero, end } = countdownOf(game);
    const to = Math.min(zero ?? Infinity, end ?? Infinity, from + seconds(60)) - 2;
    const [gauge] = variable?.find(game) ?? [];
    const runs = [natural];
    if (gauge) {
      const trial = natural.rewoundTo(from + seconds(2));
      for (let count = 1; trial.frame < to; count++) trial.wait(Math.max(5, (to - from) >> 5)).do(setTo(gauge, count));
      runs.push(trial);
    }
    const third = Math.floor((to - from) / 3);
    const between = (trial: Trial, start: number, stop: number): Track[] =>
      tracksIn(trial, start, stop, (look) => sprites.includes(look.sprite));
    for (const trial of runs) {
      const before = between(trial, from, from + third);
      const after = between(trial, to - third, to);
      const [early = 0, late = 0] = [before, after].map((tracks) => Math.round(10 * speedOf(tracks)) / 10);
      const fastest = speedOf([best(before, (track) => speedOf([track]))].flatMap((track) => track ?? []));
      if (early > 0 && late > 1.1 * early && late > fastest)
        return holds(say('faster', { sprite, early, late }), seen(trial, to - 30));
      const known = new Set(before.map(({ first }) => `${first.sprite.id} ${Math.round(first.size / 20)}`));
      const newcomer = after.find(({ first }) => !known.has(`${first.sprite.id} ${Math.round(first.size / 20)}`));
      if (newcomer && before.length > 2) return holds(say('stronger', { sprite }), seen(trial, newcomer.start + 10));
    }
    return fails(say('no-harder', { sprite }), seen(natural, to));
  },
});

export const moreAfterCollecting = check({
  name: 'more-after-collecting',
  help: 'When everything in the role `after` has been picked up, the game goes on with more things to avoid.',
  example: '{ after: item }',
  settings: ({ sprite }) => ({ after: sprite }),
  run(game, { after }) {
    const things = need(game, after);
    const { outcomes } = wholeCollection(game, things);
    const counts = outcomes.map(
      ({ trial, from }) =>
        trial.at(from).looks.filter((look) => look.isSeen && !things.sprites.includes(look.sprite)).length - 1,
    );
    const firstLot = outcomes[0]?.trial.at(outcomes[0].from).looks.filter(things.has).length ?? 0;
    const early = Math.max(...counts.slice(0, firstLot));
    const late = Math.max(...counts.slice(firstLot));
    const last = outcomes.at(-1);
    return holdsIf(
      late > early,
      late > early ? say('more', { early, late }) : say('no-more'),
      last && seen(last.trial, last.from),
    );
  },
});
