import { defineMessages } from '../../messages/index.ts';
import {
  clickOnce,
  isCounting,
  levelOf,
  lookOf,
  meetingWith,
  mouseHeeders,
  remembered,
  SOON,
  steeringOf,
  stocked,
  workingKeys,
  type Game,
  type Outcome,
} from '../experiments/index.ts';
import {
  displayAt,
  displayedOnlyIn,
  distance,
  distinct,
  reading,
  tracksIn,
  travelOf,
  type Sign,
} from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { holdFor, inSeconds, seconds, type Gauge, type Look, type Trial } from '../trial/index.ts';
import {
  anyOf,
  fails,
  holds,
  holdsIf,
  isSome,
  lacks,
  seen,
  sentences,
  unreached,
  type Finding,
} from '../verdicts/finding.ts';
import { check } from './check.ts';
import { errandOf, errandSettings } from './levels.ts';
import { needSteering } from './steering.ts';

const say = defineMessages('inventory', {
  shows: 'I picked up each kind of {sprite}, and it appeared on the screen.',
  'not-shown': 'I picked up {sprite}, and nothing on the screen showed that I have it.',
  'no-pickup': 'I could not pick up {sprite}.',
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
  kept: 'What I had picked up was still there on the next level.',
  lost: 'On the next level, what I had picked up was gone: {thing}.',
  'nothing-kept': 'Nothing keeps track of what I picked up.',
  'one-level': 'I could not get to a second level.',
});

/** What still shows this long after a pick-up is no passing sparkle. */
const LASTING = seconds(3.5);

interface Holding {
  readonly look: Look;
  readonly outcome: Outcome;
  /** What shows, and what is counted, that this kind has been picked up. */
  readonly signs: readonly Sign[];
  readonly gauges: readonly Gauge[];
}

/** What follows picking up any kind, such as a score or health, says nothing of what is in the inventory. */
const holdingsOf = remembered((game, { kinds }: Players): Holding[] => {
  const player = steeringOf(game)?.player;
  const all = distinct(kinds, ({ tracks }) => tracks[0].last.picture).flatMap((kind) => {
    const outcome = meetingWith(game, kind);
    if (!outcome?.subject || !outcome.twin) return [];
    const { trial, twin } = outcome;
    const to = outcome.watch(LASTING);
    const isOwn = (sign: Sign): boolean => !(sign.kind === 'picture' && sign.look.sprite === player);
    const signs = [...displayedOnlyIn(trial, twin, to)].filter(
      ([key, sign]) => isOwn(sign) && displayAt(trial, to - seconds(1)).has(key),
    );
    const isNewcomer = (sign: Sign): boolean =>
      sign.kind === 'picture' && !twin.at(to).looks.some(({ sprite }) => sprite === sign.look.sprite);
    return {
      look: outcome.subject,
      outcome,
      signs,
      isNewcomer,
      gauges: outcome
        .totals()
        .filter(({ by }) => by > 0)
        .map(({ gauge }) => gauge),
    };
  });
  return all.map(({ signs, gauges, isNewcomer, ...own }) => {
    const others = all.filter(({ look }) => look !== own.look);
    const isParticular = (gauge: Gauge): boolean =>
      gauge.isList || others.length === 0 || !others.every((other) => other.gauges.includes(gauge));
    const tells = ([key, sign]: [string, Sign]): boolean => {
      if ('gauge' in sign) return (sign.kind === 'monitor' || gauges.includes(sign.gauge)) && isParticular(sign.gauge);
      return (
        others.length === 0 ||
        isNewcomer(sign) ||
        sign.look.isClone ||
        !others.every((other) => other.signs.some(([its]) => its === key))
      );
    };
    const isLabel = ([, sign]: [string, Sign]): boolean =>
      sign.kind === 'variable' &&
      Number.isNaN(Number(sign.text)) &&
      !others.some((other) => other.signs.some(([, its]) => its.text === sign.text));
    return {
      ...own,
      gauges: gauges.filter(isParticular),
      signs: signs.filter((entry) => tells(entry) || isLabel(entry)).map(([, sign]) => sign),
    };
  });
});

export const showsInventory = check({
  name: 'shows-inventory',
  help: 'Each kind of thing that is picked up then shows on the screen: as a sprite, a count of its own, or an entry in a list.',
  example: '{ of: garbage }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const players = need(game, of);
    const holdings = holdingsOf(game, players);
    const missing = holdings.find(({ signs }) => signs.length === 0);
    const example = missing ?? holdings[0];
    if (!example) return unreached(['touch'], say('no-pickup', { sprite: players.name }));
    const evidence = seen(example.outcome.trial, example.outcome.at + seconds(1), example.outcome.events(SOON));
    return missing
      ? lacks(['visibility'], say('not-shown', { sprite: missing.look.sprite.name }), evidence)
      : holds(say('shows', { sprite: players.name }), evidence);
  },
});

export const keepsInventory = check({
  name: 'keeps-inventory',
  help: 'What was picked up and not used is still there on the next level.',
  example: '{ collect: garbage, goal: home }',
  settings: errandSettings,
  run(game, roles) {
    const [holdings, errand] = [holdingsOf(game, need(game, roles.collect)), errandOf(game, roles)];
    const signs = holdings.flatMap((holding) => holding.signs);
    const gauges = distinct(holdings.flatMap((holding) => holding.gauges));
    if (signs.length + gauges.length === 0) return lacks([], say('nothing-kept'));
    const level = errand && levelOf(game, errand, 2, 0);
    if (!level?.arrival) return unreached(['variable'], say('one-level'));
    const [trial, { from }] = [level.trial.fork().wait(seconds(1)), level.arrival];
    const fewer = gauges.filter((gauge) => reading(trial.now, gauge) < reading(trial.at(from), gauge));
    const sprites = signs.flatMap((sign) => (sign.kind === 'picture' ? sign.look.sprite : []));
    const fresh = displayAt(trial, level.arrival.trial.steps.find((step) => 'put' in step)?.frame ?? 0);
    const gone = [...displayedOnlyIn(trial, trial, from, trial.frame)].find(
      ([key, sign]) => sign.kind === 'picture' && sprites.includes(sign.look.sprite) && !fresh.has(key),
    )?.[1];
    // With pictures to go by, a count that starts again may only be of what this level asks for.
    const thing =
      gone && 'look' in gone
        ? gone.look.sprite.name
        : sprites.length > 0 && fewer.length < gauges.length
          ? undefined
          : fewer[0]?.name;
    return thing ? fails(say('lost', { thing }), seen(trial)) : holds(say('kept'), seen(trial));
  },
});

const MOST_CLICKED = 8;
const LONGEST_FREEZE = seconds(20);
const SHORTEST_FREEZE = seconds(0.7);
const DASH = seconds(0.3);

/** One click on each different thing that can be clicked, with everything picked up. */
const usesOf = remembered((game, things: Players): Outcome[] => {
  const trial = stocked(game, things, 0);
  const player = steeringOf(game)?.player;
  const clickable = trial.now.looks.filter(({ sprite }) => mouseHeeders(game).has(sprite) && sprite !== player);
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
    outcome.watch(seconds(1));
    const moversIn = (run: Trial, from: number, to: number): number =>
      tracksIn(run, from, to, has).filter((track) => travelOf(track) > 0).length;
    const [moving, usual] = [trial, twin ?? trial].map((run) => moversIn(run, at + 3, at + 9)) as [number, number];
    const wasHeld = moversIn(trial, at - 2, at) < moversIn(twin ?? trial, at - 2, at);
    const evidence = seen(trial, at + seconds(1), outcome.events(seconds(1)));
    if (moving >= usual) return wasHeld ? fails(say('too-brief', { sprite, seconds: 0.1 }), evidence) : undefined;
    // Those that glide finish their glide first.
    const still = [3, seconds(1), seconds(2)]
      .map((later) => at + later)
      .find((frame) => moversIn(trial.waitFor(frame + 6), frame, frame + 6) === 0);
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
  const [after, before] = [dash(trial), dash(twin ?? trial)];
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
  empty.do({ set: taken.gauge.id, of: taken.gauge.owner, to: 0 });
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
    const [uses, frozen] = [usesOf(game, need(game, of)), freezes && need(game, freezes)];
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
