import { defineMessages } from '../../messages/index.ts';
import type { Target } from '../../project/index.ts';
import { lifelineName, mainSurvey, surveyFrom, sustained, type Game } from '../experiments/index.ts';
import {
  changesOf,
  displayedOnlyIn,
  mapSome,
  pairs,
  reading,
  shownGauges,
  spritesChanged,
} from '../observations/index.ts';
import { need } from '../roles/index.ts';
import { seconds, setTo, type Gauge, type Trial } from '../trial/index.ts';
import { anyOf, fails, holds, seen, type Finding } from '../verdicts/finding.ts';
import { check } from './check.ts';

const say = defineMessages('showing', {
  monitor: '{variable} is shown on the stage while the game is on.',
  drawn: 'When {variable} changes, what is on the stage changes with it.',
  unseen: 'Nothing on the stage shows {variable} while the game is on.',
});

function penDiffers(trial: Trial, twin: Trial): boolean {
  const [own, other] = [trial, twin].map(({ runtime }) => runtime.penLayer.texture?.colours);
  return !!own && !!other && own.some((colour, index) => colour !== other[index]);
}

/** A meter may be redrawn only when the game itself changes the variable. */
const REDRAWING = seconds(4);

export function showsVariable(game: Game, gauge: Gauge): Finding {
  const { trial: idle, from, to } = mainSurvey(game);
  const frames = [0.25, 0.5, 0.75].map((share) => Math.round(from + share * Math.max(0, to - from)));
  const facts = { variable: gauge.name };
  if (gauge.isSpeech) return holds(say('drawn', facts), seen(idle, from + seconds(2)));
  const monitored = frames.filter((frame) => shownGauges(game.lab, idle.at(frame)).includes(gauge));
  if (monitored.length >= 2)
    return holds(say('monitor', facts), seen(idle, Math.min(monitored[0] ?? from, from + seconds(2))));
  const [trial, twin] = [0, 1].map(() => sustained(game).wait(seconds(1))) as [Trial, Trial];
  for (const each of [trial, twin]) each.orders.delete(lifelineName(gauge));
  const value = reading(trial.now, gauge);
  trial.do(setTo(gauge, value > 2 ? Math.ceil(0.6 * value) : value + 1));
  const differs = (): boolean => {
    twin.waitFor(trial.frame);
    if (trial.frame % 5 !== 0 || trial.runtime.isIdle) return false;
    return (
      displayedOnlyIn(trial, twin, trial.frame).size + displayedOnlyIn(twin, trial, trial.frame).size > 0 ||
      penDiffers(trial, twin)
    );
  };
  const meter = trial.until(differs, REDRAWING) ? trial : meterBeside(game, gauge);
  return meter ? holds(say('drawn', facts), seen(meter)) : fails(say('unseen', facts), seen(twin));
}

/** A run in which a sprite changes each time that the variable does and at no other, as hearts that go one by one. */
function meterBeside(game: Game, gauge: Gauge): Trial | undefined {
  const { trial, from, to } = surveyFrom(sustained(game, 0, gauge), seconds(30));
  const changes = changesOf(trial, gauge, from + seconds(0.5), to - 8);
  const frames = changes.slice(0, 3).map(({ event }) => event.frame);
  const [first = [], ...rest] = frames.map((frame) => spritesChanged(trial, frame - 1, frame + 6));
  const isMeter = (sprite: Target): boolean =>
    rest.every((sprites) => sprites.includes(sprite)) &&
    pairs(frames).every(([a, b]) => !spritesChanged(trial, a + 6, b - 1).includes(sprite));
  return rest.length > 0 && first.some(isMeter) ? trial.rewoundTo((frames[1] ?? 0) + 6) : undefined;
}

export const isShown = check({
  name: 'is-shown',
  help: 'A variable can be seen during play: in a monitor, in speech, or as a meter made of sprites or pen.',
  example: '{ variable: score }',
  settings: ({ variable }) => ({ variable }),
  run(game, { variable }) {
    return anyOf(mapSome(need(game, variable), (gauge) => showsVariable(game, gauge)));
  },
});
