import {
  AMBER,
  BLUE,
  CREAM,
  CRIMSON,
  darker,
  GLASS,
  INK,
  LEAF,
  NIGHT,
  ORANGE,
  PHOSPHOR,
  PURPLE,
  RED,
  WHITE,
  WOOD,
  YELLOW,
} from '../drawing/colours.ts';
import { frames, variants } from '../drawing/costumes.ts';
import { at, box, circle, costume, faded, line, pair, softPath, star, text } from '../drawing/shapes.ts';

/** A ribbon with a line or two of real text, which a student can retype and the grader can read. */
function banner(colour: string, ink: string, ...lines: string[]): string {
  const size = lines.length === 1 ? 46 : 30;
  const ends = pair(
    softPath('M140 -22H196L180 14L196 50H140Z', darker(colour, 0.25), 2),
    softPath('M140 38H164L140 50Z', darker(colour, 0.55), 2),
  );
  const words = lines.map((words, index) =>
    text(words, [0, size * 0.33 - 4 + (index - (lines.length - 1) / 2) * 34], {
      font: 'Marker',
      size,
      fill: ink,
      outline: darker(colour, 0.6),
    }),
  );
  return costume(
    400,
    108,
    ends,
    box(-166, -48, 332, 88, colour, 8),
    faded(0.35, line('M-156 -42H156M-156 34H156', WHITE, 1.6)),
    words,
  );
}

function terminalMessage(words: string, ink: string): string {
  return costume(
    304,
    94,
    box(-150, -45, 300, 90, ink, 5),
    box(-148, -29, 296, 72, GLASS, 3),
    [-138, -126, -114].map((x) => circle(x, -37, 3.4, GLASS)),
    text(words, [0, 19], { font: 'Pixel', size: 38, fill: ink }),
  );
}

function countdown(words: string): string {
  return costume(
    132,
    132,
    softPath(star(12, 62, 52), ORANGE, 3),
    circle(0, 0, 46, AMBER),
    text(words, [0, words.length > 1 ? 15 : 22], {
      font: 'Marker',
      size: words.length > 1 ? 42 : 64,
      fill: WHITE,
      outline: CRIMSON,
    }),
  );
}

const gameOver = (): string => banner(CRIMSON, WHITE, 'Game Over');
const youWin = (): string => banner(BLUE, YELLOW, 'You win!');
const timeUp = (): string => banner(ORANGE, WHITE, 'Time’s up!');

export const recipes = {
  'Game Over': () => ({ 'game over': gameOver() }),
  'You Win': () => ({ 'you win': youWin() }),
  'You Survived': () => ({ 'you survived': banner(LEAF, CREAM, 'You survived the', 'zombie apocalypse!') }),
  'End Banners': () => ({ 'you win': youWin(), 'game over': gameOver(), 'time is up': timeUp() }),
  'Level Banner': () => frames('level', 5, (frame) => banner(PURPLE, WHITE, `Level ${frame + 1}`)),
  'Terminal Message': () => ({
    'game over': terminalMessage('GAME OVER', RED),
    'you win': terminalMessage('YOU WIN!', PHOSPHOR),
    'level up': terminalMessage('LEVEL UP', YELLOW),
  }),
  Countdown: () => variants({ three: '3', two: '2', one: '1', go: 'Go!' }, countdown),
  Points: () =>
    variants(
      { 'plus 1': '+1', 'plus 2': '+2', 'plus 3': '+3', 'plus 5': '+5', 'minus 1': '-1', 'minus 2': '-2' },
      (words) =>
        costume(
          52,
          36,
          text(words, [0, 10], { font: 'Marker', size: 28, fill: words.startsWith('+') ? YELLOW : RED, outline: INK }),
        ),
    ),
  Panel: () =>
    variants(
      { paper: [WOOD, CREAM], night: [PURPLE, NIGHT], terminal: [PHOSPHOR, GLASS] },
      ([frame = WOOD, fill = CREAM]) =>
        costume(
          304,
          204,
          box(-150, -100, 300, 200, frame, 16),
          box(-145, -95, 290, 190, fill, 12),
          [-82, 82].map((y) => pair(at(132, y, softPath(star(4, 6, 2), frame, 0.5)))),
        ),
    ),
};
