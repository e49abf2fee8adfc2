import type { Drawings } from '../item.ts';
import { AMBER, darker, ORANGE, SILVER, SLATE, WHITE, YELLOW } from './colours.ts';
import { frames } from './costumes.ts';
import { at, box, circle, costume, flipped, line, oval, pair, path, star, turned, type Shape } from './shapes.ts';

/** Part of a figure as seen from each side. `side` looks right. */
export type Part = Partial<Record<'front' | 'side' | 'back', Shape>>;

/** Someone who walks on two legs. */
export interface Figure {
  /** From back to front, about the middle of the head. */
  readonly head: readonly Part[];
  readonly hands: string;
  readonly top: string;
  readonly trousers: string;
  readonly shoes: string;
  /** Worn over the top, which spans x from -10 to 10 and y from 4 to 21. */
  readonly clothes?: Part;
}

type Arms = 'swinging' | 'reaching' | 'shooting';

const WIDTH = 72;
const HEIGHT = 72;
const HEAD_Y = -9;

function headOf({ head }: Figure, view: keyof Part): Shape {
  return head.map((part) => part[view] ?? '');
}

function arm({ top, hands }: Figure, [x, y]: [number, number], [handX, handY]: [number, number], shade = 0.12): Shape {
  return [line(`M${x} ${y}L${handX} ${handY}`, darker(top, shade), 6), circle(handX, handY, 3.4, hands)];
}

function flash(x: number, y: number): Shape {
  return at(x, y, path(star(7, 7, 3.6), ORANGE), path(star(7, 4.8, 2.6), YELLOW), circle(0, 0, 1.8, WHITE));
}

/** A toy ray gun that points right. */
function blaster(): Shape {
  return [
    box(-2, -2, 4, 7, SLATE, 1.5),
    box(6, -4.5, 7, 3.4, SILVER, 1),
    box(-4, -6, 12, 6.4, AMBER, 3),
    flash(14, -3),
  ];
}

function faceOn(figure: Figure, view: 'front' | 'back', step: number, arms: Arms): Shape {
  const leg = (x: number, lift: number): Shape => [
    line(`M${x} 19V${28 - lift}`, figure.trousers, 7.5),
    oval(x, 30.5 - lift, 4.8, 3.3, figure.shoes),
  ];
  const swing = 2.5 * step;
  const hands = {
    swinging: [arm(figure, [-10, 8], [-14, 17 + swing]), arm(figure, [10, 8], [14, 17 - swing])],
    reaching: [arm(figure, [-10, 8], [-17, 9 + swing]), arm(figure, [10, 8], [17, 9 - swing])],
    shooting:
      view === 'front'
        ? [pair(arm(figure, [10, 8], [3, 14])), at(-2.8, 14, turned(90, blaster()))]
        : [arm(figure, [-10, 8], [-14, 17]), at(22, -4, turned(-90, blaster())), arm(figure, [10, 8], [21, -1])],
  };
  return [
    leg(-5, step > 0 ? 4 : 0),
    leg(5, step < 0 ? 4 : 0),
    box(-10, 3, 20, 18.5, figure.top, 5.5),
    figure.clothes?.[view] ?? '',
    hands[arms],
    at(0, HEAD_Y, turned(step * (arms === 'reaching' ? 6 : 2), headOf(figure, view))),
  ];
}

function sideOn(figure: Figure, striding: boolean, arms: Arms): Shape {
  const leg = (degrees: number, shade: number): Shape =>
    at(
      0,
      19,
      turned(
        degrees,
        line('M0 0V9', darker(figure.trousers, shade), 7.5),
        oval(1.8, 11.5, 5.6, 3.3, darker(figure.shoes, shade)),
      ),
    );
  const hands: Record<Arms, [far: Shape, near: Shape]> = {
    swinging: [
      arm(figure, [1, 8], striding ? [11, 15] : [2, 17], 0.35),
      arm(figure, [0, 9], striding ? [-7, 16] : [2, 18], 0.2),
    ],
    reaching: [arm(figure, [2, 7], [19, striding ? 5 : 9], 0.35), arm(figure, [0, 10], [16, striding ? 13 : 11], 0.2)],
    shooting: ['', [at(14, 11, blaster()), arm(figure, [0, 10], [13, 13], 0.2)]],
  };
  const [far, near] = hands[arms];
  return [
    far,
    leg(striding ? 34 : 14, 0.25),
    leg(striding ? -32 : -4, 0),
    box(-8, 3, 16, 18.5, figure.top, 5.5),
    figure.clothes?.side ?? '',
    near,
    at(1, HEAD_Y + (striding ? 1 : 0), turned(arms === 'reaching' && striding ? 7 : 0, headOf(figure, 'side'))),
  ];
}

/** Two steps for each of the four ways: `down 1`, `down 2`, `left 1`... */
export function walking(figure: Figure, arms: Arms = 'swinging'): Drawings {
  const cycle = (way: string, draw: (first: boolean) => Shape): Drawings =>
    frames(way, 2, (frame) => costume(WIDTH, HEIGHT, draw(frame === 0)));
  return {
    ...cycle('down', (first) => faceOn(figure, 'front', first ? 1 : -1, arms)),
    ...cycle('left', (first) => flipped(sideOn(figure, first, arms))),
    ...cycle('right', (first) => sideOn(figure, first, arms)),
    ...cycle('up', (first) => faceOn(figure, 'back', first ? 1 : -1, arms)),
  };
}

/** The walk, and then `down shoot`, `left shoot`, `right shoot` and `up shoot`. */
export function walkingAndShooting(figure: Figure): Drawings {
  return {
    ...walking(figure),
    'down shoot': costume(WIDTH, HEIGHT, faceOn(figure, 'front', 0, 'shooting')),
    'left shoot': costume(WIDTH, HEIGHT, flipped(sideOn(figure, true, 'shooting'))),
    'right shoot': costume(WIDTH, HEIGHT, sideOn(figure, true, 'shooting')),
    'up shoot': costume(WIDTH, HEIGHT, faceOn(figure, 'back', 0, 'shooting')),
  };
}

/** `stand`, `crouch`, `jump` and `cheer`, all facing the player. */
export function jumping(figure: Figure): Drawings {
  const pose = (drop: number, hand: [number, number], knee: string, foot: [number, number]): string =>
    costume(
      WIDTH,
      HEIGHT,
      pair(
        line(`M5 ${19 + drop}L${knee}L${foot[0]} ${foot[1] - 2.5}`, figure.trousers, 7.5),
        oval(...foot, 4.8, 3.3, figure.shoes),
      ),
      at(
        0,
        drop,
        box(-10, 3, 20, 18.5, figure.top, 5.5),
        figure.clothes?.front ?? '',
        pair(arm(figure, [10, 8], hand)),
      ),
      at(0, drop + HEAD_Y, headOf(figure, 'front')),
    );
  return {
    stand: pose(0, [14, 17], '5 24', [5, 30.5]),
    crouch: pose(5, [17, 16], '11 25', [8, 30.5]),
    jump: pose(0, [21, -1], '10 23', [14, 28]),
    cheer: pose(0, [21, -3], '5 24', [6, 30.5]),
  };
}
