import {
  AMBER,
  BLUE,
  BROWN,
  CREAM,
  darker,
  GREY,
  INK,
  lighter,
  NAVY,
  ORANGE,
  RED,
  SILVER,
  SLATE,
  TAN,
  WHITE,
  WOOD,
  YELLOW,
} from '../drawing/colours.ts';
import { backdrop, bush, cloud, paving, pebble, scatter } from '../drawing/scenery.ts';
import {
  at,
  box,
  circle,
  faded,
  line,
  oval,
  pair,
  path,
  placed,
  repeat,
  softPath,
  star,
  turned,
  type Shape,
} from '../drawing/shapes.ts';

function floorboards(top: number, colour: string): Shape {
  return [
    box(0, top, 480, 360 - top, darker(colour, 0.25)),
    paving(top, Math.ceil((360 - top) / 20), [120, 20], colour),
  ];
}

function windowAt(x: number, y: number): string {
  return at(
    x,
    y,
    box(-56, -46, 112, 92, WHITE, 6),
    box(-50, -40, 100, 80, '#9fdcff', 3),
    cloud(-18, -16, 0.45),
    path('M-50 40V24Q-10 8 50 26V40Z', '#a2db78'),
    line('M0 -40V40M-50 2H50', WHITE, 4),
    box(-62, 42, 124, 7, CREAM, 3),
  );
}

function dungeon(): string {
  const torch = [
    faded(0.1, circle(0, -12, 44, AMBER)),
    faded(0.16, circle(0, -12, 26, AMBER)),
    path('M-5 -4H5L2 20H-2Z', BROWN),
    path('M0 -3C-13 -4 -8 -18 0 -29C8 -18 13 -4 0 -3Z', ORANGE),
    path('M0 -4C-7 -5 -4 -12 0 -18C4 -12 7 -5 0 -4Z', YELLOW),
    box(-7, -5, 14, 4, INK, 2),
  ];
  const gate = [
    path('M-40 0V-42A40 40 0 0 1 40 -42V0Z', '#7d7899'),
    path('M-30 0V-42A30 30 0 0 1 30 -42V0Z', '#1c1733'),
    line('M-18 -1V-64M-6 -1V-70M6 -1V-70M18 -1V-64M-28 -44H28M-28 -18H28', SLATE, 3),
  ];
  return backdrop(
    ['#2b2547', '#4d4868', '#4d4868'],
    [paving(0, 5, [40, 20], '#4f4873'), paving(100, 7, [60, 38], '#6f6b8c')],
    faded(0.3, box(0, 100, 480, 12, INK)),
    [at(240, 100, gate), at(110, 54, torch), at(370, 54, torch)],
    line('M70 190l12 8l-3 10l10 6M380 270l-10 8l4 10M300 140l8 10l10 -2', '#4d4868', 1.8),
    scatter(8, 6, [130, 346], pebble('#5b5778')),
    faded(0.5, line('M0 40L0 0L44 0M0 0L34 32M0 30Q12 22 22 21Q24 10 32 0M0 16Q6 12 12 11Q13 5 17 0', SILVER, 0.9)),
  );
}

function cave(): string {
  const ROCK = '#2c2450';
  const crystals = (colour: string): Shape => [
    faded(0.13, circle(0, -18, 42, colour)),
    [-32, 30, 0].map((angle) =>
      turned(
        angle,
        placed(
          0,
          0,
          angle === 0 ? 1 : 0.7,
          path('M-7 0L-9 -34L0 -48L9 -34L7 0Z', colour),
          path('M0 0V-48L9 -34L7 0Z', darker(colour, 0.2)),
        ),
      ),
    ),
  ];
  return backdrop(
    ['#3d3470', '#4a4f94', '#3d3470'],
    softPath(
      'M0 0H480V300L440 270L420 150L396 90L372 150L340 70L290 60L270 120L246 56L170 66L146 140L120 80L76 130L50 280L0 300Z',
      '#393066',
      4,
    ),
    softPath(
      'M0 0H480V130L456 50L430 96L404 34L330 26L312 72L292 24L200 30L184 58L166 28L96 36L74 104L50 44L22 150L0 90Z',
      ROCK,
      3,
    ),
    path('M0 360V280Q120 262 240 284T480 274V360Z', '#574d8c'),
    [oval(250, 316, 86, 15, '#4fb8d9'), line('M200 313H240M262 320H296', '#a5e6f5', 2)],
    [
      at(80, 300, crystals('#6fe3f0')),
      placed(404, 304, 1.2, crystals('#ff8fd8')),
      placed(344, 288, 0.55, crystals('#ffd96c')),
    ],
    softPath('M0 360V300L18 250L40 334L130 346L330 350L440 338L464 270L480 310V360Z', ROCK, 3),
  );
}

function kitchen(): string {
  const jar = (x: number, height: number, colour: string): Shape => [
    box(x, 110 - height, 22, height, colour, 5),
    box(x + 2, 105 - height, 18, 6, WOOD, 2),
    box(x + 4, 96, 14, 8, CREAM, 2),
  ];
  const cupboard = (index: number): string =>
    at(
      index * 80,
      272,
      box(5, 0, 70, 80, '#7cc9c0', 5),
      box(13, 8, 54, 64, '#6bbab1', 3),
      circle(index % 2 === 0 ? 62 : 18, 22, 3.4, CREAM),
    );
  const pan = (x: number, radius: number, colour: string): Shape => [
    line(`M${x} 70v30`, SLATE, 5),
    circle(x, 100 + radius, radius, colour),
    circle(x, 100 + radius, radius - 4, darker(colour, 0.15)),
  ];
  return backdrop(
    ['#fff3d6', '#ffe9bd'],
    [box(0, 176, 480, 80, '#cfe6e6'), paving(176, 4, [40, 20], '#f7ffff')],
    windowAt(240, 96),
    [jar(34, 34, '#ff8f7a'), jar(64, 26, '#ffc95c'), jar(94, 40, '#a2db78'), box(22, 110, 110, 7, TAN, 3)],
    [line('M346 70H456', TAN, 5), pan(370, 19, GREY), pan(424, 24, '#f08a6c')],
    [
      box(0, 262, 480, 98, '#5aa8a0'),
      repeat(6, cupboard),
      box(0, 250, 480, 15, TAN),
      box(0, 250, 480, 4, lighter(TAN, 0.3)),
    ],
    [bush(440, 216, 0.55, '#5cb84a'), path('M424 224H456L451 250H429Z', '#e0795a')],
  );
}

function classroom(): string {
  const flags = repeat(12, (index) =>
    path(`M${index * 40 + 5} 14h30l-15 24Z`, ['#ff8f7a', '#ffc95c', '#7cc9c0', '#a99be0'][index % 4] ?? WHITE),
  );
  const books = repeat(6, (index) =>
    box(392 + index * 11, 184 + (index % 3) * 4, 10, 32 - (index % 3) * 4, [RED, AMBER, BLUE][index % 3] ?? WHITE, 1.5),
  );
  const doodles = line('M176 150l22 -40l22 40ZM246 112h34v34h-34ZM306 148q8 -50 18 -18t18 -18', '#e6f7ee', 2.2);
  return backdrop(
    ['#e3f0ff', '#cfe3fa'],
    [
      line('M0 14H480', GREY, 1.4),
      flags,
      box(0, 220, 480, 52, '#b0cdf0'),
      box(0, 264, 480, 8, WHITE),
      floorboards(272, '#ebbd85'),
    ],
    [
      box(146, 72, 228, 124, TAN, 7),
      box(153, 79, 214, 110, '#3f7a68', 3),
      faded(0.7, doodles),
      box(320, 184, 18, 5, WHITE, 2),
    ],
    placed(72, 134, 0.9, windowAt(0, 0)),
    [circle(424, 98, 24, NAVY), circle(424, 98, 20, WHITE), line('M424 84V98L434 103', INK, 2.4)],
    [
      books,
      box(384, 216, 84, 64, WOOD, 4),
      [223, 250].map((y) => [box(390, y, 72, 23, TAN, 3), circle(426, y + 11, 3, CREAM)]),
    ],
  );
}

function theatre(): string {
  const curtain = [
    path('M240 0H140Q150 150 206 196Q190 250 186 300H240Z', '#d12d52'),
    line('M166 20Q176 140 218 192M196 20Q200 130 226 190M220 206Q208 250 208 294', '#a81f45', 4),
    line('M206 197L240 202', AMBER, 7),
  ];
  return backdrop(
    ['#241d4f', '#4d3b80'],
    scatter(3, 16, [60, 240], (size) => faded(0.5, path(star(5, 6 * size, 2.6 * size), '#ffe9a0'))),
    floorboards(280, '#d99c62'),
    at(
      240,
      0,
      pair(faded(0.12, path('M110 0H130L96 316H-96Z', CREAM))),
      faded(0.35, oval(0, 316, 100, 22, CREAM)),
      pair(curtain),
    ),
    repeat(6, (index) => oval(index * 80 + 40, 8, 50, 36, AMBER)),
    repeat(6, (index) => oval(index * 80 + 40, 4, 50, 36, '#b8244b')),
  );
}

export const recipes = { Dungeon: dungeon, Cave: cave, Kitchen: kitchen, Classroom: classroom, Theatre: theatre };
