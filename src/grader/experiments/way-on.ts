import type { Target } from '../../project/index.ts';
import { best, changesIn, distinct, signsAt } from '../observations/index.ts';
import { seconds, type Trial } from '../trial/index.ts';
import { heedsKeys } from './clues.ts';
import type { Game } from './game.ts';
import { type Move, make, movesAt } from './moves.ts';

/** What an input sets going must still be going on this long after it, which a shot or a click's sparkle is not. */
const SETTLING = seconds(2.5);
const WATCHING = seconds(5);
const MOST_SCREENS = 4;
const MOST_DETOURS = 3;
const FEWEST_BLOCKS = 2;
/** What starts play sets going at least this share of what was going on before. */
const LEAST_SHARE = 0.3;
/** A sprite that comes on and waits for keys counts as this many running blocks. */
const STEERABLE_WORTH = 3;

function blocksRunIn({ runtime }: Trial): Set<string> {
  const families = [...runtime.cast.families];
  return new Set(families.flatMap(([id, { blocksRun }]) => [...blocksRun].map((blockId) => `${id} ${blockId}`)));
}

/** Waits, and tells which blocks ran meanwhile. */
function blocksDuring(trial: Trial, frames: number): Set<string> {
  const pasts = [...trial.runtime.cast.families.values()].map((family) => ({ family, before: [...family.blocksRun] }));
  for (const { family } of pasts) family.forgetRuns();
  const during = blocksRunIn(trial.wait(frames));
  for (const { family, before } of pasts) for (const id of before) family.blocksRun.add(id);
  return during;
}

export function sceneAt(trial: Trial, frame: number): string {
  return distinct(signsAt(trial.lab, trial.at(frame)).map((sign) => sign.key))
    .toSorted()
    .join('\n');
}

function spritesShown(trial: Trial, from: number): Set<Target> {
  return new Set(trial.moments.slice(from).flatMap(({ looks }) => looks.map((look) => look.sprite)));
}

interface Way {
  readonly moves: readonly Move[];
  /** How much more is going on at its end. */
  readonly gain: number;
  /** All that it does is set one sprite going that was there already. */
  readonly isSlight: boolean;
}

/** What happens to a game that is left alone, to compare each input with. */
export class Untouched {
  readonly trial: Trial;
  readonly from: number;
  /** How many scripts were running a second in, and how many blocks were still running later. */
  readonly threads: number;
  readonly goingOn: number;
  readonly blocks: ReadonlySet<string>;
  readonly shown: ReadonlySet<Target>;
  /** Whether clones come, or something is counted. */
  readonly isLively: boolean;

  constructor(start: Trial) {
    this.from = start.frame;
    this.trial = start.fork().wait(seconds(1));
    this.threads = this.trial.runtime.scheduler.threads.length;
    this.goingOn = blocksDuring(this.trial, SETTLING + WATCHING - seconds(1)).size;
    this.blocks = blocksRunIn(this.trial);
    this.shown = spritesShown(this.trial, this.from);
    const events = this.trial.eventsBetween(this.from + seconds(1));
    this.isLively = events.some((event) => event.kind === 'clone-made') || changesIn(this.trial, events).length > 2;
  }
}

/** How much an input sets going for good, and whether it at least changes what is on the stage. */
function tryMove(
  game: Game,
  start: Trial,
  move: Move,
  untouched: Untouched,
): { gain: number; changesScene: boolean; isSlight?: boolean } {
  const trial = start.fork();
  make(trial, move);
  const soon = trial.waitFor(untouched.from + seconds(1)).frame;
  const changesScene = sceneAt(trial, soon) !== sceneAt(untouched.trial, soon);
  const changesValues = String(trial.now.values) !== String(untouched.trial.at(soon).values);
  if (!changesScene && !changesValues && trial.runtime.scheduler.threads.length === untouched.threads) {
    const isNew = (block: string): boolean => !untouched.blocks.has(block);
    if (![...blocksDuring(trial, seconds(1.2))].some(isNew)) return { gain: 0, changesScene };
  }
  const early = blocksRunIn(trial.waitFor(untouched.from + SETTLING));
  const late = blocksDuring(trial, WATCHING);
  // A game that is lost or won within moments of starting has started all the same.
  const isBrief = !untouched.isLively && trial.eventsBetween(soon).some((event) => event.kind === 'stop-all');
  const gained = [...(isBrief ? early : late)].filter((block) => !untouched.blocks.has(block));
  const comers = [...spritesShown(trial, untouched.from + SETTLING)].filter((sprite) => !untouched.shown.has(sprite));
  const isOneSpritesTrick = comers.length === 0 && distinct(gained, (block) => block.split(' ')[0]).length <= 1;
  const gain = gained.length + STEERABLE_WORTH * comers.filter((sprite) => heedsKeys(game, sprite)).length;
  const counts = gain >= Math.max(FEWEST_BLOCKS, LEAST_SHARE * untouched.goingOn);
  const hasGone = (sprite: Target): boolean =>
    untouched.trial.now.looks.some((look) => look.sprite === sprite) && !spritesShown(trial, soon).has(sprite);
  // A button that goes away with the rest of its screen has started something, however much went on behind it.
  const closesScreen =
    'click' in move &&
    hasGone(move.click) &&
    (trial.at(soon).stage.costume !== untouched.trial.at(soon).stage.costume ||
      [...untouched.shown].filter(hasGone).length > 1);
  if (closesScreen && untouched.isLively) return { gain: Math.max(gain, FEWEST_BLOCKS), changesScene };
  return {
    gain: counts && !(untouched.isLively && isOneSpritesTrick) ? gain : 0,
    changesScene,
    isSlight: isOneSpritesTrick,
  };
}

/** The inputs that get a game from a screen where it waits to one where much more goes on. */
export function wayOn(game: Game, start: Trial, screens: number = MOST_SCREENS): Way | undefined {
  if (screens === 0) return undefined;
  const untouched = new Untouched(start);
  const tries = movesAt(game, start).map((move) => ({ move, ...tryMove(game, start, move, untouched) }));
  const beyond = ({ move, gain }: { move: Move; gain: number }, pause: number): Way | undefined => {
    const trial = start.fork();
    make(trial, move);
    const rest = wayOn(game, trial.wait(pause), screens - 1);
    const [next, ...others] = rest && rest.gain > gain ? rest.moves : [];
    return (
      rest &&
      next && {
        moves: [move, { ...next, after: next.after + pause }, ...others],
        gain: rest.gain,
        isSlight: rest.isSlight,
      }
    );
  };
  const direct = best(tries, ({ gain }) => gain);
  if (direct && direct.gain > 0)
    return (
      beyond(direct, seconds(1)) ?? { moves: [direct.move], gain: direct.gain, isSlight: direct.isSlight ?? false }
    );
  if (untouched.isLively) return undefined;
  for (const detour of tries.filter(({ changesScene }) => changesScene).slice(0, screens > 2 ? MOST_DETOURS : 1)) {
    const way = beyond(detour, seconds(1));
    if (way) return way;
  }
  return undefined;
}
