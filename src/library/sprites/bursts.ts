import { chance } from '../chance.ts';
import {
  AMBER,
  BLUE,
  darker,
  GREY,
  lighter,
  LIME,
  ORANGE,
  RAINBOW,
  RED,
  SILVER,
  SKY,
  WHITE,
  YELLOW,
} from '../drawing/colours.ts';
import { frames } from '../drawing/costumes.ts';
import {
  around,
  at,
  box,
  circle,
  costume,
  faded,
  line,
  oval,
  path,
  placed,
  repeat,
  ring,
  softPath,
  star,
  stretched,
  turned,
  type Shape,
} from '../drawing/shapes.ts';
import type { Drawings } from '../item.ts';

function animation(name: string, size: number, shapes: Shape[]): Drawings {
  return frames(name, shapes.length, (frame) => costume(size, size, shapes[frame] ?? ''));
}

function cloud(radius: number, colour: string): Shape {
  return [circle(0, 0, radius * 0.7, colour), around(7, circle(0, -radius * 0.62, radius * 0.38, colour))];
}

function blast(radius: number): Shape {
  return [
    softPath(star(9, radius, radius * 0.58), RED, 1),
    turned(20, softPath(star(9, radius * 0.74, radius * 0.45), ORANGE, 1)),
    softPath(star(7, radius * 0.5, radius * 0.3), YELLOW, 1),
    circle(0, 0, radius * 0.18, WHITE),
  ];
}

function explosion(): Drawings {
  return animation('boom', 88, [
    blast(15),
    blast(29),
    [blast(41), turned(20, around(9, circle(0, -37, 2, YELLOW)))],
    [
      cloud(36, ORANGE),
      turned(25, cloud(26, AMBER)),
      cloud(14, YELLOW),
      turned(25, around(7, circle(0, -39, 2.6, RED))),
    ],
    [
      around(7, circle(0, -27, 11, GREY), circle(2, -24, 6.5, ORANGE)),
      turned(25, around(7, circle(0, -40, 1.8, AMBER))),
    ],
    faded(0.7, around(7, circle(0, -35, 6, SILVER), circle(9, -27, 2.6, SILVER))),
  ]);
}

function splat(colour: string): Drawings {
  const random = chance(4);
  const arms = repeat(9, (index) => {
    const reach = 17 + random() * 10;
    const drip = [
      path(`M-8 -10Q-1 -15 -2.5 ${-reach}H2.5Q1 -15 8 -10Z`, colour),
      circle(0, -reach, 3 + random() * 2, colour),
    ];
    return turned(index * 40 + random() * 14, drip, index % 2 === 0 ? circle(9, -reach - 5, 2, colour) : '');
  });
  const blot = [
    arms,
    circle(0, 0, 15, colour),
    oval(3, 4, 8, 6, darker(colour, 0.12)),
    line('M-9 -3Q-8 -8 -3 -9', lighter(colour, 0.6), 2.6),
  ];
  return animation('splat', 76, [
    placed(0, 0, 0.4, blot),
    placed(0, 0, 0.75, blot),
    blot,
    faded(0.5, placed(0, 0, 1.05, blot)),
  ]);
}

function sparkle(): Drawings {
  const glint = (size: number): Shape => [
    softPath(star(4, size, size / 3.5), YELLOW, 0.6),
    path(star(4, size / 2, size / 6), WHITE),
  ];
  return animation('sparkle', 60, [
    glint(10),
    [glint(22), turned(45, around(4, at(0, -15, glint(4))))],
    [glint(12), turned(45, around(4, at(0, -22, glint(7))))],
    around(8, at(0, -25, glint(3.5))),
  ]);
}

function confetti(): Drawings {
  const colours = Object.values(RAINBOW);
  return frames('burst', 4, (frame) => {
    const random = chance(9);
    const pieces = repeat(42, (index) => {
      const piece = turned(random() * 180 + frame * 50, box(-4, -2, 8, 4, colours[index % colours.length] ?? RED, 1));
      return turned(index * 47, at(0, -(4 + random() * 12) * (frame + 1), piece));
    });
    return costume(140, 140, pieces);
  });
}

function flame(frame: number): string {
  const lean = [-5, 1, 6][frame] ?? 0;
  const tongue = (colour: string): string =>
    path(
      `M0 0C-21 0 -20 -20 -12 -31Q-10 -24 -7 -24Q-8 -38 ${lean} -49Q4 -36 10 -29Q13 -30 ${13 - lean / 2} -35C22 -18 19 0 0 0Z`,
      colour,
    );
  return costume(
    42,
    52,
    at(0, 25, tongue(RED), placed(0, -1, 0.76, stretched(-1, 1, tongue(ORANGE))), placed(0, -2, 0.46, tongue(YELLOW))),
  );
}

export const recipes = {
  Explosion: explosion,
  'Green Splat': () => splat(LIME),
  'Fruit Splat': () => splat(ORANGE),
  'Smoke Puff': () =>
    animation('puff', 64, [
      cloud(12, SILVER),
      [cloud(23, SILVER), at(-2, -2, cloud(17, WHITE))],
      around(7, circle(0, -20, 8.5, SILVER), circle(-1, -21, 6, WHITE)),
      faded(0.7, around(7, circle(0, -27, 4, SILVER))),
    ]),
  'Pop Ring': () =>
    animation(
      'pop',
      72,
      repeat(4, (frame) => [
        ring(0, 0, 8 + frame * 6, SKY, 6 - frame * 1.6),
        around(8, line(`M0 ${-14 - frame * 6}v${frame - 5}`, BLUE, 3 - frame / 2)),
      ]),
    ),
  Sparkle: sparkle,
  Confetti: confetti,
  Flame: () => frames('flicker', 3, flame),
};
