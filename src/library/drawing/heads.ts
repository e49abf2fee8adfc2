import { CRIMSON, darker, INK, lighter, PINK, WHITE } from './colours.ts';
import type { Part } from './figure.ts';
import { at, box, circle, faded, line, oval, pair, path, softPath, type Shape } from './shapes.ts';

// A head is about 30 wide and 28 tall, and its middle is (0, 0).

export function sameAllRound(shape: Shape): Part {
  return { front: shape, side: shape, back: shape };
}

export function bareHead(skin: string): Part {
  const skull = box(-15, -14, 30, 28, skin, 13);
  const withEars = [pair(circle(15, 3, 3.2, darker(skin, 0.1))), skull];
  return { front: withEars, back: withEars, side: [skull, circle(14.5, 4.5, 2.4, skin)] };
}

export function eye(x: number, y: number): Shape {
  return [oval(x, y, 2.2, 2.9, INK), circle(x + 0.7, y - 1.1, 0.9, WHITE)];
}

export const smile: Part = {
  front: [
    eye(-6, 3),
    eye(6, 3),
    faded(0.35, pair(oval(10, 7.5, 2.6, 1.7, PINK))),
    line('M-3 8.3Q0 11 3 8.3', INK, 1.4),
  ],
  side: [eye(8.5, 3), faded(0.35, oval(4, 7.5, 2.6, 1.7, PINK)), line('M8 9Q10 10.5 12 9.2', INK, 1.4)],
};

function stare(x: number, y: number, radius: number, skin: string): Shape {
  return [
    circle(x, y, radius + 1.2, darker(skin, 0.3)),
    circle(x, y, radius, WHITE),
    circle(x + 0.4, y + 0.3, 1.3, CRIMSON),
  ];
}

export function zombieFace(skin: string): Part {
  const stitches = line('M-4 0H4M-2 -1.5V1.5M1.5 -1.5V1.5', darker(skin, 0.5), 0.9);
  return {
    front: [
      stare(-6, 1.5, 4, skin),
      stare(6.5, 2.5, 2.7, skin),
      box(-5, 8, 10, 4, INK, 2),
      box(-3, 8, 2.4, 2.2, WHITE),
      box(1, 10, 2.4, 2, WHITE),
      at(7, -4, stitches),
    ],
    side: [stare(8, 1.5, 3.6, skin), box(4.5, 8, 8, 3.8, INK, 1.8), box(8, 8, 2.4, 2.2, WHITE), at(-2, 7, stitches)],
  };
}

export function shortHair(colour: string): Part {
  return {
    front: path('M-16 2C-20 -21 20 -21 16 2Q13 -2 12 -6Q3 -2 -3 -7Q-7 -3 -12 -4Q-14 -2 -16 2Z', colour),
    side: path('M-10 12C-26 0 -14 -20 4 -16Q17 -14 17 -4Q8 -3 3 -6Q1 2 -4 2Q-4 9 -10 12Z', colour),
    back: path('M-16 3C-20 -22 20 -22 16 3Q14 12 0 12Q-14 12 -16 3Z', colour),
  };
}

export function messyHair(colour: string): Part {
  return {
    front: softPath(
      'M-15 -2L-16 -11L-11 -12L-9 -17L-3 -15L2 -19L5 -15L12 -16L12 -11L15 -8L15 -3L10 -9L4 -8L0 -10L-5 -7L-10 -8Z',
      colour,
      0.8,
    ),
    side: softPath(
      'M-13 8L-18 1L-15 -3L-18 -10L-11 -12L-9 -17L-3 -15L3 -19L6 -15L13 -14L14 -7L7 -8L1 -6L-3 -7L-6 1L-9 1Z',
      colour,
      0.8,
    ),
    back: softPath(
      'M-15 3L-16 -11L-11 -12L-9 -17L-3 -15L2 -19L5 -15L12 -16L12 -11L15 -8L15 4L10 3L7 8L2 5L-3 9L-7 5L-11 7Z',
      colour,
      0.8,
    ),
  };
}

export function ponytail(colour: string, band: string): Part {
  const tail = path('M0 0C-12 -4 -11 10 -11 19Q-2 15 1 4Z', darker(colour, 0.12));
  return {
    front: at(-13, -9, tail, circle(-1, 1, 2.8, band)),
    side: at(-15, -8, tail, circle(-0.5, 1, 2.8, band)),
    back: [path('M0 -3C9 2 5 14 0 19C-5 14 -9 2 0 -3Z', darker(colour, 0.2)), circle(0, -2, 3, band)],
  };
}

export function puffs(colour: string, band: string): Part {
  const both = pair(circle(14, -14, 7.5, colour), line('M7.5 -14.5L14 -8', band, 2.4));
  return { front: both, back: both, side: [circle(-9, -16, 8, colour), line('M-13 -10L-3 -14.5', band, 2.4)] };
}

export function cap(colour: string): Part {
  const crown = [path('M-16 -4C-17 -23 17 -23 16 -4Z', colour), circle(0, -18.5, 1.8, darker(colour))];
  return {
    front: [crown, circle(0, -12, 3, WHITE), path('M-17 -4Q0 -11 17 -4Q0 1 -17 -4Z', darker(colour))],
    side: [crown, line('M5 -5H22', darker(colour), 3.6)],
    back: [crown, path('M-4 -4Q0 -13 4 -4Z', darker(colour, 0.45))],
  };
}

export function brimmedHat(colour: string, band: string): Part {
  return sameAllRound([
    path('M-13 -7C-14 -25 14 -25 13 -7Z', colour),
    box(-13, -11.5, 26, 4.5, band),
    line('M-19 -5.5Q0 -8 19 -5.5', lighter(colour, 0.2), 4.2),
  ]);
}

export function bigEye(x: number, y: number, radius: number): Shape {
  return [
    circle(x, y, radius, WHITE),
    circle(x + radius / 6, y, radius * 0.55, INK),
    circle(x + radius / 3, y - radius / 4, radius / 5, WHITE),
  ];
}
