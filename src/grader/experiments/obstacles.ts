import { coloursMatch, paintStage, STAGE_HEIGHT, STAGE_WIDTH, toColour, touchesPoint } from '../../runtime/index.ts';
import { distance, distinct, length, minus } from '../observations/index.ts';
import { chosen, reads, specOf, valuesOf } from '../scripts/index.ts';
import type { Look, Point, Trial } from '../trial/index.ts';
import { liveBlocks } from './clues.ts';
import type { Game } from './game.ts';

/** Something on the stage that might be in the way: a sprite with its clones, or all of one colour. */
export interface Obstacle {
  readonly name: string;
  /** The sprites and clones that must be felt for it to work. */
  readonly serials: readonly number[];
  readonly covers: (point: Point) => boolean;
}

function coloursFelt(game: Game): string[] {
  const tests = liveBlocks(game).filter(({ block }) => reads(block, 'touch') && chosen(block)?.startsWith('#'));
  const last = tests.flatMap(({ block }) =>
    valuesOf(block)
      .filter((value) => !specOf(value))
      .slice(-1),
  );
  return distinct(last.flatMap(({ fields }) => Object.values(fields).map(({ value }) => String(value))));
}

/** The standing sprites that `mayBlock`, and the colours that the scripts feel for. */
export function obstaclesIn(game: Game, trial: Trial, mayBlock: (look: Look) => boolean): Obstacle[] {
  const looks = trial.now.looks.filter(mayBlock);
  const sprites = distinct(looks.map(({ sprite }) => sprite)).map((sprite): Obstacle => {
    const serials = looks.filter((look) => look.sprite === sprite).map(({ serial }) => serial);
    const actors = serials.flatMap((serial) => trial.actor(serial) ?? []);
    return {
      name: sprite.name,
      serials,
      covers: ({ x, y }) => actors.some((actor) => touchesPoint(actor, Math.round(x), Math.round(y))),
    };
  });
  const colours = coloursFelt(game);
  const data = colours.length > 0 ? paintStage(trial.runtime).data : new Uint8Array();
  const painted = colours.map((name): Obstacle => {
    const colour = toColour(name);
    const covers = ({ x, y }: Point): boolean => {
      const at = 4 * (Math.round(STAGE_HEIGHT / 2 - y) * STAGE_WIDTH + Math.round(STAGE_WIDTH / 2 + x));
      const [red = 255, green = 255, blue = 255] = at < 0 ? [] : data.subarray(at, at + 3);
      return coloursMatch({ ...colour, red, green, blue }, colour);
    };
    return { name, serials: looks.map(({ serial }) => serial), covers };
  });
  return [...sprites, ...painted];
}

const INSIDE = { x: 205, y: 135 };
const GRID = 12;
const RUN_UP = 14;

function isInside({ x, y }: Point): boolean {
  return Math.abs(x) <= INSIDE.x && Math.abs(y) <= INSIDE.y;
}

/** Places from which something of this radius, going this way, meets the obstacle squarely after a short run-up. */
export function runUps({ covers }: Obstacle, way: Point, radius: number): Point[] {
  const unit = { x: way.x / length(way), y: way.y / length(way) };
  const ahead = (from: Point, far: number, aside = 0): Point => ({
    x: from.x + far * unit.x - aside * unit.y,
    y: from.y + far * unit.y + aside * unit.x,
  });
  const around = [-1, -0.5, 0, 0.5, 1].flatMap((x) =>
    [-1, -0.5, 0, 0.5, 1].map((y) => ({ x: x * radius, y: y * radius })),
  );
  const places: Point[] = [];
  for (let x = -INSIDE.x; x <= INSIDE.x; x += GRID) {
    for (let y = -INSIDE.y; y <= INSIDE.y; y += GRID) {
      const hit = [RUN_UP, RUN_UP + 4, RUN_UP + 8]
        .map((far) => radius + far)
        .find((far) => [0, -6, 6].every((aside) => covers(ahead({ x, y }, far, aside))));
      if (
        hit === undefined ||
        !isInside(ahead({ x, y }, hit + 10)) ||
        places.some((place) => distance(place, { x, y }) < 50)
      )
        continue;
      if (!around.some((offset) => covers({ x: x + offset.x, y: y + offset.y }))) places.push({ x, y });
    }
  }
  return places;
}

/** How much of a path, given frame by frame, runs with its middle inside the obstacle. Jumps are not part of it. */
export function depthIn({ covers }: Obstacle, path: readonly Point[]): number {
  let depth = 0;
  path.forEach((to, index) => {
    const from = path[index - 1] ?? to;
    const move = minus(to, from);
    const far = distance(to, from);
    for (let along = 0; along < far && far < 40; along++) {
      if (covers({ x: from.x + (move.x * along) / far, y: from.y + (move.y * along) / far })) depth++;
    }
  });
  return depth;
}
