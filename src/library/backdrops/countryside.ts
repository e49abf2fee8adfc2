import {
  BROWN,
  CREAM,
  darker,
  GREY,
  LIME,
  NIGHT,
  PURPLE,
  RED,
  SILVER,
  SLATE,
  WHITE,
  WOOD,
} from '../drawing/colours.ts';
import {
  backdrop,
  bush,
  cloud,
  daisy,
  hills,
  mountain,
  orb,
  pebble,
  pine,
  scatter,
  tree,
  tuft,
} from '../drawing/scenery.ts';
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
  type Shape,
} from '../drawing/shapes.ts';

const DAY = ['#7fd0ff', '#d9f3ff', '#f2fbff'] as const;

function fence(y: number): Shape {
  return [
    line(`M0 ${y - 17}H480M0 ${y - 7}H480`, darker(CREAM, 0.08), 3),
    repeat(20, (index) => softPath(`M${index * 24 + 9} ${y}v-22l3 -4l3 4v22Z`, CREAM, 0.6)),
  ];
}

function orchard(): string {
  return backdrop(
    DAY,
    orb(400, 62, 26, '#ffe680'),
    [cloud(90, 66, 0.9), cloud(270, 112, 0.6), cloud(440, 140, 0.5)],
    hills('#bfe6a8', 215, 190, 226, 200),
    [150, 200, 255, 305, 350].map((x, index) => tree(x, 236 + (index % 2) * 6, 0.4, '#8fd07a', '#ff9a8a')),
    hills('#a2db78', 250, 240, 252, 236),
    fence(290),
    hills('#86cb5a', 288, 284, 290),
    [tree(38, 302, 1.6, '#5cb84a', '#ff6a5c'), tree(446, 304, 1.5, '#5cb84a', '#ffb84d')],
    hills('#78c04e', 330, 322, 336, 324),
    scatter(1, 14, [306, 356], tuft('#5ea83c')),
    scatter(8, 9, [312, 352], daisy),
  );
}

function meadow(): string {
  const TRAIL = 'M-10 250C90 290 130 190 240 190S380 110 490 130';
  const hedge = (y: number): Shape =>
    repeat(11, (index) => bush(index * 48, y + (index % 2) * 5, 0.85, index % 2 === 0 ? '#5cb84a' : '#4fa844'));
  return backdrop(
    ['#a6de74', '#92d466'],
    scatter(5, 9, [30, 330], (size) => faded(0.35, oval(0, 0, 50 * size, 24 * size, '#b9e98a'))),
    [line(TRAIL, '#c5de8a', 46), line(TRAIL, '#ead9a2', 36)],
    [at(70, 260, pebble('#d9c489')(0.8)), at(235, 192, pebble('#d9c489')(1)), at(410, 130, pebble('#d9c489')(0.8))],
    [scatter(2, 13, [36, 100], tuft('#76bd4e')), scatter(6, 13, [294, 340], tuft('#76bd4e'))],
    [
      [60, 150],
      [130, 120],
      [180, 140],
      [30, 190],
      [320, 240],
      [390, 200],
      [440, 250],
      [230, 262],
    ].map(([x = 0, y = 0]) => at(x, y, tuft('#76bd4e')(1), at(16, 8, daisy(0.8)))),
    [scatter(12, 6, [40, 96], daisy), scatter(13, 6, [296, 334], daisy)],
    [hedge(-2), hedge(368)],
  );
}

function farm(): string {
  const barn = [
    path('M-52 0V-58L-34 -88L0 -104L34 -88L52 -58V0Z', '#e5533d'),
    line('M-57 -54L-36 -90L0 -107L36 -90L57 -54', BROWN, 7),
    box(-22, -46, 44, 46, '#b93c2e'),
    line('M-22 -1V-46H22V-1ZM-22 -1L22 -46M-22 -46L22 -1', CREAM, 3),
    [circle(0, -72, 10, CREAM), circle(0, -72, 7, BROWN)],
  ];
  const silo = [
    box(-17, -100, 34, 100, SILVER),
    path('M-19 -100A19 19 0 0 1 19 -100Z', GREY),
    line('M-16 -75H16M-16 -50H16M-16 -25H16', GREY, 1.4),
  ];
  return backdrop(
    DAY,
    [orb(70, 60, 24, '#ffe680'), cloud(210, 70, 0.8), cloud(420, 46, 0.6)],
    hills('#f3dd8a', 190, 170, 205, 180),
    hills('#a2db78', 228, 216, 226),
    [at(420, 238, silo), at(350, 242, barn), tree(60, 238, 0.9, '#5cb84a'), tree(128, 232, 0.6, '#6cc255')],
    fence(268),
    hills('#b98357', 268, 266, 268),
    [288, 314, 344].map((y, row) => [
      line(`M0 ${y}H480`, '#a06e48', 7 + row),
      repeat(14 - row * 2, (index) =>
        placed(
          (index + 0.5) * (480 / (14 - row * 2)),
          y - 1,
          0.8 + row * 0.2,
          pair(path('M0 0Q0 -12 10 -12Q10 -2 0 0Z', LIME)),
        ),
      ),
    ]),
  );
}

function forest(): string {
  const trunk = (x: number, width: number, colour: string): Shape => [
    path(
      `M${x - width} 300Q${x - width / 2} 280 ${x - width / 2} 0h${width}Q${x + width / 2} 280 ${x + width} 300Z`,
      colour,
    ),
    line(`M${x} ${90 + (x % 50)}l${x < 240 ? 34 : -34} -44`, colour, width / 3),
  ];
  const toadstool = [
    box(-3, -10, 6, 11, CREAM, 2),
    path('M-11 -8A11 10 0 0 1 11 -8Z', '#f0604d'),
    circle(-4, -12, 1.8, CREAM),
    circle(4, -13.5, 1.5, CREAM),
  ];
  return backdrop(
    ['#a9e3b4', '#ecf8cf', '#ecf8cf'],
    [70, 150, 215, 290, 350, 420].map((x) => trunk(x, 13, '#a5d2a0')),
    hills('#93cf86', 250, 236, 256, 240),
    [110, 380].map((x) => trunk(x, 22, '#86a878')),
    faded(0.22, path('M200 0H250L190 300H90ZM290 0H315L300 300H240Z', WHITE)),
    [26, 458].map((x) => trunk(x, 38, '#8a6248')),
    hills('#6dbb58', 286, 296, 282, 292),
    repeat(8, (index) => bush(index * 70, 16 + (index % 3) * 8, 1.5, index % 2 === 0 ? '#3f9a4c' : '#4eab54')),
    [
      bush(14, 300, 1.3, '#4eab54'),
      bush(468, 304, 1.4, '#4eab54'),
      at(84, 322, toadstool),
      placed(104, 328, 0.7, toadstool),
      at(392, 330, toadstool),
    ],
    scatter(4, 14, [310, 356], tuft('#539f45')),
  );
}

function snowyPeaks(): string {
  return backdrop(
    ['#8fc4f5', '#e6f2ff', '#e6f2ff'],
    [mountain(70, 250, 1.1, '#a9bde3'), mountain(410, 250, 1.2, '#a9bde3'), mountain(235, 255, 1.5, '#90a7d8')],
    hills('#dcebfb', 236, 250, 230, 244),
    [pine(110, 268, 0.6, '#4c9a8a', true), pine(350, 262, 0.55, '#4c9a8a', true)],
    hills('#f4f9ff', 274, 290, 268),
    [pine(38, 310, 1.4, '#2f8672', true), pine(446, 314, 1.5, '#2f8672', true), pine(396, 296, 0.9, '#2f8672', true)],
    hills(WHITE, 330, 318, 338, 322),
    scatter(7, 44, [0, 260], (size) => faded(0.85, circle(0, 0, size * 2.2, WHITE))),
  );
}

function desert(): string {
  const cactus = [
    line('M0 0V-64M0 -22H-12Q-19 -22 -19 -30V-44M0 -32H12Q19 -32 19 -40V-52', '#4fa860', 12),
    line('M-2 -4V-62', '#7bc77f', 2),
  ];
  const pyramid = [
    path('M-80 0L0 -84L80 0Z', '#f0b869'),
    path('M0 -84L80 0H22Z', '#d99a52'),
    line('M-56 -24H14M-34 -48H8', '#e2a65a', 1.4),
  ];
  return backdrop(
    ['#ffb877', '#ffeab8', '#ffeab8'],
    [orb(120, 96, 34, '#fff6d0'), faded(0.6, cloud(370, 60, 0.7))],
    [placed(405, 228, 0.75, pyramid), placed(300, 230, 1.2, pyramid)],
    hills('#f7cf86', 206, 228, 222, 214),
    hills('#f2bf70', 270, 244, 276),
    hills('#ebb05e', 300, 322, 296, 312),
    [placed(48, 322, 1.2, cactus), placed(430, 286, 0.7, cactus)],
    scatter(9, 7, [326, 352], pebble('#d4964a')),
  );
}

function castle(): string {
  const STONE = '#d9d4ea';
  const tower = (x: number, height: number): Shape =>
    at(
      x,
      -height,
      box(-15, 0, 30, height, STONE),
      box(7, 0, 8, height, darker(STONE, 0.1)),
      line('M0 -36V-52', SLATE, 1.4),
      path('M0 -52L15 -47L0 -42Z', RED),
      softPath('M-19 0L0 -36L19 0Z', PURPLE),
      path('M-4 26V16A4 4 0 0 1 4 16V26Z', NIGHT),
    );
  const keep = [
    tower(0, 108),
    box(-62, -58, 124, 58, darker(STONE, 0.08)),
    repeat(7, (index) => box(index * 16 - 53, -66, 10, 9, darker(STONE, 0.08))),
    tower(-66, 78),
    tower(66, 78),
    path('M-16 0V-24A16 16 0 0 1 16 -24V0Z', BROWN),
    line('M-6 -1V-37M6 -1V-37', WOOD, 1.4),
  ];
  return backdrop(
    ['#9cc8ff', '#ffe6f1', '#ffe6f1'],
    [cloud(80, 70, 0.9), cloud(430, 96, 0.7), cloud(190, 130, 0.5)],
    hills('#bfe6a8', 220, 200, 236, 210),
    hills('#92d466', 282, 262, 226, 256),
    at(320, 232, keep),
    path('M304 232H336C340 280 270 290 290 360H170C180 290 300 276 304 232Z', '#ead9a2'),
    [
      tree(50, 300, 1.1, '#5cb84a'),
      tree(452, 290, 0.8, '#5cb84a'),
      bush(110, 330, 0.8, '#6cc255'),
      bush(380, 326, 0.7, '#6cc255'),
    ],
    [30, 140, 330, 430].map((x) => at(x, 346 - (x % 20), daisy(1))),
  );
}

export const recipes = {
  Orchard: orchard,
  Meadow: meadow,
  Farm: farm,
  Forest: forest,
  'Snowy Peaks': snowyPeaks,
  Desert: desert,
  Castle: castle,
};
