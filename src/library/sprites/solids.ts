import { darker, lighter, RAINBOW, SILVER, WHITE } from '../drawing/colours.ts';
import { variants } from '../drawing/costumes.ts';
import {
  at,
  box,
  circle,
  clipped,
  costume,
  faded,
  line,
  oval,
  path,
  repeat,
  softPath,
  turned,
  type Shape,
} from '../drawing/shapes.ts';
import type { Drawings } from '../item.ts';

// The light comes from the top left.

/** The tones of a curved surface, from its shadow to its brightest band. */
function tones(colour: string): string[] {
  return [darker(colour, 0.36), darker(colour, 0.18), colour, lighter(colour, 0.2), lighter(colour, 0.42)];
}

function cube(colour: string): Shape {
  return [
    softPath('M0 -27L25 -14V15L0 28L-25 15V-14Z', darker(colour, 0.3), 2),
    path('M-26.5 -14.5L0 -1V29.5L-26.5 16Z', colour),
    softPath('M0 -27.5L25 -14.5L0 -1.5L-25 -14.5Z', lighter(colour, 0.42), 1.4),
    faded(0.7, line('M-23 -12.5L0 -0.5L23 -12.5M0 -0.5V24', lighter(colour, 0.75), 1.4)),
  ];
}

function sphere(colour: string): Shape {
  const bands = tones(colour).map((tone, index) => circle(-2.3 * index, -2.6 * index, 27 - index ** 1.5 * 2, tone));
  return [clipped('ball', circle(0, 0, 27, WHITE), bands), at(-11, -13, turned(-40, oval(0, 0, 5.5, 3.4, WHITE)))];
}

function capsule(colour: string): Shape {
  const bands = tones(colour).map((tone, index) => {
    const width = 34 - index * 5.6;
    return box(-17 + index ** 2 * 0.3, -32 + index ** 2 * 0.35, width, 64 - index * 4.6, tone, width / 2);
  });
  return [
    bands,
    faded(0.35, line('M-16 -14Q0 -8 16 -14M-16 14Q0 20 16 14', darker(colour, 0.5), 1)),
    line('M-8 -17Q-8 -22 -4 -24', WHITE, 3.2),
  ];
}

/** Upright bands of light and shade, for a solid that is round from side to side. */
function roundSide(outline: string, colour: string, band: (left: number, right: number) => string): Shape {
  const bands = repeat(5, (index) =>
    path(band(-26 + index ** 2 * 0.7, 26 - index * 8), tones(colour)[index] ?? colour),
  );
  return clipped('side', path(outline, WHITE), bands);
}

function cylinder(colour: string): Shape {
  return [
    roundSide('M-22 -19V19A22 9 0 0 0 22 19V-19Z', colour, (left, right) => `M${left} -30H${right}V30H${left}Z`),
    oval(0, -19, 22, 9, lighter(colour, 0.55)),
  ];
}

function cone(colour: string): Shape {
  return roundSide(
    'M0 -29L-24 19A24 10 0 0 0 24 19Z',
    colour,
    (left, right) => `M0 -30L${right * 1.2} 30H${left * 1.2}Z`,
  );
}

function pyramid(colour: string): Shape {
  return [
    softPath('M0 -26L27 14L4 26Z', darker(colour, 0.3), 1),
    softPath('M0 -26L4 26L-27 16Z', lighter(colour, 0.15), 1),
  ];
}

function inEveryColour(width: number, height: number, draw: (colour: string) => Shape): Drawings {
  return variants({ ...RAINBOW, white: SILVER }, (colour) => costume(width, height, draw(colour)));
}

export const recipes = {
  Cube: () => inEveryColour(56, 62, cube),
  Sphere: () => inEveryColour(56, 56, sphere),
  Capsule: () => inEveryColour(36, 66, capsule),
  Cylinder: () => inEveryColour(46, 58, cylinder),
  Cone: () => inEveryColour(50, 60, cone),
  Pyramid: () => inEveryColour(58, 56, pyramid),
};
