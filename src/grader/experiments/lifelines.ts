import { defineMessages } from '../../messages/index.ts';
import type { Value } from '../../project/index.ts';
import { changesIn, distinct, endIn, groupsOf, numberIn, reading, stopAllIn } from '../observations/index.ts';
import { lookAt, seconds, setTo, type Gauge, type Order, type Trial } from '../trial/index.ts';
import { isCounting } from './counting.ts';
import { remembered, type Game } from './game.ts';
import { begin, steeringOf } from './steering.ts';

const say = defineMessages('lifelines', {
  'top-up': 'I put {variable} back, so that the game goes on.',
  lift: 'I lift {sprite} up again, so that the game goes on.',
});

/** How long a game is left alone to see whether it ends by itself. */
const LONGEST_IDLE = seconds(40);
const MOST_LIFELINES = 4;
const MOST_SUSPECTS = 6;
/** A falling sprite is lifted from below the first height to the second. */
const LOW = -70;
const HIGH = 40;

/** A standing order without which a game that is left alone would end. */
export interface Lifeline {
  readonly name: string;
  readonly order: Order;
  readonly gauge?: Gauge;
}

const TOP_UP = 'top up';

export function lifelineName({ index }: Gauge): string {
  return `${TOP_UP} ${index}`;
}

export function stopToppingUp({ orders }: Trial): void {
  for (const name of orders.keys()) if (name.startsWith(TOP_UP)) orders.delete(name);
}

function topUp(gauge: Gauge, full: Value, way: number): Lifeline {
  const order: Order = (trial) => {
    if (!(way * (reading(trial.now, gauge) - numberIn(full)) > 0)) return;
    trial.do(setTo(gauge, full), say('top-up', { variable: gauge.name }));
  };
  return { name: lifelineName(gauge), order, gauge };
}

/** Keeps a falling sprite or clone from ever landing. */
export function keepAloft(serial: number): Lifeline {
  const order: Order = (trial) => {
    const look = lookAt(trial.now, serial);
    if (look && look.y < LOW) trial.do({ put: serial, at: [look.x, HIGH] }, say('lift', { sprite: look.sprite.name }));
  };
  return { name: `lift ${serial}`, order };
}

/** Lets a sprite finish one landing or catch, and keeps it from another once it is back near the top. */
export function keepAloftOnceBack(trial: Trial, serial: number, from: number): void {
  const { name, order } = keepAloft(serial);
  trial.orders.set(name, (each) => {
    if (each.moments.slice(from + 1).some((moment) => (lookAt(moment, serial)?.y ?? 0) > HIGH)) order(each);
  });
}

/** What was running out, or falling, as the end came. */
function suspects(game: Game, trial: Trial, from: number, end: number, party: readonly number[]): Lifeline[] {
  // One that is worked out from others would only be worked out again.
  const changes = changesIn(trial, trial.eventsBetween(from, end)).filter(
    (change) => !change.gauge.isList && isCounting(game, change),
  );
  const drifting = [...groupsOf(changes, ({ gauge }) => gauge)].flatMap(([gauge, all]) => {
    const way = Math.sign(all.at(-1)?.by ?? 0);
    const drift = all.slice(all.findLastIndex(({ by }) => Math.sign(by) !== way) + 1);
    const first = drift[0]?.event;
    return drift.length >= 2 && first?.kind === 'variable' ? { lifeline: topUp(gauge, first.before, way), way } : [];
  });
  const fallers = trial.moments
    .slice(Math.max(from, end - seconds(3)), end + 1)
    .flatMap(({ looks }) => looks.filter((look) => !look.isClone && look.y < LOW).map(({ serial }) => serial));
  return [
    ...distinct(fallers)
      .filter((serial) => !party.includes(serial))
      .map(keepAloft),
    ...drifting.toSorted((a, b) => a.way - b.way).map(({ lifeline }) => lifeline),
  ];
}

function withLifelines(trial: Trial, lifelines: readonly Lifeline[]): Trial {
  for (const { name, order } of lifelines) trial.orders.set(name, order);
  return trial;
}

/** Leaves a game alone, but no longer than until it has stopped. */
export function leaveAlone(trial: Trial, frames: number): Trial {
  const from = trial.frame;
  while (trial.frame < from + frames) {
    const before = trial.frame;
    trial.wait(Math.min(seconds(1), from + frames - before));
    if (stopAllIn(trial, before) !== undefined) break;
  }
  return trial;
}

/** What keeps the game going while the player is out of harm's way and does nothing. */
export const lifelinesOf = remembered((game): readonly Lifeline[] => {
  const start = begin(game);
  const idle = (lifelines: readonly Lifeline[]): { trial: Trial; end: number } => {
    const trial = leaveAlone(withLifelines(start.fork(), lifelines), LONGEST_IDLE);
    return { trial, end: endIn(trial, start.frame) ?? Infinity };
  };
  const found: Lifeline[] = [];
  let run = idle(found);
  while (run.end < Infinity && found.length < MOST_LIFELINES) {
    const { trial, end } = run;
    const untried = suspects(game, trial, start.frame, end, steeringOf(game)?.party ?? []).filter(
      ({ name }) => !found.some((had) => had.name === name),
    );
    const helps = (suspect: Lifeline): boolean => {
      const longer = idle([...found, suspect]);
      if (longer.end > end + seconds(0.3)) run = longer;
      return run === longer;
    };
    const lifeline = untried.slice(0, MOST_SUSPECTS).find(helps);
    if (!lifeline) break;
    found.push(lifeline);
  }
  return found;
});

/** A run at the beginning of play that will not end by itself, if that can be helped. `spared` is left to run out. */
export function sustained(game: Game, run = 0, spared?: Gauge): Trial {
  const lifelines = lifelinesOf(game).filter(({ gauge }) => !spared || gauge !== spared);
  return withLifelines(begin(game, run), lifelines);
}
