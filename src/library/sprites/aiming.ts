import {
  AMBER,
  BLUE,
  GREEN,
  INK,
  lighter,
  ORANGE,
  PINK,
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
  box,
  circle,
  costume,
  faded,
  line,
  path,
  ring,
  softPath,
  stretched,
  type Shape,
} from '../drawing/shapes.ts';

// Crosshairs are hollow, so that a click goes through to what they aim at. Shots fly to the right, as sprites point.

function crosshair(colour: string, radius: number): string {
  const sights = (paint: string, width: number): Shape => [
    ring(0, 0, radius, paint, width),
    around(4, line(`M0 ${5 - radius}v-10`, paint, width)),
  ];
  return costume(46, 46, sights(INK, 5), sights(colour, 2.6));
}

function scope(colour: string): string {
  const corners = (paint: string, width: number): Shape => around(4, line('M7 -16H16V-7', paint, width));
  return costume(40, 40, corners(INK, 5), corners(colour, 2.6));
}

function fireball(frame: number): string {
  const tail = 'M9 -10Q-4 -12 -14 -8L-8 -5L-22 0L-9 3L-15 9Q-2 12 9 10Z';
  return costume(
    46,
    26,
    stretched(1, frame === 0 ? 1 : -1, softPath(tail, RED, 0.6)),
    circle(9, 0, 10.5, RED),
    path('M9 -7.5L-10 0L9 7.5Z', ORANGE),
    circle(9, 0, 7.5, ORANGE),
    circle(10, 0, 4.5, YELLOW),
  );
}

export const recipes = {
  Crosshair: () => ({ aim: crosshair(WHITE, 15), fire: crosshair(RED, 12), green: crosshair(GREEN, 15) }),
  Scope: () => variants({ yellow: YELLOW, red: RED, white: WHITE }, scope),
  Bullet: () => ({
    bullet: costume(
      22,
      10,
      path('M-6 -4H3Q8 -4 10 0Q8 4 3 4H-6Z', AMBER),
      box(-10, -4, 9, 8, TAN, 1),
      line('M-7 -2H4', lighter(YELLOW), 1.2),
    ),
  }),
  Laser: () =>
    variants({ green: GREEN, red: RED, blue: BLUE, pink: PINK }, (colour) =>
      costume(
        36,
        12,
        faded(0.35, box(-18, -6, 36, 12, colour, 6)),
        box(-15, -3.5, 30, 7, colour, 3.5),
        box(-10, -1.3, 22, 2.6, WHITE, 1.3),
      ),
    ),
  Fireball: () => frames('fly', 2, fireball),
  Dart: () => ({
    dart: costume(
      52,
      14,
      line('M-22 0H16', WOOD, 2.6),
      softPath('M14 -4.5L24 0L14 4.5Z', SLATE, 0.8),
      path('M15 -3.5L23 0H15Z', SILVER),
      softPath('M-24 -5H-17L-12 0L-17 5H-24L-20 0Z', RED, 0.5),
    ),
  }),
};
