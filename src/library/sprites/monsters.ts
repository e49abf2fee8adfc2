import { CREAM, darker, GREEN, INK, lighter, LIME, ORANGE, PINK, ROSE, SKY, TEAL, WHITE } from '../drawing/colours.ts';
import { frames, twoStep } from '../drawing/costumes.ts';
import { bigEye, eye } from '../drawing/heads.ts';
import {
  at,
  box,
  circle,
  costume,
  line,
  oval,
  pair,
  path,
  placed,
  softPath,
  stretched,
  turned,
  type Shape,
} from '../drawing/shapes.ts';
import type { Drawings } from '../item.ts';

function slime(colour: string): Drawings {
  const squashes = [1.03, 1.12, 0.97, 0.88];
  return frames('wobble', 4, (frame) => {
    const squash = squashes[frame] ?? 1;
    const body = [
      path('M-21 -5C-22 -22 -12 -33 0 -33S22 -22 21 -5Q21 0 14 0H-14Q-21 0 -21 -5Z', colour),
      path('M-21 -7Q0 0 21 -7Q22 0 14 0H-14Q-22 0 -21 -7Z', darker(colour, 0.15)),
      line('M-14 -21Q-11 -27 -5 -28', lighter(colour, 0.6), 3),
      placed(0, -16, 1.3, eye(-5, 0), eye(6, 0), line('M-2 4.5Q0.5 7 3 4.5', INK, 1.2)),
    ];
    return costume(52, 42, at(0, 19, stretched(squash, 1 / squash, body)));
  });
}

function ghost(beat: number): Shape {
  const hem = beat > 0 ? 'q-4 8 -9 1q-4 -5 -9 1q-5 6 -9 -1q-5 -4 -9 3' : 'q-4 0 -8 -2q-5 9 -10 2q-5 -6 -9 0q-5 6 -9 -1';
  return [
    pair(line(`M15 3L23 ${-2 * beat}`, SKY, 6)),
    path(`M-18 -5C-18 -31 18 -31 18 -5V19${hem}Z`, SKY),
    placed(-0.5, -1.5, 0.92, path(`M-18 -5C-18 -31 18 -31 18 -5V19${hem}Z`, WHITE)),
    placed(0, -7, 1.4, eye(-4.5, 0), eye(4.5, 0)),
    oval(0, 3, 3.2, 3.6 + beat, INK),
    pair(oval(11, -1, 3, 2, ROSE)),
  ];
}

function monster(fur: string, beat: number, face: Shape): Shape {
  return [
    [-1, 1].map((side) => oval(9 * side, 24 + 2 * side * beat, 7, 4.5, darker(fur))),
    turned(4 * beat, [
      pair(softPath('M8 -18Q16 -20 17 -27Q22 -17 15 -11Z', CREAM, 0.8)),
      [-1, 1].map((side) => line(`M${17 * side} 4L${26 * side} ${3 + 6 * side * beat}`, darker(fur, 0.12), 6.5)),
      box(-20, -21, 40, 44, fur, 18),
      oval(0, 17, 11, 5, lighter(fur)),
      face,
      path('M-11 4Q0 7 11 4Q9 14 0 14T-11 4Z', INK),
      pair(path('M3 5.3L8 4.5L6 9.5Z', WHITE)),
    ]),
  ];
}

function alien(beat: number): Shape {
  return [
    [-12, -4, 4, 12].map((x, index) =>
      line(`M${x} 8q${(index % 2 === 0 ? 5 : -5) * beat} 8 ${x / 4} 15`, darker(LIME, 0.15), 5.5),
    ),
    pair(line(`M7 -12L${12 + beat} -22`, LIME, 2.6), circle(12 + beat, -22, 3.2, PINK)),
    oval(0, -1, 20, 15, LIME),
    [bigEye(-10, -2, 4.2), bigEye(10, -2, 4.2), bigEye(0, -6, 5.2)],
    line('M-5 6Q0 10 5 6', INK, 1.6),
  ];
}

export const recipes = {
  Slime: () => slime(GREEN),
  'Pink Slime': () => slime(PINK),
  Ghost: () => twoStep('float', 56, 54, ghost),
  Cyclops: () => twoStep('stomp', 64, 64, (beat) => monster(TEAL, beat, bigEye(0, -7, 9))),
  Grumble: () =>
    twoStep('stomp', 64, 64, (beat) =>
      monster(ORANGE, beat, [bigEye(-7, -5, 5.5), bigEye(7, -5, 5.5), pair(line('M2 -9L12 -13', INK, 2.6))]),
    ),
  Alien: () => twoStep('wiggle', 46, 54, alien),
};
