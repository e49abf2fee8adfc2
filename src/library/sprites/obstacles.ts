import {
  AMBER,
  BROWN,
  darker,
  GLASS,
  GREY,
  INK,
  lighter,
  LIME,
  ORANGE,
  PHOSPHOR,
  RED,
  SILVER,
  SLATE,
  TAN,
  WHITE,
  WOOD,
  YELLOW,
} from '../drawing/colours.ts';
import { frames, variants } from '../drawing/costumes.ts';
import {
  around,
  at,
  box,
  circle,
  clipped,
  costume,
  line,
  oval,
  path,
  repeat,
  softPath,
  star,
  svg,
  type Shape,
} from '../drawing/shapes.ts';
import type { Drawings } from '../item.ts';

const WALL_SIZES = { wide: [120, 30], tall: [30, 120], block: [60, 60] } as const;

function wall(mortar: string, brick: (x: number, y: number, turn: number) => Shape): Drawings {
  return variants<readonly [number, number]>(WALL_SIZES, ([width, height]) => {
    const bricks = repeat(height / 15, (row) =>
      repeat(width / 30 + 1, (column) => brick(column * 30 - (row % 2) * 15, row * 15, (row * 2 + column) % 3)),
    );
    const outline = box(0, 0, width, height, mortar, 3);
    return svg(width, height, outline, clipped('wall', outline, bricks));
  });
}

function masonry(colour: string): Drawings {
  return wall(darker(colour, 0.45), (x, y, turn) => [
    box(x + 1, y + 1, 28, 13, darker(colour, turn * 0.08), 2),
    line(`M${x + 4} ${y + 3.5}h12`, lighter(colour, 0.25), 1.4),
  ]);
}

function barrel(colour: string, mark: Shape): string {
  return costume(
    40,
    50,
    box(-17, -20, 34, 43, colour, 5),
    box(8, -18, 9, 40, darker(colour, 0.15), 4),
    line('M-17 -9Q0 -4 17 -9M-17 14Q0 19 17 14', darker(colour, 0.4), 2.6),
    oval(0, -19, 17, 5, darker(colour, 0.4)),
    oval(0, -19, 14, 3.4, lighter(colour, 0.25)),
    mark,
  );
}

function platform(top: string, earth: string): string {
  return costume(
    124,
    36,
    path('M-58 -8H58Q58 16 40 16H-40Q-58 16 -58 -8Z', earth),
    [-40, -14, 12, 38].map((x, index) => oval(x, 6 + (index % 2) * 4, 5, 2.6, darker(earth))),
    box(-60, -16, 120, 11, top, 5.5),
    repeat(8, (index) => circle(-49 + index * 14, -7, 6.5, top)),
    line('M-52 -13H-10', lighter(top), 2),
  );
}

export const recipes = {
  'Brick Wall': () => masonry('#d9684a'),
  'Stone Wall': () => masonry(GREY),
  'Terminal Wall': () =>
    wall(darker(PHOSPHOR, 0.25), (x, y) => [
      box(x + 1, y + 1, 28, 13, GLASS, 1),
      line(`M${x + 8} ${y + 11}l4 -7m3 7l4 -7`, darker(PHOSPHOR, 0.5), 1.2),
    ]),
  Crate: () => ({
    crate: costume(
      46,
      46,
      box(-22, -22, 44, 44, TAN, 3),
      box(-16, -16, 32, 32, darker(TAN, 0.3)),
      line('M-8 -15V15M0 -15V15M8 -15V15', darker(TAN, 0.45), 1),
      line('M-16 16L16 -16', lighter(TAN, 0.12), 6),
      around(4, circle(19, 19, 1.3, BROWN)),
    ),
  }),
  Barrel: () => ({
    wooden: barrel(WOOD, line('M-7 -4V13M3 -4V14', darker(WOOD), 1)),
    toxic: barrel(LIME, at(0, 5, circle(0, 0, 7.5, YELLOW), around(3, path('M0 0L-3.2 -5.6Q0 -7.3 3.2 -5.6Z', INK)))),
  }),
  'Traffic Cone': () => ({
    cone: costume(
      38,
      42,
      softPath('M-12 15L-2.5 -18H2.5L12 15Z', ORANGE),
      path('M-6.5 -9H6.5L8.2 -3H-8.2ZM-10 3H10L11.7 9H-11.7Z', WHITE),
      box(-18, 14, 36, 6, darker(ORANGE), 2.5),
    ),
  }),
  Platform: () => ({ grass: platform(LIME, WOOD), snow: platform(WHITE, SLATE), sand: platform(YELLOW, TAN) }),
  'Goal Flag': () =>
    frames('wave', 2, (frame) =>
      costume(
        48,
        64,
        path(`M-14 -25q9 ${frame * 12 - 6} 18 0t18 0v22q-9 ${6 - frame * 12} -18 0t-18 0Z`, RED),
        at(4, -14, path(star(5, 6, 2.7), WHITE)),
        line('M-15 -26V27', SILVER, 3.4),
        circle(-15, -28, 3.4, AMBER),
        oval(-15, 28, 8, 3.4, SLATE),
      ),
    ),
};
