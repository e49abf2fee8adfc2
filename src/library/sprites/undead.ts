import {
  AMBER,
  BROWN,
  CREAM,
  CRIMSON,
  darker,
  INK,
  LIME,
  NAVY,
  NIGHT,
  ORANGE,
  PINK,
  PURPLE,
  ROSE,
  SLATE,
  TAN,
  WHITE,
  YELLOW,
} from '../drawing/colours.ts';
import { walking, type Figure, type Part } from '../drawing/figure.ts';
import { bareHead, messyHair, ponytail, sameAllRound, shortHair, zombieFace } from '../drawing/heads.ts';
import { box, circle, line, oval, pair, path, softPath } from '../drawing/shapes.ts';

function rags(skin: string): Part {
  const torn = [path('M-8 21.5L-5 16L-2 20L2 15L5 20L7 17L8 21.5Z', skin), oval(4, 10, 2.2, 1.5, skin)];
  return { front: torn, back: torn, side: path('M-6 21.5L-4 16L-1 20L3 16L6 21.5Z', skin) };
}

function zombie(skin: string, top: string, trousers: string, hair: Part[]): Figure {
  return {
    head: [bareHead(skin), zombieFace(skin), ...hair],
    hands: skin,
    top,
    trousers,
    shoes: BROWN,
    clothes: rags(skin),
  };
}

const brain = sameAllRound([
  path('M-12 -9C-14 -19 -6 -21 -2 -19C3 -23 14 -19 12 -9Q0 -6 -12 -9Z', ROSE),
  line('M-8 -12Q-7 -16 -3 -14M0 -18Q2 -14 0 -10M4 -13Q6 -17 8 -13', PINK, 1.4),
]);

const trafficCone = sameAllRound([
  softPath('M-10 -10L-2 -25H2L10 -10Z', ORANGE, 1),
  path('M-8.4 -15L-6 -19.5H6L8.4 -15Z', WHITE),
  line('M-14 -9H14', darker(ORANGE), 3.6),
]);

const cranium = [box(-15, -15, 30, 24, CREAM, 12)];
const skeleton: Figure = {
  head: [
    {
      front: [
        cranium,
        box(-8.5, 4, 17, 10, CREAM, 3),
        pair(circle(6.5, 0, 4.4, INK), circle(6.5, 0, 1.3, AMBER)),
        path('M0 3.5L2 7H-2Z', INK),
        line('M-4 10V13M0 10V13M4 10V13', SLATE, 1.1),
      ],
      side: [
        cranium,
        box(-1, 4, 15, 10, CREAM, 3),
        circle(8, 0, 4.2, INK),
        circle(9, 0, 1.3, AMBER),
        line('M6 10V13M10 10V13', SLATE, 1.1),
      ],
      back: [box(-8.5, 4, 17, 10, darker(CREAM, 0.12), 3), cranium, line('M3 -14L0 -9L4 -6L2 -2', SLATE, 1)],
    },
  ],
  hands: CREAM,
  top: NIGHT,
  trousers: darker(CREAM, 0.1),
  shoes: CREAM,
  clothes: {
    front: line('M0 6V19M-6 9H6M-6 13H6M-4 17H4', CREAM, 2),
    back: line('M0 6V19M-6 9H6M-6 13H6M-4 17H4', CREAM, 2),
    side: line('M-4 6V19M-4 9H5M-4 13H5M-4 17H3', CREAM, 2),
  },
};

const LINEN = '#eadcb8';
const wraps = line('M-12 -8L9 -11M-14 -3L13 -7M-13 7L12 9M-7 12L13 5', darker(LINEN, 0.2), 1.1);
const mummy: Figure = {
  head: [
    sameAllRound([line('M-13 -6Q-20 -4 -19 5', darker(LINEN, 0.12), 3), box(-15, -14, 30, 28, LINEN, 13), wraps]),
    {
      front: [box(-11, -2.5, 22, 7.5, INK, 3.7), pair(circle(5.5, 1.2, 2.3, YELLOW))],
      side: [box(2, -2.5, 13, 7.5, INK, 3.5), circle(9.5, 1.2, 2.3, YELLOW)],
    },
  ],
  hands: LINEN,
  top: LINEN,
  trousers: darker(LINEN, 0.08),
  shoes: darker(LINEN, 0.2),
  clothes: sameAllRound(line('M-7 8L7 11M-7 15L7 12M-7 16L7 19', darker(LINEN, 0.2), 1.1)),
};

export const recipes = {
  Zombie: () => walking(zombie(LIME, PURPLE, NAVY, [messyHair(NIGHT)]), 'reaching'),
  'Zombie Girl': () =>
    walking(zombie('#8fe0c0', CRIMSON, NIGHT, [shortHair(PURPLE), ponytail(PURPLE, LIME)]), 'reaching'),
  'Brainy Zombie': () => walking(zombie('#b5d96b', TAN, SLATE, [brain]), 'reaching'),
  'Cone Zombie': () => walking(zombie('#b9a2e8', NAVY, BROWN, [trafficCone]), 'reaching'),
  Skeleton: () => walking(skeleton),
  Mummy: () => walking(mummy, 'reaching'),
};
