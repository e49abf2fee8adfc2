import { defineMessages } from '../../messages/index.ts';
import {
  clickOnce,
  isCounting,
  isPlayer,
  lookOf,
  mouseHeeders,
  remembered,
  stocked,
  workingKeys,
  type Game,
  type Outcome,
} from '../experiments/index.ts';
import { displayedOnlyIn, distance, distinct, isSome, tracksIn, travelOf, type Sign } from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { holdFor, inSeconds, seconds, setTo, type Trial } from '../trial/index.ts';
import { anyOf, fails, holds, holdsIf, lacks, seen, sentences, unreached, type Finding } from '../verdicts/finding.ts';
import { check } from './check.ts';
import { needSteering } from './steering.ts';

const say = defineMessages('boosts', {
  'nothing-to-click': 'I picked everything up, and found nothing on the screen that can be clicked.',
  'no-effect':
    'I picked everything up and clicked each thing that I had. {effect, select, freezes {None made {sprite} stand still} other {None made the player faster}}.',
  frozen: '{sprite} stood still for {seconds, number} s.',
  'some-move': 'Some of {sprite} stood still, but others kept moving.',
  'too-brief': '{sprite} stood still for only {seconds, number} s.',
  'never-thaws': '{sprite} stood still and never moved again.',
  faster: 'The player then went {after, number} steps in the time that it had gone {before, number}.',
  spent: 'It was used up.',
  'not-spent': 'It was not used up, so it can be used again and again.',
});

const MOST_CLICKED = 8;
const LONGEST_FREEZE = seconds(20);
const SHORTEST_FREEZE = seconds(0.7);
const DASH = seconds(0.5);

/** One click on each different thing that can be clicked, with everything picked up. */
const usesOf = remembered((game, things: Players): Outcome[] => {
  const trial = stocked(game, things, 0);
  const clickable = trial.now.looks.filter((look) => mouseHeeders(game).has(look.sprite) && !isPlayer(game, look));
  const looks = distinct(
    clickable.toReversed(),
    ({ sprite, costume, isClone }) => `${sprite.id} ${costume} ${isClone}`,
  );
  return looks.slice(0, MOST_CLICKED).map((look) => clickOnce(trial, look));
});

/** How it went, if the click had this effect at all. */
type Effect = (game: Game, outcome: Outcome) => Finding | undefined;

function freezing({ has, name: sprite }: Players): Effect {
  return (_game, outcome) => {
    const { trial, twin, at } = outcome;
    outcome.watch(seconds(2));
    const moversIn = (run: Trial, from: number, to: number): number =>
      tracksIn(run, from, to, has).filter((track) => travelOf(track) > 0).length;
    // Those that hop and wait have to be watched for longer.
    const everyMover = moversIn(twin ?? trial, at + 3, at + 3 + seconds(1.2));
    const span =
      [6, seconds(0.6)].find((frames) =>
        [3, 9, 15].every((later) => moversIn(twin ?? trial, at + later, at + later + frames) >= everyMover),
      ) ?? seconds(1.2);
    const [moving, usual] = [trial, twin ?? trial].map((run) => moversIn(run, at + 3, at + 3 + span)) as [
      number,
      number,
    ];
    const wasHeld = moversIn(trial, at - 2, at) < moversIn(twin ?? trial, at - 2, at);
    const evidence = seen(trial, at + seconds(1), outcome.events(seconds(1)));
    if (moving >= usual) return wasHeld ? fails(say('too-brief', { sprite, seconds: 0.1 }), evidence) : undefined;
    // Those that glide finish their glide first.
    const still = [3, seconds(1), seconds(2)]
      .map((later) => at + later)
      .find((frame) => moversIn(trial.waitFor(frame + span), frame, frame + span) === 0);
    if (still === undefined) return fails(say('some-move', { sprite }), evidence);
    let thaw = still;
    while (thaw < at + LONGEST_FREEZE && moversIn(trial.waitFor(thaw + 3), thaw, thaw + 3) === 0) thaw += 3;
    if (thaw >= at + LONGEST_FREEZE) return fails(say('never-thaws', { sprite }), evidence);
    const facts = { sprite, seconds: inSeconds(thaw - at) };
    return thaw - at < SHORTEST_FREEZE
      ? fails(say('too-brief', facts), evidence)
      : holds(say('frozen', facts), evidence);
  };
}

const speeding: Effect = (game, { trial, twin, at }) => {
  const steering = needSteering(game);
  const dash = (run: Trial): { trial: Trial; gone: number } => {
    const dashes = workingKeys(game, steering)
      .slice(0, 4)
      .map(({ key }) => {
        const each = run.waitFor(at + 3).rewoundTo(at + 3);
        holdFor(each, key, DASH);
        const [before, after] = [at + 3, each.frame].map((frame) => lookOf(each, steering.player, frame));
        return { trial: each, gone: before && after ? Math.round(distance(before, after)) : 0 };
      });
    return dashes.toSorted((a, b) => b.gone - a.gone)[0] ?? { trial: run, gone: 0 };
  };
  const after = dash(trial);
  const before = dash(twin ?? trial);
  return after.gone > 1.1 * before.gone
    ? holds(say('faster', { before: before.gone, after: after.gone }), seen(after.trial))
    : undefined;
};

/** Whether the click took one away, and the last one is really the last. */
function isSpent(game: Game, outcome: Outcome, effect: Effect): boolean {
  const { trial, twin, subject } = outcome;
  const to = outcome.watch(seconds(8));
  const taken = outcome
    .changes()
    .find((change) => change.by < 0 && isCounting(game, change) && outcome.changeOf(change.gauge, seconds(8)) < 0);
  const isOff = (sign: Sign): boolean => sign.kind === 'picture' && sign.look.sprite === subject?.sprite;
  if (!taken || taken.gauge.isList)
    return !!taken || (!!twin && [...displayedOnlyIn(twin, trial, to).values()].some(isOff));
  const empty = trial.rewoundTo(to);
  empty.do(setTo(taken.gauge, 0));
  const again = empty
    .wait(seconds(0.5))
    .now.looks.find(({ serial, costume }) => serial === subject?.serial && costume === subject.costume);
  return !again || effect(game, clickOnce(empty, again))?.verdict !== 'pass';
}

export const spends = check({
  name: 'spends',
  help: 'With everything picked up, a click on one thing in the inventory uses it up. It `freezes` a role for a few seconds, or without that makes the player faster.',
  example: '{ of: garbage, freezes: rat }',
  settings: ({ sprite }) => ({ of: sprite, freezes: sprite.optional() }),
  run(game, { of, freezes }) {
    const uses = usesOf(game, need(game, of));
    const frozen = freezes && need(game, freezes);
    const effect = frozen ? freezing(frozen) : speeding;
    if (!uses[0]) return unreached(['mouse'], say('nothing-to-click'), seen(stocked(game, need(game, of), 0)));
    const findings = uses.flatMap((outcome): Finding[] => {
      const found = effect(game, outcome);
      if (!found) return [];
      const message = sentences(outcome.deed, found.message);
      if (found.verdict !== 'pass') return [{ ...found, message }];
      const isGone = isSpent(game, outcome, effect);
      return [holdsIf(isGone, sentences(message, say(isGone ? 'spent' : 'not-spent')), found.evidence)];
    });
    const facts = { effect: frozen ? 'freezes' : 'speeds', sprite: frozen?.name ?? '' };
    return isSome(findings)
      ? anyOf(findings)
      : lacks(['variable'], say('no-effect', facts), seen(uses[0].trial, uses[0].at + 10));
  },
});
