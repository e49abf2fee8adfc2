import {
  BLUE,
  CREAM,
  darker,
  GREEN,
  GREY,
  INK,
  lighter,
  RED,
  SILVER,
  SLATE,
  TAN,
  WHITE,
  WOOD,
  YELLOW,
} from '../drawing/colours.ts';
import { variants } from '../drawing/costumes.ts';
import {
  around,
  at,
  box,
  circle,
  clipped,
  costume,
  line,
  oval,
  pair,
  path,
  repeat,
  turned,
  type Shape,
} from '../drawing/shapes.ts';

function bowl(colour: string): string {
  const body = path('M-47 -14C-46 8 -30 19 0 19S46 8 47 -14Z', colour);
  const pattern = [
    path('M30 -14Q30 14 -10 20H50V-14Z', darker(colour, 0.14)),
    line('M-48 -5Q0 11 48 -5', CREAM, 2.4),
    repeat(7, (index) => circle((index - 3) * 10.5, 10 - (index - 3) ** 2 * 0.42, 2, CREAM)),
  ];
  return costume(
    98,
    48,
    box(-19, 15, 38, 8, darker(colour, 0.3), 3.5),
    body,
    clipped('bowl', body, pattern),
    oval(0, -14, 48, 9, lighter(colour, 0.55)),
    oval(0, -13.5, 43, 6.2, darker(colour, 0.35)),
  );
}

function basket(): string {
  const weave = repeat(4, (row) =>
    repeat(7, (column) =>
      box(-52 + column * 15 + (row % 2) * 7.5, -7 + row * 8, 13, 6.4, row % 2 === 0 ? TAN : lighter(TAN, 0.2), 3),
    ),
  );
  const outline = path('M-43 -12L-35 18Q-34 24 -28 24H28Q34 24 35 18L43 -12Z', darker(TAN, 0.3));
  return costume(
    96,
    52,
    pair(line('M26 -14Q30 -29 40 -14', WOOD, 3.6)),
    outline,
    clipped('basket', outline, weave),
    box(-46, -16, 92, 9, WOOD, 4.5),
    repeat(10, (index) => line(`M${index * 8.6 - 40} -9l3 -5`, lighter(WOOD), 1.4)),
  );
}

function bin(colour: string, open: boolean, front: Shape): string {
  const lid = [
    line('M-6 -4V-9H6V-4', darker(colour, 0.35), 2.6),
    path('M-21 0Q0 -11 21 0Z', lighter(colour, 0.2)),
    box(-24, -1, 48, 5, darker(colour, 0.2), 2.5),
  ];
  return costume(
    60,
    76,
    path('M-20 -12H20L17 32Q17 36 12 36H-12Q-17 36 -17 32Z', colour),
    path('M12 -12H20L17 32Q17 36 12 36H9Z', darker(colour, 0.15)),
    front,
    open
      ? [oval(0, -12, 21, 4.5, lighter(colour)), oval(0, -12, 18, 3, INK), at(3, -24, turned(18, lid))]
      : at(0, -14, lid),
  );
}

const ridges = line('M-10 -2L-9 28M0 -2V28M10 -2L9 28', darker(SILVER, 0.3), 2.4);
const chasingArrows = at(0, 12, around(3, line('M-6 -4L-2 -9H1L4 -5', WHITE, 2.4), path('M1 -3.5L8 -1L8 -8Z', WHITE)));

export const recipes = {
  Bowl: () => variants({ blue: BLUE, red: RED, green: GREEN, wooden: WOOD }, bowl),
  Basket: () => ({ basket: basket() }),
  Bucket: () =>
    variants({ tin: GREY, red: RED, yellow: YELLOW }, (colour) =>
      costume(
        68,
        58,
        path('M-29 -19L-22 22Q0 32 22 22L29 -19Z', colour),
        path('M17 -19L12 26Q18 24 22 22L29 -19Z', darker(colour, 0.15)),
        oval(0, -19, 31, 8, lighter(colour)),
        oval(0, -19, 27, 5.4, darker(colour, 0.45)),
        line('M-29 -11Q0 24 29 -11', SLATE, 2.4),
        pair(circle(29, -11, 3, SLATE)),
      ),
    ),
  'Trash Can': () => ({ closed: bin(SILVER, false, ridges), open: bin(SILVER, true, ridges) }),
  'Recycling Bin': () => ({ closed: bin(GREEN, false, chasingArrows), open: bin(GREEN, true, chasingArrows) }),
};
