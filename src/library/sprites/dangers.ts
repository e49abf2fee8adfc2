import { darker, GREY, INK, LEAF, lighter, LIME, NIGHT, RED, SILVER, SLATE, WHITE } from '../drawing/colours.ts';
import { frames } from '../drawing/costumes.ts';
import {
  around,
  at,
  box,
  circle,
  costume,
  line,
  oval,
  pair,
  path,
  softPath,
  turned,
  type Shape,
} from '../drawing/shapes.ts';

function spikes(height: number): string {
  const spike = (x: number): Shape =>
    at(x, 10, path(`M-7 0L0 ${-height}L7 0Z`, SILVER), path(`M0 0V${-height}L7 0Z`, GREY));
  return costume(48, 34, [-14, 0, 14].map(spike), box(-23, 9, 46, 7, SLATE, 2.5), pair(circle(18, 12.5, 1.3, SILVER)));
}

function mine(lamp: string): string {
  return costume(
    42,
    42,
    around(8, softPath('M-3.5 -12L0 -19.5L3.5 -12Z', GREY, 0.8)),
    circle(0, 0, 14, INK),
    circle(-1, -1, 12, NIGHT),
    circle(0, 0, 5, lamp),
    line('M-9 -4Q-8 -8 -4 -9', GREY, 1.8),
  );
}

export const recipes = {
  Spikes: () => ({ up: spikes(25), down: spikes(7) }),
  'Spiky Mine': () => ({ on: mine(RED), off: mine(darker(RED, 0.5)) }),
  'Saw Blade': () =>
    frames('spin', 2, (frame) =>
      costume(
        48,
        48,
        turned(
          frame * 18,
          around(10, path('M-7 -15L4 -23L5 -15Z', GREY)),
          circle(0, 0, 17, GREY),
          circle(0, 0, 14, SILVER),
          around(3, line('M-4 -10Q0 -11.5 4 -10', WHITE, 1.6)),
        ),
        circle(0, 0, 5, RED),
        circle(0, 0, 2, INK),
      ),
    ),
  'Toxic Puddle': () =>
    frames('bubble', 2, (frame) =>
      costume(
        60,
        34,
        path('M-27 3C-31 -8 -14 -9 -6 -9C6 -14 30 -9 27 2C32 13 8 15 -1 13C-12 17 -27 13 -27 3Z', LEAF),
        oval(0, 1.5, 22, 8, LIME),
        [
          [-10, 0, 3 + frame * 2],
          [9, -2 - frame * 5, 5 - frame * 2],
          [3, 5, 2],
        ].map(([x = 0, y = 0, radius = 0]) => [
          circle(x, y, radius, lighter(LIME, 0.5)),
          circle(x - radius / 3, y - radius / 3, radius / 3.5, WHITE),
        ]),
      ),
    ),
  Asteroid: () => ({
    asteroid: costume(
      56,
      54,
      softPath('M-8 -23L13 -20L24 -5L20 14L4 23L-16 19L-24 2L-20 -14Z', SLATE, 3),
      softPath('M-8 -22L12 -19L19 -6L13 10L-2 16L-18 12L-23 1L-19 -14Z', GREY, 2),
      circle(-8, -8, 6, SLATE),
      circle(8, 3, 4, SLATE),
      circle(-10, 7, 2.5, SLATE),
      circle(8, -12, 2.2, SLATE),
    ),
  }),
};
