import { chance } from '../chance.ts';
import { darker, lighter, WHITE, WOOD, YELLOW } from './colours.ts';
import {
  around,
  at,
  box,
  circle,
  faded,
  gradient,
  line,
  oval,
  path,
  placed,
  repeat,
  softPath,
  star,
  svg,
  type Shape,
} from './shapes.ts';

/** A stage-sized picture over a wash of colours from top to bottom. (0, 0) is its top left corner. */
export function backdrop(wash: readonly [string, string, ...string[]], ...shapes: Shape[]): string {
  return svg(480, 360, gradient('wash', ...wash), box(0, 0, 480, 360, 'url(#wash)'), shapes);
}

/** Things strewn across the stage between two heights, one to each column so that they do not bunch. */
export function scatter(
  seed: number,
  count: number,
  [top, bottom]: readonly [number, number],
  draw: (size: number, index: number) => Shape,
): Shape {
  const random = chance(seed);
  return repeat(count, (index) => {
    const x = Math.round(((index + random()) * 480) / count);
    // Steps of the golden ratio keep neighbours at different heights.
    const y = Math.round(top + ((index * 0.618 + random() * 0.3) % 1) * (bottom - top));
    return at(x, y, draw(0.6 + random() * 0.6, index));
  });
}

/** Rolling ground through heights spaced evenly from the left edge to the right. */
export function hills(colour: string, first: number, ...heights: number[]): string {
  const gap = 480 / heights.length;
  const curves = heights.map((y, index) => {
    const middle = (index + 0.5) * gap;
    return `C${middle} ${heights[index - 1] ?? first} ${middle} ${y} ${(index + 1) * gap} ${y}`;
  });
  return path(`M0 360V${first}${curves.join('')}V360Z`, colour);
}

export function cloud(x: number, y: number, scale: number, colour = WHITE): string {
  return placed(
    x,
    y,
    scale,
    box(-42, -8, 84, 22, colour, 11),
    circle(-14, -8, 17, colour),
    circle(12, -12, 21, colour),
  );
}

/** A sun or a moon, with rings of light. */
export function orb(x: number, y: number, radius: number, colour: string): Shape {
  return [
    faded(0.12, circle(x, y, radius * 1.9, colour)),
    faded(0.2, circle(x, y, radius * 1.4, colour)),
    circle(x, y, radius, colour),
  ];
}

export function stars(count: number, bottom: number): Shape {
  return scatter(3, count, [4, bottom], (size, index) =>
    index % 7 === 0
      ? path(star(4, 5 * size, 1.3 * size), '#fff3b0')
      : faded(size * 0.7, circle(0, 0, size * 1.2, WHITE)),
  );
}

export function bush(x: number, y: number, scale: number, colour: string): string {
  const clumps = [
    circle(-19, 0, 16, colour),
    circle(19, 1, 15, colour),
    circle(0, -9, 21, colour),
    circle(0, 3, 15, colour),
  ];
  return placed(x, y, scale, clumps, line('M-11 -16Q-6 -24 3 -23', lighter(colour, 0.2), 3.5));
}

/** Stands on (x, y). */
export function tree(x: number, y: number, scale: number, leaves: string, fruit?: string): string {
  const spots = [
    [-24, -62],
    [-6, -86],
    [19, -76],
    [27, -54],
    [0, -60],
    [-15, -46],
  ] as const;
  return placed(
    x,
    y,
    scale,
    faded(0.12, oval(0, 0, 30, 5, '#000000')),
    path('M-9 0Q-4 -20 -6 -44H6Q4 -20 9 0Z', WOOD),
    bush(2, -52, 1.3, darker(leaves, 0.15)),
    bush(0, -65, 1.15, leaves),
    fruit ? spots.map(([left, top]) => circle(left, top, 3.4, fruit)) : '',
  );
}

/** Stands on (x, y). */
export function pine(x: number, y: number, scale: number, colour: string, snow = false): string {
  const tier = (index: number): Shape =>
    placed(
      0,
      -12 - index * 20,
      1 - index * 0.2,
      softPath('M-25 0L0 -36L25 0Z', lighter(colour, index * 0.07), 2),
      snow ? softPath('M-15 -15L0 -37L15 -15L7 -18L0 -13L-7 -18Z', WHITE, 1.6) : '',
    );
  return placed(x, y, scale, box(-4, -14, 8, 14, darker(WOOD, 0.3), 2), repeat(3, tier));
}

export function mountain(x: number, y: number, scale: number, rock: string): string {
  return placed(
    x,
    y,
    scale,
    path('M-110 0L0 -130L110 0Z', rock),
    path('M0 -130L110 0H24L10 -50L18 -76Z', darker(rock, 0.12)),
    softPath('M0 -130L33 -91L18 -96L8 -82L-6 -97L-19 -86L-31 -93Z', WHITE, 1),
  );
}

export function tuft(colour: string): (size: number) => Shape {
  return (size) => placed(0, 0, size, line('M-3 0L-6 -6M0 0V-9M3 0L6 -6', colour, 1.8));
}

export function daisy(size: number): Shape {
  return placed(0, 0, size, around(5, circle(0, -3, 2.1, WHITE)), circle(0, 0, 1.8, YELLOW));
}

export function pebble(colour: string): (size: number) => Shape {
  return (size) => placed(0, 0, size, oval(0, 0, 6, 3.4, colour), oval(8, 3, 3, 1.8, colour));
}

/** Courses of bricks or flagstones in slightly different shades, to lay over a colour for the mortar. */
export function paving(top: number, rows: number, [width, height]: readonly [number, number], colour: string): Shape {
  const random = chance(rows);
  return repeat(rows, (row) =>
    repeat(Math.ceil(480 / width) + (row % 2), (column) =>
      box(
        (column - (row % 2) / 2) * width + 1,
        top + row * height + 1,
        width - 2,
        height - 2,
        darker(colour, random() * 0.14),
        3,
      ),
    ),
  );
}

/** A row of buildings that stand on `ground`. */
export function skyline(seed: number, ground: number, tallest: number, walls: string, windows?: string): Shape {
  const random = chance(seed);
  return repeat(10, (index) => {
    const height = Math.round(tallest * (0.5 + random() / 2));
    const lit = repeat(
      Math.floor(height / 18) * 3,
      (pane) => `M${8 + (pane % 3) * 12} ${9 + Math.floor(pane / 3) * 16}h7v8h-7Z`,
    ).filter(() => random() < 0.55);
    return at(
      index * 50 - 4 - (seed % 3) * 7,
      ground - height,
      box(0, 0, 48, height, walls),
      box(8 + (index % 3) * 7, -6, 16, 7, walls),
      windows ? path(lit.join(''), windows) : '',
    );
  });
}
