import { defineMessages } from '../../messages/index.ts';
import { actorAt } from '../../runtime/index.ts';
import { shotsAt, SOON, type Game, type Kind, type Outcome } from '../experiments/index.ts';
import { isSome } from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { lookAt, seconds, type Look } from '../trial/index.ts';
import { everyOf, fails, holds, seen, sentences, unreached, type Finding } from '../verdicts/finding.ts';
import { check } from './check.ts';

const say = defineMessages('shooting', {
  removed: 'That one went away and no other did, and a click beside it removed nothing.',
  stayed: 'It stayed on the stage.',
  covered: 'It stayed on the stage: {sprite} was in front of it and took the click.',
  'others-too': 'Others that I had not clicked went away too.',
  'miss-removes': '{sprite} went away all the same.',
  'no-click-needed': 'I only pointed at {sprite}, and it went away without a click.',
  'never-there': '{sprite} never stayed on the stage long enough for me to click on it.',
});

/** Long enough for a last sound or a dying costume. */
const DYING = seconds(4);
/** A second try comes this much later, when more are about. */
const LATER = seconds(4);

/** Those that left in the tried twin only. */
function casualties(outcome: Outcome, { has }: Players): Look[] {
  const { trial, twin, from } = outcome;
  const to = outcome.watch(SOON);
  const isGone = (look: Look): boolean =>
    !lookAt(trial.at(to), look.serial) && !!twin && !!lookAt(twin.at(to), look.serial);
  return trial.at(from).looks.filter((look) => has(look) && isGone(look) && !trial.hasRemoved(look.serial));
}

function shoot(
  game: Game,
  players: Players,
  kind: Kind,
  earliest: number,
): (Finding & { readonly isMissed?: true }) | undefined {
  const shots = shotsAt(game, kind, players.has, earliest);
  if (!shots) return undefined;
  const { hit, miss } = shots;
  const sprite = hit.subject?.sprite.name ?? '';
  const evidence = seen(hit.trial, hit.at + 2, hit.events(SOON));
  if (miss.departure() || casualties(miss, players).length > 0) {
    return fails(
      sentences(miss.deed, say('miss-removes', { sprite })),
      seen(miss.trial, miss.at + 2, miss.events(SOON)),
    );
  }
  const departure = hit.departure(DYING);
  const press = hit.trial.steps.find((step) => step.frame > hit.from && 'mouse' in step && step.down);
  if (departure && (!press || departure.frame < press.frame))
    return fails(say('no-click-needed', { sprite }), evidence);
  if (!departure) {
    const taker = press && 'mouse' in press && actorAt(hit.trial.rewoundTo(press.frame - 1).runtime, ...press.mouse);
    const isCovered = taker && !taker.isStage && !players.sprites.includes(taker.family.target);
    const why = isCovered ? say('covered', { sprite: taker.name }) : say('stayed');
    return { ...fails(sentences(hit.deed, why), evidence), isMissed: true };
  }
  const hasOthers = casualties(hit, players).some(({ serial }) => serial !== hit.subject?.serial);
  return hasOthers
    ? fails(sentences(hit.deed, say('others-too')), evidence)
    : holds(sentences(hit.deed, say('removed')), evidence);
}

export const clickRemoves = check({
  name: 'click-removes',
  help: 'A click on one of a role, directly or by a bullet, removes that one and no other. A click beside it removes none.',
  example: '{ of: zombie }',
  settings: ({ sprite }) => ({ of: sprite }),
  run(game, { of }) {
    const players = need(game, of);
    const findings = players.kinds.flatMap((kind) => {
      const tries = [0, kind.tracks[0].start + LATER].flatMap((earliest) => shoot(game, players, kind, earliest) ?? []);
      // One try may come too early, and a bullet may miss. A wrong removal is wrong whenever it is seen.
      return tries.every(({ isMissed }) => isMissed) ? tries : tries.filter(({ isMissed }) => !isMissed);
    });
    return isSome(findings) ? everyOf(findings) : unreached(['mouse'], say('never-there', { sprite: players.name }));
  },
});
