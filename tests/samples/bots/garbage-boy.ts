import { Alley, BOY, cellOf } from './alley.ts';
import { clicker } from './clicker.ts';
import { all, distance, type Bot, type Point, type Seen, type View } from './view.ts';

/** The bot changes keys at most once in so many frames, and plans so many changes ahead. */
const STRIDE = 3;
const STRIDES_AHEAD = 8;
const PLANS_KEPT = 30;
const SPEED = 4;
const RAT: Point = { x: 12, y: 12 };
const WAYS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));
const alleys = [1, 2, 3].map((level) => new Alley(level));

/** How much room a rat will leave Garbage Boy at a place, so many strides from now. */
type Threat = (place: Point, strides: number) => number;

interface Plan {
  first?: Point;
  end: Point;
  cost: number;
}

export const alleyOf = (view: View): Alley => alleys[Number(view.variables.level) - 1]!;
export const boyIn = (view: View): Seen => all(view, 'Garbage Boy')[0]!;

function stride(alley: Alley, { x, y }: Point, way: Point): Point {
  for (let frame = 0; frame < STRIDE; frame++) {
    if (alley.canStandAt({ x, y: y + SPEED * way.y })) y += SPEED * way.y;
    if (alley.canStandAt({ x: x + SPEED * way.x, y })) x += SPEED * way.x;
  }
  return { x, y };
}

function roomBetween(boy: Point, rat: Point, reach: Point): number {
  return Math.max(Math.abs(boy.x - rat.x) - reach.x - BOY.x, Math.abs(boy.y - rat.y) - reach.y - BOY.y);
}

/** A rat is expected to run on as it ran in the last stride, and to turn back at a wall. */
function ratThreat(alley: Alley, now: Point, before: Point): Threat {
  const pace = distance(now, before);
  const isRunning = pace > 0 && pace < SPEED * STRIDE;
  let step = isRunning ? { x: now.x - before.x, y: now.y - before.y } : { x: 0, y: 0 };
  const noseToTail = (along: number) => (isRunning ? 9 + (12 * Math.abs(along)) / pace : 20);
  const reach = { x: noseToTail(step.x), y: noseToTail(step.y) };
  let at = now;
  const path = Array.from({ length: STRIDES_AHEAD }, () => {
    if (alley.fits({ x: at.x + step.x, y: at.y + step.y }, RAT)) at = { x: at.x + step.x, y: at.y + step.y };
    else step = { x: -step.x, y: -step.y };
    return at;
  });
  return (place, strides) => roomBetween(place, path[strides]!, reach);
}

function bigBenThreat(ben: Point): Threat {
  return (place, strides) => roomBetween(place, ben, { x: 26, y: 14 }) - 1.5 * STRIDE * (strides + 1);
}

/** A beam search for the way that makes most headway and comes least close to a rat. */
function bestWay(alley: Alley, from: Point, walkFrom: (place: Point) => number, threats: Threat[]): Point {
  let plans: Plan[] = [{ end: from, cost: 0 }];
  for (let strides = 0; strides < STRIDES_AHEAD; strides++) {
    const byEnd = new Map<number, Plan>();
    for (const plan of plans) {
      for (const way of WAYS) {
        const end = stride(alley, plan.end, way);
        let cost = plan.cost + Math.min(walkFrom(end), 1000);
        for (const threat of threats) cost += (20 * Math.max(0, 8 - threat(end, strides)) ** 2) / (strides + 1);
        const rival = byEnd.get(cellOf(end));
        if (!rival || cost < rival.cost) byEnd.set(cellOf(end), { first: plan.first ?? way, end, cost });
      }
    }
    plans = [...byEnd.values()].toSorted((a, b) => a.cost - b.cost).slice(0, PLANS_KEPT);
  }
  return plans[0]!.first!;
}

/** Walks round the walls to the nearest goal. If `wary`, it keeps clear of the rats on the way. */
export function walker(goalsIn: (view: View) => Point[], wary = true): Bot {
  let before: Seen[] = [];
  let keys: string[] = [];
  let nextPlanAt = 0;
  let map: { of: string; walkFrom: (from: Point) => number } | undefined;
  return (view) => {
    if (!boyIn(view) || all(view, 'Message').length > 0) return {};
    if (view.frame < nextPlanAt) return { keys };
    nextPlanAt = view.frame + STRIDE;
    const [alley, goals, rats] = [alleyOf(view), goalsIn(view), all(view, 'Rat')];
    const of = JSON.stringify([view.variables.level, goals]);
    if (map?.of !== of) map = { of, walkFrom: alley.walksTo(goals) };
    const threats = [
      ...rats.map((rat, index) => ratThreat(alley, rat, before[index] ?? rat)),
      ...all(view, 'Big Ben').map(bigBenThreat),
    ];
    before = rats;
    const { x, y } = bestWay(alley, boyIn(view), map.walkFrom, wary ? threats : []);
    keys = [['a', '', 'd'][x + 1]!, ['s', '', 'w'][y + 1]!].filter(Boolean);
    return { keys };
  };
}

/** Picks up all the litter and goes home, and spends nothing. */
export function cleaner(): Bot {
  return walker((view) => all(view, all(view, 'Litter').length > 0 ? 'Litter' : 'Home'));
}

/** Plays from the title screen on, and spends a bottle when Big Ben comes close. */
export function player(): Bot {
  const [clean, start, freeze] = [cleaner(), clicker('Button'), clicker('Bottle')];
  return (view) => {
    if (!boyIn(view)) return start(view);
    const isHunted = all(view, 'Big Ben').some((ben) => ben.costume !== 'frozen' && distance(ben, boyIn(view)) < 60);
    return { ...clean(view), ...(isHunted ? freeze(view) : {}) };
  };
}
