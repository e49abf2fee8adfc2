import { keyPhrase } from '../../../blocks/index.ts';
import { defineMessages } from '../../messages/index.ts';
import { flagged, keysHeeded, remembered, sustained, type Game } from '../experiments/index.ts';
import { pairs, spread } from '../observations/index.ts';
import { lookAt, seconds, tap, type Look, type Trial } from '../trial/index.ts';
import { fails, holds, holdsIf, seen, unreached } from '../verdicts/finding.ts';
import { check } from './check.ts';
import { key } from './steering.ts';

const say = defineMessages('jumping', {
  jumps: 'I pressed {key}, and {sprite} began to jump.',
  'no-jump': 'I pressed {key}, and nothing jumped up and came down again.',
  stops: 'While {sprite} was jumping I pressed {key}, and it stopped.',
  'goes-on': 'While {sprite} was jumping I pressed {key}, and it went on jumping.',
  'nothing-to-stop': 'I could not get anything to keep jumping, so {key} had nothing to stop.',
});

const WATCHING = seconds(4.5);
const LOWEST_JUMP = 4;
const HIGHEST_STEP = 130;
/** A jump that has begun may be finished first. */
const LANDING = seconds(3);

function heightsOf(trial: Trial, serial: number, from: number, to: number): number[] {
  return trial
    .waitFor(to)
    .moments.slice(from, to + 1)
    .flatMap((moment) => lookAt(moment, serial)?.y ?? []);
}

function goesUpAndDown(heights: readonly number[]): boolean {
  const moves = pairs(heights).map(([a, b]) => b - a);
  return spread(heights) >= LOWEST_JUMP && moves.some((move) => move > 0) && moves.some((move) => move < 0);
}

/** Who a key sets jumping, during play or else on the start screen. */
const jumpOn = remembered((game: Game, name: string): { trial: Trial; from: number; jumper: Look } | undefined => {
  for (const start of [sustained(game).wait(seconds(0.3)), flagged(game, game.seed).wait(seconds(0.5))]) {
    const trial = start.fork();
    const from = start.frame;
    tap(trial, name);
    const jumper = trial.wait(seconds(0.3)).now.looks.find(({ serial, isClone }) => {
      const [own, usual] = [trial, start].map((run) => heightsOf(run, serial, from, from + WATCHING)) as [
        number[],
        number[],
      ];
      return (
        own.length > WATCHING / 2 &&
        !pairs(own).some(([a, b]) => Math.abs(b - a) > HIGHEST_STEP) &&
        (!isClone || usual.length > 0) &&
        goesUpAndDown(own) &&
        !goesUpAndDown(usual)
      );
    });
    if (jumper) return { trial, from, jumper };
  }
  return undefined;
});

export const keyStartsJump = check({
  name: 'key-starts-jump',
  help: 'One press of a key sets a sprite going up and down.',
  example: "{ key: '1' }",
  settings: () => ({ key }),
  run(game, { key: name }) {
    const jump = jumpOn(game, name);
    if (jump)
      return holds(
        say('jumps', { key: keyPhrase(name), sprite: jump.jumper.sprite.name }),
        seen(jump.trial, jump.from + seconds(1)),
      );
    const trial = sustained(game).wait(seconds(0.3));
    tap(trial, name);
    return fails(say('no-jump', { key: keyPhrase(name) }), seen(trial.wait(seconds(1))));
  },
});

export const keyStopsJump = check({
  name: 'key-stops-jump',
  help: 'A key stops the jumping that the key `after`, or failing that any other, has started.',
  example: "{ key: '0', after: '1' }",
  settings: () => ({ key, after: key }),
  run(game, { key: name, after }) {
    const jump =
      jumpOn(game, after) ??
      keysHeeded(game)
        .filter((other) => other !== name)
        .flatMap((other) => jumpOn(game, other) ?? [])[0];
    const from = (jump?.from ?? 0) + seconds(1.2);
    const isJumping = (trial: Trial): boolean =>
      spread(heightsOf(trial, jump?.jumper.serial ?? -1, from + LANDING, from + 2 * LANDING)) >= LOWEST_JUMP;
    if (!jump || !isJumping(jump.trial)) return unreached(['keys'], say('nothing-to-stop', { key: keyPhrase(name) }));
    // A script that only looks at the key between two jumps needs it to be held for as long as one lasts.
    const stopped = [3, seconds(1.2)].map((frames) => {
      const trial = jump.trial.rewoundTo(from);
      tap(trial, name, frames);
      return trial;
    });
    const facts = { key: keyPhrase(name), sprite: jump.jumper.sprite.name };
    const found = stopped.find((trial) => !isJumping(trial));
    return holdsIf(
      !!found,
      say(found ? 'stops' : 'goes-on', facts),
      seen(found ?? (stopped[0] as Trial), from + seconds(2)),
    );
  },
});
