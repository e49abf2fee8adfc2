import {
  AMBER,
  BLUE,
  BROWN,
  CRIMSON,
  darker,
  GREEN,
  lighter,
  ORANGE,
  PURPLE,
  RAINBOW,
  RED,
  SILVER,
  SKY,
  SLATE,
  TAN,
  WHITE,
  WOOD,
  YELLOW,
} from '../drawing/colours.ts';
import { frames, variants } from '../drawing/costumes.ts';
import {
  at,
  box,
  circle,
  clipped,
  costume,
  line,
  oval,
  pair,
  path,
  placed,
  softPath,
  star,
  stretched,
  turned,
  type Shape,
} from '../drawing/shapes.ts';
import { heart } from '../drawing/emblems.ts';
import type { Drawings } from '../item.ts';

function coin(face: string, rim: string): Drawings {
  const turns = [0, 35, 65, 90, 115, 145];
  return frames('spin', turns.length, (frame) => {
    const angle = ((turns[frame] ?? 0) * Math.PI) / 180;
    const width = Math.max(0.05, Math.abs(Math.cos(angle)));
    const half = 2.2 * Math.sin(angle);
    const shift = frame > 3 ? half : -half;
    const front = [
      circle(0, 0, 15, face),
      circle(0, 0, 11.5, rim),
      softPath(star(5, 7.5, 3.6), lighter(face, 0.4), 0.8),
    ];
    const edge = darker(rim, 0.15);
    return costume(
      32,
      32,
      oval(-shift, 0, 15 * width, 15, edge),
      box(-half, -15, 2 * half, 30, edge),
      at(shift, 0, stretched(width, 1, front)),
    );
  });
}

function gem(colour: string): string {
  return costume(
    36,
    32,
    softPath('M-9 -13H9L16 -4L0 14L-16 -4Z', colour, 1),
    path('M-9.5 -14L-6 -4H-17ZM9.5 -14L0 -14L6 -4Z', lighter(colour, 0.3)),
    path('M0 -14L6 -4H-6Z', lighter(colour, 0.65)),
    path('M6 -4H17L0 15Z', darker(colour, 0.28)),
    path('M-6 -4H6L0 15Z', lighter(colour, 0.22)),
    at(-9, -9, path(star(4, 5, 1.3), WHITE)),
  );
}

function potion(colour: string): string {
  return costume(
    32,
    42,
    box(-4, -20, 8, 7, TAN, 2),
    box(-5, -13, 10, 10, SKY),
    circle(0, 6, 14, SKY),
    path('M-11.5 2Q-5 -1 0 2T11.5 2A12 12 0 1 1 -11.5 2Z', colour),
    box(-7, -15, 14, 4, lighter(SKY), 2),
    [circle(4, 10, 2, lighter(colour, 0.6)), circle(-3, 7, 1.3, lighter(colour, 0.6))],
    line('M-9 0Q-8 -3 -5 -4.5', WHITE, 2),
  );
}

function chest(open: boolean): string {
  const shutLid = [path('M-26 2V-6Q-26 -17 -14 -17H14Q26 -17 26 -6V2Z', WOOD), pair(box(14, -17, 5, 19, AMBER))];
  const openLid = [
    box(-25, -24, 50, 26, WOOD, 7),
    box(-21, -20, 42, 22, darker(BROWN), 4),
    [-15, 15, -7, 7, 0].map((x) => [
      circle(x, Math.abs(x) / 3 - 4, 7, AMBER),
      circle(x, Math.abs(x) / 3 - 4, 5, YELLOW),
    ]),
  ];
  return costume(
    56,
    52,
    open ? openLid : shutLid,
    box(-26, 1, 52, 23, darker(WOOD, 0.15), 3),
    pair(box(14, 1, 5, 23, AMBER)),
    box(-27, 0, 54, 4, YELLOW, 2),
    box(-5, -1, 10, 12, YELLOW, 3),
    circle(0, 5, 2, BROWN),
  );
}

function badge(colour: string, emblem: Shape): string {
  return costume(36, 36, circle(0, 0, 17, darker(colour)), circle(0, -0.8, 15.5, colour), emblem);
}

export const recipes = {
  Coin: () => coin(YELLOW, AMBER),
  'Silver Coin': () => coin(lighter(SILVER), darker(SILVER, 0.15)),
  Gem: () => variants({ blue: BLUE, red: RED, green: GREEN, yellow: YELLOW, purple: PURPLE }, gem),
  'Gold Star': () =>
    frames('twinkle', 2, (frame) =>
      costume(
        40,
        40,
        turned(
          frame * 12 - 6,
          softPath(star(5, 16, 8), AMBER, 2.5),
          softPath(star(5, 11.5, 5.6), YELLOW, 2),
          pair(oval(3.2, 0, 1.2, 2, BROWN)),
        ),
      ),
    ),
  Heart: () => ({
    full: costume(34, 32, heart(RED)),
    half: costume(34, 32, heart(SLATE), clipped('half', box(-17, -16, 17, 32, WHITE), heart(RED))),
    empty: costume(34, 32, heart(SLATE)),
  }),
  Potion: () => variants(RAINBOW, potion),
  'Health Kit': () => ({
    'health kit': costume(
      38,
      34,
      line('M-6 -9V-14H6V-9', SLATE, 3),
      box(-17, -10, 34, 26, SILVER, 5),
      box(-17, -10, 34, 23, WHITE, 5),
      circle(0, 2, 9.5, GREEN),
      line('M-5 2H5M0 -3V7', WHITE, 3.6),
    ),
  }),
  'Power Up': () => ({
    speed: badge(ORANGE, softPath('M3 -11L-7 2H-1L-3 10L7 -3H1Z', WHITE, 0.7)),
    shield: badge(BLUE, path('M0 -11Q4 -8 9 -8Q10 5 0 11Q-10 5 -9 -8Q-4 -8 0 -11Z', WHITE)),
    time: badge(PURPLE, [circle(0, -0.8, 10.5, WHITE), line('M0 -7V-0.8L4.5 2', PURPLE, 2.2)]),
    health: badge(CRIMSON, placed(0, 0, 0.65, heart(WHITE))),
    freeze: badge(
      BLUE,
      [0, 60, 120].map((angle) =>
        at(0, -0.8, turned(angle, line('M0 -10V10M-3 -9L0 -6L3 -9M-3 9L0 6L3 9', WHITE, 1.7))),
      ),
    ),
  }),
  'Treasure Chest': () => ({ closed: chest(false), open: chest(true) }),
};
