import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import {
  arrivalOn,
  IN_THE_END,
  endsRound,
  levelOf,
  meet,
  remembered,
  SOON,
  steeringOf,
  sustained,
  type Errand,
  type Game,
} from '../experiments/index.ts';
import {
  changesIn,
  holdsNumber,
  mayBeSign,
  paintedIn,
  reading,
  showingsIn,
  shownGauges,
  widthOf,
} from '../observations/index.ts';
import { LARGEST_THING, need, type Players, type SpriteRole } from '../roles/index.ts';
import { lookAt, seconds, type Look } from '../trial/index.ts';
import { fails, holds, holdsIf, lacks, seen, sentences, unreached, unsure, type Finding } from '../verdicts/finding.ts';
import { check, type Vocabulary } from './check.ts';
import { occasion } from './occasion.ts';

const say = defineMessages('levels', {
  'empty-handed': 'I took the player to {goal} before picking anything up.',
  laden: 'I picked everything up and took the player to {goal}.',
  'round-ends': 'The round ended.',
  'round-goes-on': 'The round went on.',
  'no-goal': 'I could not get the player to {goal}.',
  'one-level': 'I could not get to a second level.',
  'no-next': 'I finished the round, and no new level began.',
  numbered: 'I finished the round. A new level began, and the stage showed "{text}".',
  unnumbered: 'I finished the round and a new level began, but nothing on the stage showed that it is level 2.',
  'unread-number':
    'I finished the round and a new level began. A picture changed that I cannot read: does it show the level?',
});

export const errandSettings = ({
  sprite,
}: Vocabulary): { collect: z.ZodType<SpriteRole>; goal: z.ZodType<SpriteRole> } => ({
  collect: sprite,
  goal: sprite,
});

const NOTHING = { kinds: [], has: () => false };

const errandFrom = remembered((_game, things: Players | undefined, goal: Players): Errand => ({
  things: things ?? NOTHING,
  isGoal: goal.has,
}));

/** Undefined if the game has no goal, and so only one level. */
export function errandOf(game: Game, roles: { collect: SpriteRole; goal: SpriteRole }): Errand | undefined {
  const goal = roles.goal.find(game);
  return goal && errandFrom(game, roles.collect.find(game), goal);
}

/** In a game without a goal, only blocks that never ran can be meant for a second level. */
export function noSecondLevel(errand: Errand | undefined): Finding {
  return (errand ? unreached : lacks)([], say('one-level'));
}

export const goalWaits = check({
  name: 'goal-waits',
  help: 'Reaching the goal with nothing picked up does not end the round.',
  example: '{ goal: home }',
  settings: ({ sprite }) => ({ goal: sprite }),
  run(game, { goal: role }) {
    const { has, name: goal } = need(game, role);
    const trial = sustained(game).wait(seconds(1));
    const [look] = trial.now.looks.filter(has);
    const meeting = look && meet(game, trial, look.serial);
    // A goal that only shows once something is picked up waits too.
    const isOver = !!meeting?.isFelt && endsRound(game, meeting);
    const message = sentences(say('empty-handed', { goal }), say(isOver ? 'round-ends' : 'round-goes-on'));
    return holdsIf(!isOver, message, meeting ? seen(meeting.trial, meeting.at + 5, meeting.events(SOON)) : seen(trial));
  },
});

export const goalEndsRound = check({
  name: 'goal-ends-round',
  help: 'Reaching the goal with everything picked up ends the round.',
  example: '{ collect: garbage, goal: home }',
  settings: errandSettings,
  run(game, roles) {
    const goal = need(game, roles.goal).name;
    const errand = errandOf(game, roles);
    const arrival = errand && arrivalOn(game, errand, 1, 0);
    if (!arrival) return unreached(['touch'], say('no-goal', { goal }));
    const evidence = seen(arrival.trial, arrival.at + 5, arrival.events(SOON));
    if (arrival.isFelt && endsRound(game, arrival))
      return holds(sentences(say('laden', { goal }), say('round-ends')), evidence);
    return lacks([], sentences(say('laden', { goal }), say('round-goes-on')), evidence);
  },
});

export const onArriving = occasion({
  name: 'on-arriving',
  help: 'The player reaches the goal with everything picked up.',
  example: '{ collect: garbage, goal: home, expect: sound }',
  settings: errandSettings,
  bring(game, roles) {
    const goal = need(game, roles.goal).name;
    const errand = errandOf(game, roles);
    const outcomes = [(errand && arrivalOn(game, errand, 1, 0)) ?? []].flat();
    return { outcomes, frames: IN_THE_END, obstacle: say('no-goal', { goal }) };
  },
});

/** A variable that jumps this high at the end of the first round is a score. */
const FEW_LEVELS = 5;

export const nextLevel = check({
  name: 'next-level',
  help: 'After the round a new level begins, and its number is shown.',
  example: '{ collect: garbage, goal: home }',
  settings: errandSettings,
  run(game, roles) {
    need(game, roles.goal);
    const errand = errandOf(game, roles);
    const level = errand && levelOf(game, errand, 2, 0);
    const reached = errand && arrivalOn(game, errand, 1, 0);
    if (!level?.arrival) return lacks([], say('no-next'), reached && seen(reached.trial, reached.at + seconds(3)));
    const { from } = level.arrival;
    const trial = level.trial.fork().wait(seconds(3));
    const counted = changesIn(trial, trial.eventsBetween(from)).map(({ gauge }) => gauge);
    const stepped = counted.filter(
      (gauge) =>
        reading(trial.at(from), gauge) <= 1 &&
        reading(trial.now, gauge) > reading(trial.at(from), gauge) &&
        reading(trial.now, gauge) < FEW_LEVELS,
    );
    const shown = stepped.find((gauge) => shownGauges(game.lab, trial.now).includes(gauge));
    if (shown) return holds(say('numbered', { text: `${shown.name} ${trial.now.values[shown.index]}` }), seen(trial));
    const earlier = new Set(showingsIn(trial, 0, from).map(({ sign }) => sign.key));
    const news = showingsIn(trial, from, trial.frame).filter(
      ({ sign, lasts }) => !earlier.has(sign.key) && lasts >= seconds(0.3) && sign.kind !== 'variable',
    );
    const written = news.find(({ sign }) => holdsNumber(sign.text, 2));
    if (written)
      return holds(say('numbered', { text: written.sign.text.slice(0, 40) }), seen(trial, written.start + 3));
    const pictures = news.filter(
      ({ sign }) => sign.kind === 'picture' && sign.text === '' && sign.look.sprite !== steeringOf(game)?.player,
    );
    for (const { sign, start } of pictures.slice(0, 3)) {
      const line = paintedIn(game.lab, sign).find((words) => holdsNumber(words, 2));
      if (line) return holds(say('numbered', { text: line.slice(0, 40) }), seen(trial, start + 3));
    }
    const isNextCostume = (look: Look): boolean =>
      widthOf(look) < LARGEST_THING && lookAt(trial.at(from), look.serial)?.costume === look.costume - 1;
    const mayBeNumber = pictures.some(
      ({ sign, lasts }) => 'look' in sign && (lasts === Infinity ? isNextCostume(sign.look) : mayBeSign(sign)),
    );
    return mayBeNumber ? unsure(say('unread-number'), seen(trial)) : fails(say('unnumbered'), seen(trial));
  },
});
