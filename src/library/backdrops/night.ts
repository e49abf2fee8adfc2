import { AMBER, darker, INK, lighter, ORANGE, RED, WHITE, YELLOW } from '../drawing/colours.ts';
import { backdrop, cloud, hills, orb, pebble, scatter, stars, tuft } from '../drawing/scenery.ts';
import {
  at,
  box,
  circle,
  clipped,
  faded,
  flipped,
  line,
  oval,
  pair,
  path,
  placed,
  repeat,
  softPath,
  turned,
  type Shape,
} from '../drawing/shapes.ts';

function crater(colour: string): (size: number) => Shape {
  return (size) =>
    placed(0, 0, size, oval(0, 1, 22, 7.5, lighter(colour, 0.25)), oval(0, 0, 19, 5.5, darker(colour, 0.2)));
}

/** Mostly open ground, with the scenery along the edges, so that a chase can use the whole stage. */
function graveyard(): string {
  const GROUND = '#4d6b6c';
  const SHADOW = '#2b2850';
  const stone = (x: number, y: number, lean: number, scale: number): string =>
    placed(
      x,
      y,
      scale,
      oval(0, 1, 20, 5, darker(GROUND, 0.25)),
      turned(
        lean,
        path('M-11 0V-22A13 13 0 0 1 15 -22V0Z', '#5f6485'),
        path('M-14 0V-22A13 13 0 0 1 12 -22V0Z', '#8388a8'),
        line('M-7 -20H5M-7 -14H5M-5 -8H3', '#5f6485', 1.8),
      ),
    );
  const deadTree = [
    path('M-11 0Q-2 -30 -6 -60H5Q4 -28 12 0Z', SHADOW),
    line('M0 -56Q-4 -76 -24 -84M0 -56Q8 -74 6 -94M2 -42Q22 -46 32 -68', SHADOW, 6),
    line('M-16 -79L-17 -95M-22 -83L-35 -81M7 -80L20 -91M26 -57L41 -58', SHADOW, 3),
  ];
  const railings = repeat(34, (index) =>
    index > 14 && index < 19
      ? ''
      : [
          line(`M${index * 14 + 9} 100V72M${index * 14 + 2} 80h14M${index * 14 + 2} 94h14`, SHADOW, 2),
          path(`M${index * 14 + 6} 73l3 -7l3 7Z`, SHADOW),
        ],
  );
  return backdrop(
    ['#241d4f', '#8a64ae', '#8a64ae', '#8a64ae'],
    [
      stars(26, 60),
      orb(360, 42, 24, '#fff3c4'),
      circle(352, 36, 5, '#eadca6'),
      circle(368, 50, 3.5, '#eadca6'),
      faded(0.5, cloud(400, 58, 0.6, '#6a5a9c'), cloud(150, 36, 0.55, '#6a5a9c')),
    ],
    hills('#43396f', 74, 86, 70, 88, 76),
    [
      railings,
      at(
        240,
        100,
        pair(box(27, -42, 11, 42, SHADOW), circle(32.5, -46, 6, SHADOW)),
        line('M-32 -38Q0 -68 32 -38', SHADOW, 3),
      ),
    ],
    hills(GROUND, 98, 100, 98),
    scatter(4, 8, [136, 340], (size) => oval(0, 0, 46 * size, 13 * size, darker(GROUND, 0.08))),
    path('M216 100H264C270 170 320 230 300 360H176C220 250 220 170 216 100Z', '#627579'),
    [
      [240, 124],
      [252, 176],
      [244, 232],
      [266, 284],
      [226, 330],
    ].map(([x = 0, y = 0]) => at(x, y, pebble('#75878a')(1.2))),
    scatter(6, 20, [116, 354], tuft('#3d5659')),
    [at(44, 112, deadTree), at(446, 116, flipped(placed(0, 0, 0.85, deadTree)))],
    [
      stone(110, 122, -6, 0.75),
      stone(166, 116, 4, 0.65),
      stone(326, 118, -4, 0.7),
      stone(388, 126, 8, 0.75),
      stone(26, 230, 6, 0.95),
      stone(456, 250, -7, 0.95),
      stone(60, 346, -5, 1.1),
      stone(416, 350, 5, 1.1),
    ],
    faded(0.07, line('M-10 160H130M50 174H180M330 196H490M300 290H420M350 304H490M-10 276H90', WHITE, 14)),
  );
}

function space(): string {
  const RINGS = '#ffd9a0';
  const stripes = clipped(
    'planet',
    circle(0, 0, 38, WHITE),
    circle(0, 0, 38, '#ff9a6c'),
    line('M-40 -18H40M-40 20H40', '#ffb98a', 8),
    faded(0.25, path('M10 -40Q40 30 -36 30V44H44V-40Z', INK)),
  );
  return backdrop(
    ['#120f33', '#2b1d5c', '#1a2560'],
    [1, 0.75, 0.5].map((scale) =>
      faded(
        0.09,
        placed(
          200,
          170,
          scale,
          turned(
            -28,
            path('M-300 0C-200 -110 -90 -30 0 -76S220 -70 320 0C220 90 90 30 0 70S-220 90 -300 0Z', '#c06ce0'),
          ),
        ),
      ),
    ),
    stars(90, 356),
    at(
      396,
      78,
      turned(-18, line('M-64 0A64 15 0 0 1 64 0', RINGS, 6), stripes, line('M-64 0A64 15 0 0 0 64 0', RINGS, 6)),
    ),
    [
      orb(40, 340, 62, '#3f8fe0'),
      oval(52, 304, 18, 9, '#62b0f0'),
      oval(12, 330, 12, 16, '#62b0f0'),
      oval(72, 342, 12, 8, '#62b0f0'),
    ],
    [circle(120, 66, 11, '#b9b4d6'), circle(117, 63, 3, '#9891bd'), circle(124, 71, 2, '#9891bd')],
  );
}

function moon(): string {
  const DUST = '#b4b0cc';
  const earth = clipped(
    'earth',
    circle(0, 0, 32, WHITE),
    path(
      'M-30 -20Q-10 -34 -2 -20Q-14 -12 -8 -2Q4 6 -8 26Q-20 14 -18 2Q-32 -4 -30 -20ZM12 -22Q30 -26 34 0Q26 20 18 12Q8 -2 12 -22Z',
      '#6fd07a',
    ),
  );
  return backdrop(
    ['#0f0d2b', '#2f2a66', '#2f2a66'],
    [stars(60, 220), at(372, 82, orb(0, 0, 32, '#4aa8f5'), earth)],
    softPath('M0 250V214L46 180L92 216L140 196L210 236L300 214L350 228L416 184L480 220V250Z', darker(DUST, 0.42), 3),
    hills(darker(DUST, 0.16), 232, 244, 228, 240),
    hills(DUST, 272, 258, 274),
    [scatter(2, 6, [288, 346], crater(DUST)), scatter(7, 8, [282, 352], pebble(darker(DUST, 0.14)))],
  );
}

function volcano(): string {
  const ROCK = '#4a2f4d';
  return backdrop(
    ['#3a1f4d', '#d4533f', '#ffb05c'],
    faded(0.7, cloud(250, 84, 0.8, '#6b4560'), cloud(300, 50, 1.2, '#6b4560'), cloud(400, 26, 1.5, '#6b4560')),
    hills('#8a3f4a', 220, 190, 240, 196, 226),
    path('M70 290Q180 220 208 116H272Q300 220 420 290Z', '#5f3650'),
    path(
      'M208 116Q240 106 272 116L282 148Q272 160 266 144Q262 200 250 196Q240 194 242 150Q232 136 226 168Q216 178 214 146Q206 152 200 142Z',
      ORANGE,
    ),
    oval(240, 116, 28, 4.5, YELLOW),
    hills(ROCK, 268, 284, 272, 282, 266),
    [
      line('M-10 330C90 290 170 346 270 318S420 304 490 330', RED, 22),
      line('M-10 330C90 290 170 346 270 318S420 304 490 330', ORANGE, 14),
      line('M40 317Q70 313 100 317M230 326L270 318M380 308Q410 309 430 313', YELLOW, 3),
    ],
    scatter(3, 18, [60, 260], (size) => faded(0.7, circle(0, 0, size * 1.8, AMBER))),
    scatter(5, 7, [346, 356], pebble(lighter(ROCK, 0.12))),
  );
}

export const recipes = { Graveyard: graveyard, Space: space, Moon: moon, Volcano: volcano };
