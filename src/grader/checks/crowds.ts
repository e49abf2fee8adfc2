import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import { HOMING, mainSurvey, pursuitBy, steeringOf } from '../experiments/index.ts';
import { best, distinct, tracksIn } from '../observations/index.ts';
import { need } from '../roles/index.ts';
import { seconds, type Look } from '../trial/index.ts';
import { fails, failsAlone, holds, holdsIf, seen, unreached } from '../verdicts/finding.ts';
import { check, flag, notFound } from './check.ts';
import { isRestless } from './placing.ts';

const WHICH = '{which, select, moving { that move} still { that stay put} clones { as clones} other {}}';

const say = defineMessages('crowds', {
  counted: `I counted {count, number} of {sprite} on the stage at once${WHICH}.`,
  'too-few': `I counted {count, number} of {sprite} on the stage at once${WHICH}. There should be at least {least, number}.`,
  'too-many': `I counted {count, number} of {sprite} on the stage at once${WHICH}. There should be at most {most, number}.`,
  'original-shows': 'The sprite {sprite} itself can be seen. Only its clones should show.',
  'clones-hidden': 'The clones of {sprite} never show.',
  'no-clones': 'No clone of {sprite} is ever made.',
  'only-clones': 'The sprite {sprite} itself stayed hidden, and its clones showed.',
  chases: 'I took {player} to each corner of the stage, and {sprite} came after it every time.',
  ignores: 'I took {player} to each corner of the stage, and {sprite} did not come after it.',
  unseen: 'I never saw {sprite} on the stage.',
});

/** Two that move up and down this far apart each have a line of their own. */
const LANE = 10;

export const howMany = check({
  name: 'how-many',
  help: 'How many of a role are on the stage at once: of those that are `moving`, `still` or `clones`, if `that` is given. `along` says on which axis they must move. With `apart`, each has an x of its own.',
  example: '{ of: danger, that: moving, at-least: 5 }',
  settings: ({ sprite }) => ({
    of: sprite,
    that: z.enum(['moving', 'still', 'clones']).optional(),
    'at-least': z.number().default(1),
    'at-most': z.number().optional(),
    along: z.enum(['x', 'y']).optional(),
    apart: flag,
  }),
  run(game, { of, that, 'at-least': least, 'at-most': most = Infinity, along, apart }) {
    const { has, name: sprite } = need(game, of);
    const survey = mainSurvey(game);
    const moments = survey.trial.moments.slice(survey.from, Math.max(survey.from, survey.to) + 1);
    const serials = distinct(tracksIn(survey.trial, survey.from, survey.to, has).map(({ first }) => first.serial));
    const restless = new Set(
      that === 'moving' || that === 'still' ? serials.filter((serial) => isRestless(survey, serial, along)) : [],
    );
    const counts = (look: Look): boolean =>
      look.isSeen &&
      has(look) &&
      (that === 'clones' ? look.isClone : !that || restless.has(look.serial) === (that === 'moving'));
    const countOf = (looks: readonly Look[]): number => {
      const own = looks.filter(counts);
      // Clones that were never moved off each other look like one.
      return distinct(own, ({ x, y, serial }) =>
        apart ? Math.round(x / LANE) : most < Infinity || that === 'clones' ? serial : `${x} ${y}`,
      ).length;
    };
    const fullest = best(
      moments.filter(({ frame }) => frame % 3 === 0),
      ({ looks }) => countOf(looks),
    );
    const count = fullest ? countOf(fullest.looks) : 0;
    const facts = { sprite, count, least, most: Math.min(most, count), which: that ?? 'all' };
    const evidence = seen(survey.trial, fullest?.frame);
    const key = count < least ? 'too-few' : count > most ? 'too-many' : 'counted';
    return key === 'too-few'
      ? notFound(game, say(key, facts), evidence)
      : holdsIf(key === 'counted', say(key, facts), evidence);
  },
});

export const onlyClonesShow = check({
  name: 'only-clones-show',
  help: 'The sprite itself is hidden during play, and its clones are seen.',
  example: '{ of: fruit }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const { has, sprites, name: sprite } = need(game, of);
    const { trial, from, to } = mainSurvey(game);
    const tracks = tracksIn(trial, from + seconds(0.3), to, has);
    const original = tracks.find(({ first }) => !first.isClone);
    if (original) {
      const fault = tracks.some(({ first }) => first.isClone) ? failsAlone : fails;
      return fault(say('original-shows', { sprite: original.first.sprite.name }), seen(trial, original.start + 3));
    }
    if (tracks[0]) return holds(say('only-clones', { sprite }), seen(trial, tracks[0].start + seconds(1)));
    const isCloned = trial.events.some(
      (event) => event.kind === 'clone-made' && sprites.includes(event.clone.family.target),
    );
    const evidence = seen(trial, from + seconds(3));
    return isCloned
      ? fails(say('clones-hidden', { sprite }), evidence)
      : unreached(['clones', 'visibility'], say('no-clones', { sprite }), evidence);
  },
});

export const chases = check({
  name: 'chases',
  help: 'The members of a role close in on the player, wherever it goes.',
  example: '{ of: zombie }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const { kinds, name: sprite } = need(game, of);
    const found = kinds.slice(0, 4).flatMap((kind) => pursuitBy(game, kind) ?? []);
    const trial = found[0]?.pursuit.trials[0];
    if (!trial) return unreached(['position'], say('unseen', { sprite }));
    const isHoming = found.filter(({ homing }) => homing >= HOMING).length > found.length / 2;
    const facts = { sprite, player: steeringOf(game)?.player.name ?? '' };
    return holdsIf(isHoming, say(isHoming ? 'chases' : 'ignores', facts), seen(trial, trial.frame - seconds(1.5)));
  },
});
