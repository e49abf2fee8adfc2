import {
  CREAM,
  darker,
  lighter,
  NAVY,
  NIGHT,
  ORANGE,
  PINK,
  RED,
  SKY,
  TEAL,
  WHITE,
  YELLOW,
} from '../drawing/colours.ts';
import { backdrop, cloud, orb, paving, skyline, stars, tree } from '../drawing/scenery.ts';
import { at, box, circle, faded, line, oval, pair, path, repeat, ring, type Shape } from '../drawing/shapes.ts';

function road(top: number, tarmac: string, kerb: string): Shape {
  const middle = (top + 24 + 360) / 2;
  return [
    box(0, top, 480, 24, darker(kerb, 0.15)),
    paving(top, 1, [40, 19], kerb),
    box(0, top + 24, 480, 336 - top, tarmac),
    repeat(7, (index) => box(index * 72 + 4, middle - 2, 40, 5, lighter(tarmac, 0.55), 2.5)),
  ];
}

function lamp(x: number, y: number, post: string, lit: boolean): string {
  const light = lit ? faded(0.13, path('M14 -82H26L62 14H-22Z', YELLOW)) : '';
  return at(
    x,
    y,
    light,
    line('M0 0V-78Q0 -92 12 -92T20 -86', post, 4),
    oval(20, -82, 6, 4, lit ? YELLOW : CREAM),
    path('M10 -82A10 8 0 0 1 30 -82Z', post),
    box(-4.5, -12, 9, 14, post, 2),
  );
}

function shop(x: number, floors: number, walls: string, awning: string): string {
  const top = -66 - floors * 38;
  const panes = repeat(floors * 3, (index) =>
    at(
      12 + (index % 3) * 26,
      top + 14 + Math.floor(index / 3) * 38,
      box(0, 0, 18, 24, '#e3f5ff', 3),
      box(-2, 22, 22, 3.5, darker(walls), 1.5),
    ),
  );
  const stripes = repeat(7, (index) =>
    path(`M${5 + index * 12} -58h12v13a6 6 0 0 1 -12 0Z`, index % 2 === 0 ? awning : CREAM),
  );
  return at(
    x,
    250,
    box(0, top, 94, -top, walls),
    box(-2, top - 5, 98, 8, darker(walls), 3),
    panes,
    box(10, -44, 44, 34, SKY, 3),
    line('M18 -18L28 -32M28 -18L34 -26', WHITE, 2),
    box(62, -44, 22, 44, darker(walls, 0.45), 3),
    circle(66, -20, 1.6, YELLOW),
    stripes,
  );
}

function cityStreet(): string {
  return backdrop(
    ['#8fd4ff', '#eaf8ff', '#eaf8ff'],
    [cloud(130, 40, 0.7), cloud(400, 34, 0.55), skyline(1, 250, 200, '#bcd9f2')],
    [
      shop(1, 2, '#f2a488', RED),
      shop(97, 1, '#f7d77e', TEAL),
      shop(193, 3, '#a99be0', PINK),
      shop(289, 1, '#8fd4b8', ORANGE),
      shop(385, 2, '#f0a8c4', NAVY),
    ],
    road(250, '#6c6a84', '#dedbe6'),
    [lamp(96, 262, NIGHT, false), tree(384, 264, 0.8, '#5cb84a')],
  );
}

function nightCity(): string {
  return backdrop(
    ['#17143f', '#7a4a9c', '#e07a9a'],
    [stars(34, 110), orb(80, 54, 20, '#fff3c4')],
    [skyline(2, 240, 170, '#4d3b80'), skyline(4, 240, 120, '#2c2659', '#f2c95c')],
    road(240, '#3b3a58', '#6a6888'),
    [70, 230, 390].map((x) => lamp(x, 252, '#17143f', true)),
  );
}

function soccerPitch(): string {
  const end = [
    line(
      'M220 -80H156V80H220M220 -38H196V38H220M156 -28A40 40 0 0 0 156 28M220 -148A12 12 0 0 1 208 -160M220 148A12 12 0 0 0 208 160',
      WHITE,
      2.5,
    ),
    circle(178, 0, 2.5, WHITE),
    faded(0.4, box(220, -28, 14, 56, WHITE)),
    line('M220 -28H234V28H220', WHITE, 3),
  ];
  return backdrop(
    ['#63bf55', '#58b44e'],
    repeat(6, (index) => faded(0.08, box(index * 80 + 20, 0, 40, 360, WHITE))),
    at(
      240,
      180,
      faded(
        0.85,
        line('M-220 -160H220V160H-220ZM0 -160V160', WHITE, 2.5),
        ring(0, 0, 44, WHITE, 2.5),
        circle(0, 0, 3.5, WHITE),
        pair(end),
      ),
    ),
  );
}

export const recipes = { 'City Street': cityStreet, 'Night City': nightCity, 'Soccer Pitch': soccerPitch };
