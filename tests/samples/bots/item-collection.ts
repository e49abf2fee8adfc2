import { all, ARROWS, distance, keysTowards, nearest, pastTitle, type Bot, type Point, type View } from './view.ts';

/** The bots plan on a grid of squares this wide. */
const SQUARE = 12;
const NO_WAY = 99;
const AROUND = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((up) => ({ x: across * SQUARE, y: up * SQUARE })));

const squareOf = ({ x, y }: Point) => Math.round(x / SQUARE) * 100 + Math.round(y / SQUARE);
const plus = (a: Point, b: Point) => ({ x: a.x + b.x, y: a.y + b.y });
const isOnGrass = ({ x, y }: Point) => Math.abs(x) <= 228 && Math.abs(y) <= 150;

/** How far a point reaches into the room that mines and bees should be given. */
function risk(point: Point, dangers: View['seen']): number {
  const reach = (danger: View['seen'][number]) => (danger.name === 'Bee' ? 54 : 38) - distance(point, danger);
  return dangers.reduce((sum, danger) => sum + Math.max(0, reach(danger)), 0);
}

/** The number of safe steps to the nearest goal, from each square up to those around the player. */
function stepsTo(goals: Point[], player: Point, dangers: View['seen']): Map<number, number> {
  const steps = new Map(goals.map((goal) => [squareOf(goal), 0]));
  const queue = goals.map(({ x, y }) => ({ x: Math.round(x / SQUARE) * SQUARE, y: Math.round(y / SQUARE) * SQUARE }));
  for (const from of queue) {
    const here = steps.get(squareOf(from))!;
    if (here > (steps.get(squareOf(player)) ?? Infinity)) break;
    for (const step of AROUND) {
      const to = plus(from, step);
      if (steps.has(squareOf(to)) || !isOnGrass(to)) continue;
      const isSafe = risk(to, dangers) === 0;
      steps.set(squareOf(to), isSafe ? here + 1 : NO_WAY);
      if (isSafe) queue.push(to);
    }
  }
  return steps;
}

/** Walks round the dangers to the sprites of some name, or only keeps out of harm's way if there are none. */
export function fetching(name: string): Bot {
  return pastTitle((view) => {
    const [player] = all(view, 'Player');
    if (!player) return {};
    const dangers = all(view, 'Mine', 'Bee');
    const goals = all(view, name);
    const steps = stepsTo(goals, player, dangers);
    const goal = nearest(player, goals) ?? { x: 0, y: 0 };
    const cost = (to: Point) =>
      risk(to, dangers) * 100 + (steps.get(squareOf(to)) ?? NO_WAY) + distance(to, goal) / 100;
    const choices = AROUND.map((step) => plus(player, step)).filter(isOnGrass);
    const [best = goal] = choices.toSorted((a, b) => cost(a) - cost(b));
    return { keys: keysTowards(player, best, ARROWS) };
  });
}

export const collector = fetching('Gem');
export const dawdler = fetching('nothing');

/** Walks straight at the nearest danger of some name. */
export function charging(name: 'Mine' | 'Bee'): Bot {
  return pastTitle((view) => {
    const [player] = all(view, 'Player');
    const danger = player && nearest(player, all(view, name));
    return danger ? { keys: keysTowards(player, danger, ARROWS) } : {};
  });
}
