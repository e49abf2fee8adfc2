import {
  AMBER,
  BLUE,
  CREAM,
  CRIMSON,
  darker,
  INK,
  lighter,
  NIGHT,
  ORANGE,
  PURPLE,
  RED,
  SKY,
  WHITE,
  YELLOW,
} from '../drawing/colours.ts';
import { twoStep } from '../drawing/costumes.ts';
import { bigEye, eye } from '../drawing/heads.ts';
import {
  at,
  circle,
  faded,
  line,
  oval,
  pair,
  path,
  softPath,
  stretched,
  turned,
  type Shape,
} from '../drawing/shapes.ts';

function bat(beat: number): Shape {
  const wing = softPath('M0 0Q9 -13 24 -6Q20 -1 21 5Q16 1 13 7Q8 3 2 7Z', NIGHT, 0.8);
  return [
    pair(at(6, 0, turned(5 - 26 * beat, wing)), softPath('M3 -8L9 -16L10 -4Z', PURPLE, 1)),
    oval(0, 1, 11.5, 12, PURPLE),
    bigEye(-4.5, -1, 3.8),
    bigEye(4.5, -1, 3.8),
    line('M-4 5.5Q0 7.5 4 5.5', INK, 1.2),
    pair(path('M1.5 6.5H4L2.8 10Z', WHITE)),
  ];
}

function spider(beat: number): Shape {
  const legs = [-7, -1, 5, 11].map((y, index) => {
    const lift = (index % 2 === 0 ? 2.5 : -2.5) * beat;
    return line(
      `M8 ${y / 2}L${20 - Math.abs(y) / 3} ${y * 1.3 - 6 + lift}L${27 - index * 2} ${y * 1.3 + 2 + lift}`,
      NIGHT,
      2.6,
    );
  });
  return [
    pair(legs),
    circle(0, -7, 12, NIGHT),
    path('M0 -16L4 -11L0 -6L-4 -11Z', ORANGE),
    circle(0, 4, 10, PURPLE),
    bigEye(-4, 3, 3.8),
    bigEye(4, 3, 3.8),
    pair(path('M1.5 10H5L3 16Z', WHITE)),
  ];
}

function bird(beat: number): Shape {
  return [
    softPath('M-14 0L-26 -6L-23 1L-26 6L-13 7Z', darker(BLUE), 1),
    softPath('M17 -5L26 -1L17 3Z', AMBER, 1),
    oval(1, 0, 18, 15, BLUE),
    path('M-7 13Q6 0 18 4Q12 18 -7 13Z', CREAM),
    bigEye(10, -5, 4.6),
    at(-2, 1, stretched(1, beat, path('M5 0C4 -12 -6 -20 -16 -19C-16 -8 -9 4 5 0Z', darker(BLUE)))),
  ];
}

function fish(beat: number): Shape {
  return [
    at(-14, 0, turned(14 * beat, softPath('M2 0L-12 -10Q-8 0 -12 10Z', RED))),
    softPath('M-7 -10Q0 -21 10 -11Z', RED),
    oval(3, 0, 20, 14, ORANGE),
    line('M-7 -9Q-4 0 -7 9M4 -12Q8 0 4 12', WHITE, 3.6),
    bigEye(14, -3, 3.8),
    line('M16 5Q19 6 21 4', INK, 1.2),
    at(1, 4, turned(-20 * beat, oval(-4, 0, 5.5, 3, RED))),
  ];
}

function bee(beat: number): Shape {
  return [
    at(
      -1,
      -7,
      faded(
        0.9,
        turned(-20 - 22 * beat, oval(0, -8, 5.5, 9, SKY)),
        turned(18 - 16 * beat, oval(0, -8, 5, 8, lighter(SKY))),
      ),
    ),
    path('M-15 1L-24 4L-15 7Z', INK),
    oval(0, 4, 18, 13, YELLOW),
    path('M-11 -6.3L-6 -8.2Q-9 4 -6 16.2L-11 14.3Q-14 4 -11 -6.3ZM-1 -9L4 -8.7Q1 4 4 16.7L-1 17Q-4 4 -1 -9Z', INK),
    line('M11 -6Q12 -12 17 -13', INK, 1.4),
    eye(11, 2),
    line('M10 8Q13 10 15 7.5', INK, 1.2),
  ];
}

function crab(beat: number): Shape {
  const claw = path(`M0 7A7.5 7.5 0 0 1 ${-3 - beat} -7L0 0L${3 + beat} -7A7.5 7.5 0 0 1 0 7Z`, RED);
  return [
    pair(
      line(`M12 8L22 ${9 + beat}L25 15M9 11L17 ${14 - beat}L18 19M13 2L21 -4`, CRIMSON, 2.6),
      at(22, -10 + beat, claw),
      line('M6 -4V-10', CRIMSON, 2.6),
    ),
    oval(0, 5, 17, 11, RED),
    [bigEye(-6, -11, 4.2), bigEye(6, -11, 4.2)],
    line('M-5 5Q0 10 5 5', INK, 1.6),
  ];
}

export const recipes = {
  Bat: () => twoStep('flap', 66, 42, bat),
  Spider: () => twoStep('crawl', 60, 44, spider),
  Bird: () => twoStep('flap', 58, 44, bird),
  Fish: () => twoStep('swim', 60, 40, fish),
  Bee: () => twoStep('buzz', 50, 50, bee),
  Crab: () => twoStep('snip', 62, 44, crab),
};
