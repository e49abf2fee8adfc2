import { CREAM, darker, GREY, INK, lighter, PINK, PURPLE, RED, ROSE, WHITE, WOOD, YELLOW } from '../drawing/colours.ts';
import { twoStep } from '../drawing/costumes.ts';
import { eye } from '../drawing/heads.ts';
import { box, circle, line, oval, path, placed, softPath, type Shape } from '../drawing/shapes.ts';

function rat(fur: string, beat: number, extra: Shape = ''): Shape {
  return [
    line(`M-15 5Q-23 ${6 + 5 * beat} -26 ${-beat}T-31 ${-7 - 2 * beat}`, ROSE, 2.4),
    line(`M-6 10L${-6 + 4 * beat} 15h3M11 9L${11 - 4 * beat} 15h3`, darker(ROSE), 2.6),
    circle(15, -9, 4.6, darker(fur)),
    oval(-3, 3, 15.5, 10.5, fur),
    oval(0, 9, 10, 4, lighter(fur)),
    path('M6 -5Q18 -11 29 3Q22 10 8 8Z', fur),
    line(`M-10 10L${-10 - 4 * beat} 15.5h3M8 10L${8 + 4 * beat} 15.5h3`, ROSE, 2.6),
    circle(8, -8, 6, darker(fur, 0.1)),
    circle(8.4, -7.8, 3.8, ROSE),
    box(22, 5.5, 2.6, 4, WHITE, 0.8),
    circle(28.5, 2.6, 2.3, PINK),
    eye(19, -0.5),
    extra,
  ];
}

const bossFace = [
  oval(19, -0.5, 2.6, 3, RED),
  circle(19.6, -0.3, 1.1, INK),
  line('M15 -5.5L23 -2.5', INK, 1.6),
  line('M-9 -3L-3 3M-8 1L-5 -2M-6 3L-3 0', CREAM, 0.9),
  softPath('M11 -10L10 -17L14 -14L17 -18L19 -13L23 -15L21 -7Z', YELLOW, 0.6),
];

export const recipes = {
  Rat: () => twoStep('run', 68, 38, (beat) => rat(GREY, beat)),
  'Brown Rat': () => twoStep('run', 68, 38, (beat) => rat(WOOD, beat)),
  'Big Ben': () => twoStep('run', 102, 60, (beat) => placed(0, 1, 1.5, rat(darker(PURPLE, 0.15), beat, bossFace))),
};
