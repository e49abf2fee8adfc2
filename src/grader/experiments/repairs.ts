import { defineMessages, type Message } from '../../messages/index.ts';
import { endIn, reading } from '../observations/index.ts';
import { pressFlag, seconds, setTo, Trial, type Action } from '../trial/index.ts';
import { answering } from './answers.ts';
import { remembered, type Game } from './game.ts';

const say = defineMessages('repairs', {
  variable: '{variable} was saved as the last game left it, so I set it to {value, number} first.',
  place: '{sprite} was saved where the last game left it, so I lift it up first.',
});

/** No game is meant to end this soon after the flag, counting its last words. */
const AT_ONCE = seconds(0.4);
const WATCHING = seconds(5);
const FRESH_SCORE = 10;
const MOST_TRIED = 24;

export interface Repair {
  readonly action: Action;
  readonly note: Message;
}

function endsAtOnce(game: Game, repairs: readonly Repair[]): boolean {
  const trial = new Trial(game.lab, game.seed);
  trial.orders.set('answer', answering(game));
  trial.do({ shield: 'everyone', except: [] });
  for (const { action } of repairs) trial.do(action);
  pressFlag(trial);
  const end = endIn(trial.wait(WATCHING), -seconds(1));
  const stop = trial.events.find((event) => event.kind === 'stop-all');
  // What leads up to a stop is a last word or sound, begun in the first frames by the script that stops.
  const isPrompt = (frame: number): boolean => frame <= AT_ONCE;
  const lastWords = trial.events.filter(
    (event) => isPrompt(event.frame) && (event.kind === 'speech' || event.kind === 'sound-start'),
  );
  const counts = trial.eventsBetween(AT_ONCE).some((event) => event.kind === 'variable' && event.by?.isClone);
  return !!stop && (isPrompt(end ?? stop.frame) || (!counts && lastWords.some((event) => event.by === stop.by)));
}

/**
 * A project is saved as its last game left it. If it does not reset itself, it may be over as soon as it starts. That
 * is one fault, so the rest is tried after putting right what ends it.
 */
export const repairsOf = remembered((game): readonly Repair[] => {
  if (!endsAtOnce(game, [])) return [];
  const { now } = new Trial(game.lab, game.seed);
  const variables = game.lab.gauges.flatMap((gauge): Repair[] => {
    const value = reading(now, gauge) > 0 ? 0 : FRESH_SCORE;
    const note = say('variable', { variable: gauge.name, value });
    return gauge.isList ? [] : [{ action: setTo(gauge, value), note }];
  });
  const places = now.looks.map(({ serial, x, sprite }): Repair => ({
    action: { put: serial, at: [x, 170] },
    note: say('place', { sprite: sprite.name }),
  }));
  const cure = [...variables, ...places].slice(0, MOST_TRIED).find((repair) => !endsAtOnce(game, [repair]));
  return cure ? [cure] : [];
});
