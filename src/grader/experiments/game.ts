import { mix } from '../../runtime/index.ts';
import type { Fingerprint } from '../fingerprint/index.ts';
import type { WordReader } from '../reading/index.ts';
import type { Lab } from '../trial/index.ts';

/** One project under grading. What has been found out about it is kept with it, by `remembered`. */
export interface Game {
  readonly lab: Lab;
  readonly seed: number;
  readonly readWords: WordReader | undefined;
  /** The programs that it should not be a copy of, and what they all began from. */
  readonly others: readonly Fingerprint[];
  readonly starter: Fingerprint | undefined;
}

/** The seed of one of several runs. Run 0 is the one that most experiments share. */
export function seedOf(game: Game, run: number): number {
  return run === 0 ? game.seed : mix(game.seed, run) >>> 1;
}

interface Shelf {
  readonly shelves: Map<unknown, Shelf>;
  result?: { readonly value: unknown };
}

/** An experiment that is made once for each game and arguments. Arguments that are objects count by identity. */
export function remembered<Arguments extends unknown[], Result>(
  experiment: (game: Game, ...rest: Arguments) => Result,
): (game: Game, ...rest: Arguments) => Result {
  const games = new WeakMap<Game, Shelf>();
  return (game, ...rest) => {
    let shelf: Shelf = games.get(game) ?? { shelves: new Map() };
    games.set(game, shelf);
    for (const argument of rest) {
      const next: Shelf = shelf.shelves.get(argument) ?? { shelves: new Map() };
      shelf.shelves.set(argument, next);
      shelf = next;
    }
    shelf.result ??= { value: experiment(game, ...rest) };
    return shelf.result.value as Result;
  };
}
