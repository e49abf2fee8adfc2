import { BROWN, CREAM, CRIMSON, TAN, WHITE, WOOD } from '../drawing/colours.ts';
import { backdrop, cloud, hills, orb, pebble, scatter } from '../drawing/scenery.ts';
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
  ring,
  softPath,
  star,
  turned,
  type Shape,
} from '../drawing/shapes.ts';

function ripple(size: number): Shape {
  return faded(0.55, placed(0, 0, size, line('M-14 0q3.5 -4 7 0t7 0t7 0t7 0', WHITE, 1.8)));
}

function palm(x: number, y: number, scale: number): string {
  const frond = (angle: number): string =>
    turned(angle, path('M0 0Q30 -26 66 6Q32 -6 0 0Z', angle < 0 ? '#4eb85a' : '#36a050'));
  const crown = [pair([-48, -14, 22].map(frond)), circle(-5, 5, 6, BROWN), circle(6, 6, 6, BROWN)];
  return placed(
    x,
    y,
    scale,
    path('M-9 0Q-8 -80 17 -136L27 -134Q6 -76 10 0Z', TAN),
    line('M-6 -24H7M-4 -50L8 -48M1 -76L11 -73M8 -102L17 -99', WOOD, 2),
    at(22, -136, crown),
  );
}

function beach(): string {
  const parasol = [
    line('M0 0V-74', WOOD, 3),
    path('M-46 -56A52 52 0 0 1 46 -56Z', '#ff6a5c'),
    path('M-18 -56Q-14 -78 0 -84Q14 -78 18 -56Z', CREAM),
  ];
  const sailboat = [path('M-14 0H14L9 6H-9Z', CRIMSON), path('M1 -2V-26L14 -2ZM-1 -2V-19L-11 -2Z', WHITE)];
  return backdrop(
    ['#6cc9ff', '#e3f7ff', '#e3f7ff'],
    [orb(390, 62, 26, '#ffe680'), cloud(230, 60, 0.7), cloud(310, 122, 0.45)],
    box(0, 168, 480, 120, '#2fb4e6'),
    hills('#5fd3e8', 214, 222, 208, 220, 210),
    [scatter(1, 9, [178, 232], ripple), at(250, 170, sailboat)],
    hills(WHITE, 246, 258, 244, 260, 246, 254),
    hills('#efd49a', 254, 265, 253, 267, 254, 262),
    hills('#fde7b0', 274, 282, 270, 280),
    [
      palm(46, 316, 1.3),
      at(410, 322, turned(-10, parasol)),
      at(160, 330, turned(15, softPath(star(5, 10, 4), '#ff9a6c'))),
    ],
    scatter(3, 8, [300, 352], pebble('#efd49a')),
  );
}

function underWater(): string {
  const weed = (x: number, height: number, colour: string): string =>
    line(`M${x} 340q-12 ${-height / 6} 0 ${-height / 3}t0 ${-height / 3}t0 ${-height / 3}`, colour, 8);
  const coral = (colour: string): string =>
    line('M0 0V-44M0 -12Q-20 -14 -20 -36M0 -20Q16 -22 17 -46M-19 -25L-30 -30M13 -28L27 -32', colour, 7);
  const minnow = path('M-9 0Q0 -7 9 0Q0 7 -9 0L-15 5V-5Z', '#1779b8');
  return backdrop(
    ['#4fd0ee', '#1b8fd0', '#135fa8'],
    faded(0.1, path('M70 0H130L70 330H-20ZM200 0H240L250 330H160ZM320 0H380L480 330H370Z', WHITE)),
    faded(
      0.5,
      [
        [330, 120],
        [356, 106],
        [362, 134],
        [386, 120],
        [110, 190],
        [134, 180],
      ].map(([x = 0, y = 0]) => at(x, y, minnow)),
    ),
    hills('#1767ab', 250, 290, 262, 296, 240),
    [weed(22, 170, '#1fa889'), weed(46, 116, '#37c48f'), weed(436, 126, '#37c48f'), weed(460, 184, '#1fa889')],
    hills('#d9c48f', 322, 312, 328, 314),
    [
      at(96, 328, coral('#ff7f9f')),
      placed(384, 330, 0.85, coral('#ffa85c')),
      oval(130, 332, 22, 11, '#7f86b8'),
      oval(420, 338, 26, 12, '#7f86b8'),
    ],
    hills('#ead9a2', 344, 350, 338, 348),
    scatter(5, 14, [16, 280], (size) => faded(0.4, ring(0, 0, size * 5, WHITE, 1.3))),
  );
}

function island(): string {
  const SHORE =
    'M70 70C130 20 220 54 290 40S450 50 448 140S470 290 380 314S240 312 160 326S24 290 36 200S30 104 70 70Z';
  return backdrop(
    ['#2fb4e6', '#1f9fdb'],
    scatter(2, 22, [6, 356], ripple),
    [softPath(SHORE, '#5fd3e8', 22), softPath(SHORE, WHITE, 8), softPath(SHORE, '#fde7b0', 3)],
    placed(58, 46, 0.75, path(SHORE, '#b4e283')),
    [
      [150, 130],
      [250, 110],
      [330, 170],
      [200, 200],
      [130, 240],
      [290, 250],
    ].map(([x = 0, y = 0]) => at(x, y, line('M-3 0L-6 -6M0 0V-9M3 0L6 -6', '#8cc85e', 1.8))),
    [
      palm(84, 104, 0.48),
      palm(408, 280, 0.48),
      at(400, 92, pair(line('M-7 -7L7 7', '#f0604d', 4))),
      at(90, 290, pebble('#e6c98a')(1.2)),
    ],
  );
}

export const recipes = { Beach: beach, 'Under Water': underWater, Island: island };
