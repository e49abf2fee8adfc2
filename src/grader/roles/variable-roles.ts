import { defineMessages, rubricPhrase } from '../../messages/index.ts';
import { blocksIn, type Block } from '../../project/index.ts';
import { factsOf, reachableScripts, reads, valuesOf, writes } from '../scripts/index.ts';
import {
  clockOf,
  dropOf,
  effectsOf,
  isSetOutright,
  lifelinesOf,
  liveBlocks,
  mainSurvey,
  meetingWith,
  shotsAt,
  steeringOf,
  timeLeftIn,
  type Effects,
  type Game,
  type Outcome,
} from '../experiments/index.ts';
import { changesIn, gaugeOf, groupsOf, reading, shownGauges, sum } from '../observations/index.ts';
import type { Gauge } from '../trial/index.ts';
import { variableRole, type Players, type SpriteRole, type VariableRole } from './role.ts';
import { kindsThatAre } from './touched.ts';

const say = defineMessages('variable-roles', {
  'counter-touch': 'I could not find the {role}: no variable changes when the player touches something.',
  'counter-click': 'I could not find the {role}: no variable changes when I click on something.',
  clock: 'I could not find the {role}: no variable counts by itself while the game is on.',
  health: 'I could not find the {role}: no variable goes down when things go badly.',
});

function shownInPlay(game: Game): Gauge[] {
  const { trial, from, to } = mainSurvey(game);
  return shownGauges(game.lab, trial.at(Math.min(to, from + 60))).filter((gauge) => !gauge.isList);
}

export function clock(role: string): VariableRole {
  return variableRole(say('clock', { role: rubricPhrase(role) }), (game) => [clockOf(game) ?? []].flat());
}

/** The variables that some outcomes change: first those that count upwards, in sight, for the most of them. */
function counting(game: Game, outcomes: readonly Outcome[]): Gauge[] {
  // Fruit that lands once a second makes a score tick like a clock.
  const clock = steeringOf(game)?.isSideways ? undefined : timeLeftIn(game);
  const shown = shownInPlay(game);
  const changes = outcomes.flatMap((outcome) => outcome.changes()).filter(({ gauge }) => gauge !== clock);
  const ranked = [...groupsOf(changes, ({ gauge }) => gauge)].map(([gauge, all]) => {
    const rises = sum(all.map(({ by }) => by)) > 0;
    const counts = all.some((change) => !isSetOutright(game, change));
    const worth = (rises ? 4 : 0) + (counts ? 3 : 0) + (shown.includes(gauge) ? 3.5 : 0) - (gauge.isList ? 1 : 0);
    const share = outcomes.filter((outcome) => outcome.changeOf(gauge) !== 0).length / outcomes.length;
    return { gauge, worth: worth + share, share };
  });
  const sorted = ranked.toSorted((a, b) => b.worth - a.worth);
  return sorted
    .filter(({ worth, share }, index) => (index === 0 ? worth >= 3 : worth >= 7 && share > 0.5))
    .map(({ gauge }) => gauge);
}

/** Whether some script adds to a variable in the same breath as it senses a touch or a click. */
function isCountedUp(game: Game, { name }: Gauge): boolean {
  return reachableScripts(game.lab.project).some(({ blocks }) => {
    const all = blocksIn(blocks);
    const adds = (block: Block): boolean =>
      block.fields['VARIABLE']?.value === name &&
      !!factsOf(block).reads?.length &&
      Number(Object.values(valuesOf(block)[0]?.fields ?? {})[0]?.value) > 0;
    return all.some(adds) && all.some((block) => reads(block, 'touch', 'mouse'));
  });
}

export function hitsOn(game: Game, { kinds, has }: Players): Outcome[] {
  return kinds.flatMap((kind) => shotsAt(game, kind, has, 0)?.hit ?? []);
}

export function counter(role: string, of: readonly SpriteRole[], on: 'touch' | 'click'): VariableRole {
  return variableRole(say(`counter-${on}`, { role: rubricPhrase(role) }), (game) => {
    const casts = of.flatMap((each) => each.find(game) ?? []);
    const kinds = casts.flatMap((players) => players.kinds);
    const outcomes =
      on === 'touch'
        ? kinds.flatMap((kind) => meetingWith(game, kind) ?? [])
        : casts.flatMap((players) => hitsOn(game, players));
    const found = counting(game, outcomes);
    if (found.length > 0) return found;
    const isFalling =
      on === 'touch' && kinds.some(({ tracks }) => tracks.some(({ first, last }) => first.y - last.y > 200));
    const onLanding = isFalling
      ? counting(
          game,
          kinds.slice(0, 2).flatMap((kind) => dropOf(game, kind) ?? []),
        )
      : [];
    // If nothing counts, the variable that was meant to is the one on show that is no clock.
    const { trial, from } = mainSurvey(game);
    const mayCount = (gauge: Gauge): boolean => {
      const writers = liveBlocks(game).filter(
        ({ block }) => block.fields['VARIABLE']?.value === gauge.name && writes(block, 'variable'),
      );
      const adders = writers.filter(({ block }) => reads(block, 'variable')).map(({ target }) => target);
      const involved = [steeringOf(game)?.player, ...casts.flatMap(({ sprites }) => sprites)];
      const countsSomethingElse =
        on === 'touch' &&
        adders.length > 0 &&
        !adders.some((target) => target.kind === 'stage' || involved.includes(target));
      return gauge !== clockOf(game) && !countsSomethingElse && (writers.length > 0 || kinds.length > 0);
    };
    const idle = shownInPlay(game).filter(mayCount);
    const start = (gauge: Gauge): number => Math.abs(reading(trial.at(from), gauge));
    const meant = [...idle, ...game.lab.gauges].filter((gauge) => isCountedUp(game, gauge) && mayCount(gauge));
    const likeliest = [
      ...meant.filter((gauge) => idle.includes(gauge)),
      ...idle.toSorted((a, b) => start(a) - start(b)),
      ...meant,
    ];
    return onLanding.length > 0 ? onLanding : likeliest.slice(0, 1);
  });
}

/** What dangers take from, or what runs out by itself and can be made up again. */
export function health(role: string, drains: boolean): VariableRole {
  return variableRole(say('health', { role: rubricPhrase(role) }), (game) => {
    const effects = (nature: 'danger' | 'pickup'): Effects[] =>
      kindsThatAre(game, nature).flatMap((kind) => {
        const meeting = meetingWith(game, kind);
        return meeting ? effectsOf(game, meeting) : [];
      });
    const hurt = effects('danger').flatMap(({ lowers }) => lowers);
    if (!drains) return hurt.filter((gauge) => gauge !== clockOf(game));
    const { trial, from, to } = mainSurvey(game);
    const changes = changesIn(trial, trial.eventsBetween(from + 15, to));
    const sinking = [...groupsOf(changes, ({ gauge }) => gauge)].filter(([, all]) => all.every(({ by }) => by < 0));
    const healed = effects('pickup').flatMap(({ raises }) => raises);
    const full = shownInPlay(game).filter((gauge) => reading(trial.at(from + 15), gauge) > 2);
    const lifelines = lifelinesOf(game).flatMap(({ gauge }) => gauge ?? []);
    // Sadness may be counted upwards, if picking something up takes it back.
    const resets = kindsThatAre(game, 'pickup').flatMap((kind) => meetingWith(game, kind)?.trial.events ?? []);
    const rising = [...groupsOf(changes, ({ gauge }) => gauge)].filter(
      ([gauge, all]) =>
        all.length > 2 &&
        all.every(({ by }) => by > 0) &&
        resets.some((event) => event.cause?.kind === 'touch' && gaugeOf(game.lab, event) === gauge),
    );
    const likeliest = [...lifelines, ...[...sinking, ...rising].map(([gauge]) => gauge)];
    const ranked = likeliest.toSorted((a, b) => Number(healed.includes(b)) - Number(healed.includes(a)));
    return ranked.length > 0
      ? ranked
      : [...hurt, ...healed.filter((gauge) => full.includes(gauge)), ...full].slice(0, 1);
  });
}
