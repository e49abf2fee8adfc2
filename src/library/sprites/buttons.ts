import {
  AMBER,
  BLUE,
  darker,
  GLASS,
  GREEN,
  lighter,
  ORANGE,
  PHOSPHOR,
  PURPLE,
  RED,
  WHITE,
} from '../drawing/colours.ts';
import { variants } from '../drawing/costumes.ts';
import { at, box, circle, costume, faded, line, pair, softPath, text, turned, type Shape } from '../drawing/shapes.ts';
import type { Drawings } from '../item.ts';

/** `up`, `hover` and `down`: the face brightens, then sinks onto its base. */
function pressable(colour: string, draw: (face: string, sink: number) => string): Drawings {
  return { up: draw(colour, 0), hover: draw(lighter(colour, 0.2), 0), down: draw(darker(colour, 0.1), 4) };
}

function button(label: string, colour: string, width = 140): Drawings {
  const left = -width / 2;
  return pressable(colour, (face, sink) => {
    const words = label && text(label, [0, 6], { font: 'Marker', size: 25, fill: WHITE, outline: darker(colour, 0.5) });
    const top = [
      box(left, -26, width, 46, face, 18),
      faded(0.3, box(left + 12, -22, width - 24, 7, WHITE, 3.5)),
      words,
    ];
    return costume(width + 2, 54, box(left, -20, width, 46, darker(colour, 0.4), 18), at(0, sink, top));
  });
}

function roundButton(colour: string, icon: Shape): string {
  return costume(48, 50, circle(0, 2, 22, darker(colour, 0.4)), circle(0, -2, 22, colour), at(0, -2, icon));
}

function terminalButton(label: string): Drawings {
  const draw = (fill: string, ink: string): string =>
    costume(
      152,
      42,
      box(-75, -20, 150, 40, PHOSPHOR, 3),
      box(-73, -18, 146, 36, fill, 2),
      text(`[ ${label} ]`, [0, 9], { font: 'Pixel', size: 24, fill: ink }),
    );
  return { up: draw(GLASS, PHOSPHOR), hover: draw(PHOSPHOR, GLASS) };
}

const arrow = line('M-9 0H9M1 -8L9 0L1 8', WHITE, 4.5);
const speaker = softPath('M-12 -4H-7L-1 -9V9L-7 4H-12Z', WHITE, 1);

export const recipes = {
  'Start Button': () => button('Start', GREEN),
  'Play Button': () => button('Play', BLUE),
  'Play Again Button': () => button('Play Again', ORANGE, 184),
  'Next Button': () => button('Next', PURPLE),
  'Blank Button': () => button('', AMBER),
  'Terminal Button': () => terminalButton('START'),
  'Arrow Button': () =>
    variants({ right: 0, down: 90, left: 180, up: 270 }, (angle) => roundButton(BLUE, turned(angle, arrow))),
  'Round Button': () => ({
    play: roundButton(GREEN, softPath('M-5 -9L10 0L-5 9Z', WHITE)),
    pause: roundButton(AMBER, pair(box(2.5, -9, 6, 18, WHITE, 2))),
    yes: roundButton(GREEN, line('M-9 1L-3 7L9 -7', WHITE, 4.5)),
    no: roundButton(RED, pair(line('M-7 -7L7 7', WHITE, 4.5))),
    'sound on': roundButton(PURPLE, [speaker, line('M4 -4Q7 0 4 4M8 -8Q14 0 8 8', WHITE, 2.2)]),
    'sound off': roundButton(PURPLE, [speaker, line('M5 -4L12 4M12 -4L5 4', WHITE, 2.4)]),
  }),
};
