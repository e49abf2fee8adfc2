import { defineMessages } from '../../messages/index.ts';
import {
  arrivalsIn,
  askingsIn,
  clickOnce,
  endScreenOf,
  flagged,
  make,
  movesAt,
  openingOf,
  openWith,
  PUTTING_UP,
  remembered,
  usualRound,
} from '../experiments/index.ts';
import { distinct, holdsNumber, reading, showingsIn, signsAt, tracksIn, type Sign } from '../observations/index.ts';
import { need, type Players } from '../roles/index.ts';
import { clickOn, seconds, type Gauge, type Trial } from '../trial/index.ts';
import { fails, holds, holdsIf, lacks, seen, unreached } from '../verdicts/finding.ts';
import { check } from './check.ts';

const say = defineMessages('end-screen', {
  endless: 'I waited for two minutes, and the round never ended.',
  'no-end-screen': 'The time ran out, and no end screen appeared.',
  'still-coming': 'The time ran out, and {sprite} kept on appearing.',
  'still-scoring': 'The time ran out. I clicked on {sprite}, which was still there, and {variable} changed.',
  ended: 'The time ran out. An end screen appeared, nothing new came, and I could not score any more.',
  'final-shown': 'I scored {score, number}, and the end screen showed "{text}".',
  'final-missing': 'I scored {score, number}, and the end screen did not show that.',
  'no-again': 'Nothing that I clicked on the end screen led back to the start screen.',
  'straight-in': 'I clicked {button}, and a new round began at once. The start screen should come first.',
  'score-kept': 'I clicked {button} and played again. {variable} began at {score, number}, not at 0.',
  'no-second': 'I clicked {button} and the start screen came back, but a second round would not begin.',
  again: 'I clicked {button}. The start screen came back, and the next round began with {variable} at 0.',
});

/** What appears this soon after the end was already on its way. */
const ON_ITS_WAY = seconds(0.5);

export const endsRoundCleanly = check({
  name: 'round-ends',
  help: 'When the time is up an end screen appears, no more of a role come, and those that are left no longer change the variable.',
  example: '{ of: object, variable: score }',
  settings: ({ sprite, variable }) => ({ of: sprite, variable }),
  run(game, { of, variable }) {
    const { has } = need(game, of);
    const { trial, from, end: zero } = usualRound(game, has);
    if (zero === undefined) return unreached(['variable'], say('endless'), seen(trial, from + seconds(3)));
    const screen = endScreenOf(game, has);
    // A clock that is rounded shows 0 a little before the round is over.
    const isScreen = ({ sign }: { sign: Sign }): boolean => screen.some(({ key }) => key === sign.key);
    const end = showingsIn(trial, zero, zero + seconds(1.2)).find(isScreen)?.start ?? zero;
    const late = arrivalsIn({ trial, from: end + ON_ITS_WAY, end: trial.frame }, has);
    // A loop that was in the middle of its wait may bring one more.
    const [extra] = late.length > 1 ? late : [];
    if (extra) return fails(say('still-coming', { sprite: extra.first.sprite.name }), seen(trial, extra.start + 10));
    if (screen.length === 0) return lacks(['visibility'], say('no-end-screen'), seen(trial, end + seconds(1)));
    const [gauge] = variable.find(game) ?? [];
    for (const frame of [end + 6, ...late.map(({ start }) => start + 5)]) {
      const subject = trial.at(frame).looks.findLast(has);
      const click = gauge && subject && clickOnce(trial.rewoundTo(frame), subject);
      if (click && click.changeOf(gauge) > 0)
        return fails(
          say('still-scoring', { sprite: subject.sprite.name, variable: gauge.name }),
          seen(click.trial, click.at + 3, click.events(10)),
        );
    }
    return holds(say('ended'), seen(trial, end + seconds(1)));
  },
});

/** A score that is unlikely to be on the end screen for another reason. */
const GOOD_SCORE = 7;

/** The usual round with some things clicked, a little after its end. */
const scoredRound = remembered(
  (game, { has }: Players, gauge: Gauge): { trial: Trial; end: number; score: number } | undefined => {
    const { from, end } = usualRound(game, has);
    if (end === undefined) return undefined;
    const trial = openWith(game, 0, []).waitFor(from + 2);
    const isDull = (score: number): boolean => score < GOOD_SCORE || score % 5 === 0;
    while (trial.frame < end - seconds(1.5) && isDull(reading(trial.now, gauge))) {
      const target = trial.now.looks.findLast(has);
      if (target) clickOn(trial.wait(3), target.serial);
      trial.wait(6);
    }
    const score = reading(trial.waitFor(end - 5).now, gauge);
    return { trial: trial.waitFor(end + PUTTING_UP), end, score };
  },
);

export const finalScore = check({
  name: 'shows-final-score',
  help: "The end screen shows the round's score.",
  example: '{ of: object, variable: score }',
  settings: ({ sprite, variable }) => ({ of: sprite, variable }),
  run(game, { of, variable }) {
    const round = scoredRound(game, need(game, of), need(game, variable)[0]);
    if (!round) return unreached(['variable'], say('endless'));
    const { end, score } = round;
    const trial = round.trial.fork().wait(seconds(4));
    const shown = showingsIn(trial, end + seconds(0.4), trial.frame).find(
      ({ sign, lasts }) =>
        (sign.kind === 'variable' || sign.kind === 'bubble') && lasts >= seconds(0.3) && holdsNumber(sign.text, score),
    );
    if (!shown) return lacks(['monitor'], say('final-missing', { score }), seen(trial, end + seconds(1)));
    const text = shown.sign.kind === 'variable' ? `${shown.sign.gauge.name} ${shown.sign.text}` : shown.sign.text;
    return holds(say('final-shown', { score, text }), seen(trial, shown.start + 3));
  },
});

export const playsAgain = check({
  name: 'plays-again',
  help: 'A click on the end screen brings the start screen back, and the next round begins with the variable at 0.',
  example: '{ of: object, variable: score }',
  settings: ({ sprite, variable }) => ({ of: sprite, variable }),
  run(game, { of, variable }) {
    const players = need(game, of);
    const [gauge] = need(game, variable);
    const round = scoredRound(game, players, gauge);
    if (!round) return unreached(['mouse'], say('endless'));
    const [opener] = openingOf(game);
    const comeIn = (trial: Trial, from: number): number =>
      arrivalsIn({ trial, from, end: undefined }, players.has).length;
    const isQuiet = comeIn(round.trial, round.end + seconds(1)) === 0;
    const tries = [round.trial, round.trial.fork().wait(seconds(5))].flatMap((start) =>
      movesAt(game, start).flatMap((move) =>
        'click' in move && move.click.kind === 'sprite' && !players.sprites.includes(move.click)
          ? { start, move, button: move.click.name }
          : [],
      ),
    );
    const title = signsAt(game.lab, openWith(game, 0, [], 0).now).filter(({ kind }) => kind !== 'variable');
    let finding = lacks(['mouse'], say('no-again'), seen(round.trial));
    for (const { start, move, button } of distinct(tries, (each) => each.button)) {
      const trial = start.fork();
      make(trial, move);
      const from = trial.frame;
      const before = new Set(signsAt(game.lab, start.now).map(({ key }) => key));
      const shown = new Set(
        showingsIn(trial.wait(seconds(4)), from, trial.frame)
          .filter(({ lasts }) => lasts > 10)
          .map(({ sign }) => sign.key),
      );
      const isAsked = askingsIn(trial).some(({ frame }) => frame >= from - 4);
      const isBack = title.some(({ key }) => shown.has(key) && !before.has(key)) || (!opener && isAsked);
      if (
        opener &&
        isQuiet &&
        comeIn(trial, from) > 0 &&
        !tracksIn(flagged(game, game.seed).wait(seconds(4)), 10, 120, players.has).some(({ isNew }) => isNew)
      ) {
        finding = fails(say('straight-in', { button }), seen(trial));
        continue;
      }
      if (!isBack) continue;
      for (const next of openingOf(game)) make(trial, { ...next, after: Math.min(next.after, seconds(1)) });
      const began = trial.frame;
      const facts = { button, variable: gauge.name, score: reading(trial.wait(seconds(1)).now, gauge) };
      if (!trial.until(() => comeIn(trial, opener ? began - 5 : from) > 0, seconds(8)))
        return fails(say('no-second', facts), seen(trial));
      return holdsIf(
        reading(trial.now, gauge) === 0,
        say(reading(trial.now, gauge) === 0 ? 'again' : 'score-kept', facts),
        seen(trial, from + seconds(1)),
      );
    }
    return finding;
  },
});
