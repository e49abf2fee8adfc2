import { darker, GREY, INK, PINK, ROSE, SILVER } from '../drawing/colours.ts';
import { twoStep } from '../drawing/costumes.ts';
import { circle, line, oval, path, stretched, type Shape } from '../drawing/shapes.ts';

function ratFromAbove(beat: number): Shape {
  const side = (sign: number): Shape =>
    stretched(
      1,
      sign,
      line(`M-8 7l${3 * beat * sign} 5M7 6l${-3 * beat * sign} 5`, ROSE, 2.8),
      line('M24 1L26 8M22 1L21 9', SILVER, 0.7),
    );
  return [
    line(`M-14 0Q-20 ${6 * beat} -24 0T-31 ${-2 * beat}`, ROSE, 2.4),
    side(1),
    side(-1),
    oval(-2, 0, 15, 9.5, GREY),
    oval(-3, 0, 10, 4.5, darker(GREY, 0.12)),
    path('M8 -7Q20 -8 28 0Q20 8 8 7Z', GREY),
    [-1, 1].map((sign) => [
      circle(11, 8 * sign, 4.6, darker(GREY, 0.12)),
      circle(11.4, 8.3 * sign, 2.8, ROSE),
      circle(20, 3 * sign, 1.5, INK),
    ]),
    circle(27.5, 0, 2.2, PINK),
  ];
}

export const recipes = {
  'Rat From Above': () => twoStep('run', 68, 30, ratFromAbove),
};
