import { defineMessages } from '../../messages/index.ts';
import { isPlayer, levelOf, meetingWith, remembered, SOON, type Outcome } from '../experiments/index.ts';
import { displayAt, displayedOnlyIn, distinct, reading, type Sign } from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { seconds, type Gauge, type Look } from '../trial/index.ts';
import { fails, holds, lacks, seen, unreached } from '../verdicts/finding.ts';
import { check } from './check.ts';
import { errandOf, errandSettings, noSecondLevel } from './levels.ts';

const say = defineMessages('inventory', {
  shows: 'I picked up each kind of {sprite}, and it appeared on the screen.',
  'not-shown': 'I picked up {sprite}, and nothing on the screen showed that I have it.',
  'no-pickup': 'I could not pick up {sprite}.',
  kept: 'What I had picked up was still there on the next level.',
  lost: 'On the next level, what I had picked up was gone: {thing}.',
  'nothing-kept': 'Nothing keeps track of what I picked up.',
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

/** A variable that holds where the player is changes because it was taken there. */
function isPlace({ trial, at }: Outcome, gauge: Gauge): boolean {
  const value = reading(trial.at(at + 2), gauge);
  return Math.abs(value) > 9 && trial.at(at + 2).looks.some(({ x, y }) => value === x || value === y);
}

/** What follows picking up any kind, such as a score or health, says nothing of what is in the inventory. */
const holdingsOf = remembered((game, { kinds }: Players): Holding[] => {
  const all = distinct(kinds, ({ tracks }) => tracks[0].last.picture).flatMap((kind) => {
    const outcome = meetingWith(game, kind);
    if (!outcome?.subject || !outcome.twin) return [];
    const { trial, twin } = outcome;
    const to = outcome.watch(LASTING);
    const isOwn = (sign: Sign): boolean => !(sign.kind === 'picture' && isPlayer(game, sign.look));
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
      gauges: outcome.totals().flatMap(({ gauge, by }) => (by > 0 && !isPlace(outcome, gauge) ? gauge : [])),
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
    const holdings = holdingsOf(game, need(game, roles.collect));
    const errand = errandOf(game, roles);
    const signs = holdings.flatMap((holding) => holding.signs);
    const counted = distinct(holdings.flatMap((holding) => holding.gauges));
    const shown = counted.filter((gauge) => signs.some((sign) => 'gauge' in sign && sign.gauge === gauge));
    const gauges = shown.length > 0 ? shown : counted;
    if (signs.length + gauges.length === 0) return lacks([], say('nothing-kept'));
    const level = errand && levelOf(game, errand, 2, 0);
    if (!level?.arrival) return noSecondLevel(errand);
    const trial = level.trial.fork().wait(seconds(1));
    const { from } = level.arrival;
    const fewer = gauges.filter((gauge) => reading(trial.now, gauge) < reading(trial.at(from), gauge));
    const isWritten = signs.some((sign) => sign.kind === 'variable' && sign.gauge.isList);
    const sprites = signs.flatMap((sign) => (sign.kind === 'picture' && !isWritten ? sign.look.sprite : []));
    const fresh = displayAt(trial, level.arrival.trial.steps.find((step) => 'put' in step)?.frame ?? 0);
    const gone = [...displayedOnlyIn(trial, trial, from, trial.frame)].find(
      ([key, sign]) =>
        sign.kind === 'picture' && sprites.includes(sign.look.sprite) && !isPlayer(game, sign.look) && !fresh.has(key),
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
