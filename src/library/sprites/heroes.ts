import {
  AMBER,
  BLUE,
  BROWN,
  CREAM,
  CRIMSON,
  darker,
  GREEN,
  GREY,
  INK,
  LEAF,
  lighter,
  NAVY,
  NIGHT,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SILVER,
  SKY,
  SLATE,
  TAN,
  TEAL,
  WHITE,
  YELLOW,
} from '../drawing/colours.ts';
import { jumping, walking, walkingAndShooting, type Figure, type Part } from '../drawing/figure.ts';
import {
  bareHead,
  brimmedHat,
  cap,
  eye,
  messyHair,
  ponytail,
  puffs,
  sameAllRound,
  shortHair,
  smile,
} from '../drawing/heads.ts';
import { at, box, circle, line, oval, pair, path, softPath, star } from '../drawing/shapes.ts';

const FAIR = '#ffd7c2';
const GOLDEN = '#f3b888';
const TAWNY = '#cf9268';
const DEEP = '#a06a48';

function backpack(colour: string): Part {
  return {
    front: pair(line('M6 5V15', colour, 2.4)),
    side: [box(-15, 5, 9, 14, colour, 3.5), box(-16, 12, 4, 6, darker(colour), 1.5)],
    back: [box(-8, 5, 16, 15, colour, 4), box(-5, 12, 10, 6, darker(colour), 2)],
  };
}

function belt(colour: string): Part {
  const strap = box(-10, 15.5, 20, 3.4, colour);
  return { front: [strap, box(-2.2, 15, 4.4, 4.4, YELLOW, 1)], back: strap, side: box(-8, 15.5, 16, 3.4, colour) };
}

const maya: Figure = {
  head: [bareHead(GOLDEN), smile, shortHair(BROWN), ponytail(BROWN, YELLOW)],
  hands: GOLDEN,
  top: RED,
  trousers: NAVY,
  shoes: AMBER,
  clothes: backpack(AMBER),
};

const zuri: Figure = {
  head: [bareHead(DEEP), smile, shortHair(INK), puffs(INK, PINK)],
  hands: DEEP,
  top: YELLOW,
  trousers: PURPLE,
  shoes: PINK,
  clothes: { front: at(0, 13, path(star(5, 5, 2.3), ORANGE)) },
};

const kai: Figure = {
  head: [bareHead(TAWNY), smile, messyHair(INK)],
  hands: TAWNY,
  top: BLUE,
  trousers: NIGHT,
  shoes: ORANGE,
  clothes: {
    front: box(-10, 11, 20, 3.5, WHITE),
    back: box(-10, 11, 20, 3.5, WHITE),
    side: box(-8, 11, 16, 3.5, WHITE),
  },
};

const explorer: Figure = {
  head: [bareHead(FAIR), smile, shortHair(ORANGE), brimmedHat(TAN, BROWN)],
  hands: FAIR,
  top: TEAL,
  trousers: BROWN,
  shoes: INK,
  clothes: backpack(CRIMSON),
};

const garbageBoy: Figure = {
  head: [bareHead(GOLDEN), smile, shortHair(BROWN), cap(GREEN)],
  hands: YELLOW,
  top: ORANGE,
  trousers: BLUE,
  shoes: SILVER,
  clothes: {
    front: [pair(line('M5 5V15', CREAM, 2.2)), box(-10, 14, 20, 2.6, CREAM)],
    side: [oval(-12, 13, 7, 8, GREY), softPath('M-10 6L-14 2L-8 2Z', GREY, 1), box(-8, 14, 16, 2.6, CREAM)],
    back: [oval(0, 14, 8.5, 7.5, GREY), line('M-3 11Q-5 14 -4 17', SILVER, 1.4)],
  },
};

const spaceHelmet = [circle(0, -1, 17.5, SILVER), circle(-0.8, -1.8, 16.2, WHITE)];
const astronaut: Figure = {
  head: [
    {
      front: [
        pair(box(15, -5, 5, 10, ORANGE, 2)),
        spaceHelmet,
        box(-13.5, -10, 27, 21, NAVY, 10),
        box(-11.5, -8, 23, 17, TAWNY, 8),
        eye(-5, -1),
        eye(5, -1),
        line('M-2.5 4Q0 6.5 2.5 4', INK, 1.4),
      ],
      side: [
        spaceHelmet,
        box(-1, -10, 19, 21, NAVY, 9),
        box(1, -8, 15, 17, TAWNY, 7),
        eye(10, -1),
        circle(-7, 0, 4, ORANGE),
      ],
      back: [pair(box(15, -5, 5, 10, ORANGE, 2)), spaceHelmet, line('M-6 4H6M-6 8H6', SILVER, 2)],
    },
  ],
  hands: ORANGE,
  top: lighter(SILVER, 0.5),
  trousers: SILVER,
  shoes: ORANGE,
  clothes: {
    ...backpack(GREY),
    front: [box(-5.5, 10, 11, 7, NAVY, 2), circle(-2.4, 13.5, 1.4, RED), circle(2.4, 13.5, 1.4, GREEN)],
  },
};

const robotHead = [line('M0 -13V-20', SLATE, 2), circle(0, -21, 3, RED), box(-15, -13, 30, 26, SKY, 7)];
const robot: Figure = {
  head: [
    {
      front: [
        pair(box(13, -4, 6, 10, AMBER, 2)),
        robotHead,
        box(-11.5, -8, 23, 17, NIGHT, 5),
        pair(box(3, -4.5, 4.4, 6, GREEN, 2)),
        line('M-3 4.5Q0 6.5 3 4.5', GREEN, 1.4),
      ],
      side: [
        robotHead,
        box(3, -8, 12.5, 17, NIGHT, 4),
        box(8, -4.5, 4.4, 6, GREEN, 2),
        circle(-5, 1, 5, AMBER),
        circle(-5, 1, 2, ORANGE),
      ],
      back: [pair(box(13, -4, 6, 10, AMBER, 2)), robotHead, line('M-7 -4H7M-7 1H7M-7 6H7', BLUE, 2)],
    },
  ],
  hands: AMBER,
  top: BLUE,
  trousers: GREY,
  shoes: SLATE,
  clothes: { front: [circle(0, 13, 4.5, WHITE), circle(0, 13, 2.6, RED)], back: box(-5, 8, 10, 9, NAVY, 2) },
};

const knightHelmet = [path('M-2 -14C-4 -28 12 -28 14 -19Q6 -21 4 -13Z', RED), box(-15.5, -15, 31, 29, SILVER, 12)];
const knight: Figure = {
  head: [
    {
      front: [
        knightHelmet,
        box(-12, -4, 24, 11, FAIR, 5),
        eye(-5.5, 1.5),
        eye(5.5, 1.5),
        box(-16, -9, 32, 5, GREY, 2.5),
        box(-1.5, -14, 3, 17, GREY, 1.5),
      ],
      side: [
        knightHelmet,
        box(2, -4, 13.5, 11, FAIR, 4),
        eye(9.5, 1.5),
        line('M-4 -2L15 -7', GREY, 5),
        circle(-4, -2, 1.6, AMBER),
      ],
      back: [knightHelmet, box(-1.5, -14, 3, 27, GREY, 1.5)],
    },
  ],
  hands: SILVER,
  top: NAVY,
  trousers: GREY,
  shoes: SLATE,
  clothes: belt(BROWN),
};

const hood = box(-15.5, -15, 31, 29, NIGHT, 13.5);
const headband = box(-15.5, -8.5, 31, 4.5, RED, 2);
const ninja: Figure = {
  head: [
    {
      front: [
        line('M14 -7L21 -10M14 -6L21 -2', RED, 3),
        hood,
        headband,
        box(-11, -2.5, 22, 9.5, GOLDEN, 4.7),
        eye(-5.5, 2),
        eye(5.5, 2),
      ],
      side: [
        line('M-14 -7L-23 -10M-14 -6L-22 -1', RED, 3),
        hood,
        headband,
        box(2, -2.5, 13.5, 9.5, GOLDEN, 4),
        eye(9.5, 2),
      ],
      back: [hood, headband, line('M-4 4L0 -6L5 3', RED, 3)],
    },
  ],
  hands: GOLDEN,
  top: NIGHT,
  trousers: darker(NIGHT),
  shoes: INK,
  clothes: belt(RED),
};

const pointedHat = sameAllRound([
  softPath('M-12 -8Q-7 -24 3 -25L13 -22L6 -20L12 -8Z', PURPLE, 1),
  at(-1, -15, path(star(5, 4, 1.8), YELLOW)),
  line('M-19 -5.5Q0 -9 19 -5.5', darker(PURPLE), 4),
]);
const wizard: Figure = {
  head: [bareHead(FAIR), smile, shortHair(SILVER), ponytail(SILVER, PURPLE), pointedHat],
  hands: FAIR,
  top: PURPLE,
  trousers: darker(PURPLE),
  shoes: BROWN,
  clothes: belt(LEAF),
};

export const recipes = {
  Maya: () => walkingAndShooting(maya),
  Kai: () => walkingAndShooting(kai),
  Zuri: () => walkingAndShooting(zuri),
  Explorer: () => walking(explorer),
  'Garbage Boy': () => walking(garbageBoy),
  Astronaut: () => walkingAndShooting(astronaut),
  Robot: () => walkingAndShooting(robot),
  Knight: () => walking(knight),
  Ninja: () => walking(ninja),
  Wizard: () => walking(wizard),
  'Jumping Zuri': () => jumping(zuri),
  'Jumping Robot': () => jumping(robot),
};
