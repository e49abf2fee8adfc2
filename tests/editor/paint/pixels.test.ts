import { expect, test } from 'vitest';
import { floodFrom, inkBox } from '../../../src/editor/paint/sheets/pixels.ts';

const COLOURS = {
  '.': [0, 0, 0, 0],
  ',': [255, 0, 0, 0],
  e: [255, 0, 0, 9],
  '#': [0, 0, 0, 255],
  r: [255, 0, 0, 255],
  R: [235, 9, 9, 255],
};

function imageOf(rows) {
  const data = Uint8ClampedArray.from(rows.flatMap((row) => Array.from(row).flatMap((letter) => COLOURS[letter])));
  return { width: rows[0].length, height: rows.length, data };
}

function flooded(rows, x, y) {
  const area = floodFrom(imageOf(rows), x, y);
  const isIn = (column, row) => area[(row * rows[0].length + column) * 4 + 3] > 0;
  return rows.map((letters, row) => Array.from(letters, (_, column) => (isIn(column, row) ? 'x' : '-')).join(''));
}

test('a fill stays inside a thin diagonal line, and does not wrap round the edge', () => {
  expect(flooded(['..#.', '.#..', '#...'], 0, 0)).toEqual(['xx--', 'x---', '----']);
  expect(flooded(['.#.', '.#.'], 2, 0)).toEqual(['--x', '--x']);
});

test('nearly the same colour is one area with its soft edge, and so is all that is clear; black is not clear', () => {
  expect(flooded(['rRe,r'], 0, 0)).toEqual(['xxx--']);
  expect(flooded(['.,.#.'], 0, 0)).toEqual(['xxx--']);
});

test('the ink of a picture has a box, and an empty one has none', () => {
  expect(inkBox(imageOf(['....', '..#.', '.r..', ',...']))).toEqual({ x: 1, y: 1, width: 2, height: 2 });
  expect(inkBox(imageOf(['.,']))).toBeUndefined();
});
