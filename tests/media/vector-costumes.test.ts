import { expect, test } from 'vitest';
import { BLUE, CLEAR, colourAt, file, inkOf, pictureOf, RED, svg, text } from './making.ts';

const SQUARE = '<rect width="10" height="10" fill="red"/>';

test('the viewBox gives the size, and its origin is taken from the centre', () => {
  const bytes = svg('width="500" height="9" viewBox="-10 -20 20,30"', SQUARE);
  const picture = pictureOf(bytes, { centre: { x: 0, y: 0 } });
  expect(picture).toMatchObject({ kind: 'vector', width: 20, height: 30, centreX: 10, centreY: 20 });
  expect(inkOf(picture.pixels(2))).toMatchObject({ left: 20, top: 40, width: 20, height: 20 });
});

test('as in Scratch, the last part of a pixel is cut off and nothing is stretched', () => {
  const pixels = pictureOf(svg('viewBox="0 0 20.9 20.9"', SQUARE)).pixels(1);
  expect(pixels).toMatchObject({ width: 20, height: 20 });
  expect([colourAt(pixels, 9, 9), colourAt(pixels, 10, 9)]).toEqual([RED, CLEAR]);
});

test("Scratch 2's drawings, whose viewBox is a unit too large, are drawn at their width and height", () => {
  const bytes = svg('width="9" height="9" viewBox="0 0 10 10"', SQUARE);
  expect(inkOf(pictureOf(bytes).pixels(1))).toMatchObject({ left: 0, top: 0, width: 9, height: 9 });
});

test('with no viewBox, the drawing is measured and grown by half its widest outline', () => {
  const bytes = svg(
    'width="1" height="1"',
    '<rect x="-30" y="5" width="20" height="10" stroke="red" stroke-width="4"/>',
  );
  const picture = pictureOf(bytes, { centre: { x: 0, y: 0 } });
  expect(picture).toMatchObject({ width: 24, height: 14, centreX: 32, centreY: -3 });
  expect(colourAt(picture.pixels(1), 0, 7)).toEqual(RED);
});

test('with no viewBox, text is measured by the room that its lines take in Scratch, spaces and all', () => {
  const measured = (lines) =>
    pictureOf(
      svg(
        '',
        `<g font-family="Pixel"><text transform="scale(0.5)" font-size="40" xml:space="preserve">${lines}</text></g>`,
      ),
      {
        centre: { x: 0, y: 0 },
      },
    );
  expect(measured('ooo')).toMatchObject({ height: 31, centreX: 0.5, centreY: 25.5 });
  expect(measured('<tspan x="0" dy="0">ooo</tspan><tspan x="0" dy="46px"> </tspan>').height).toBe(54);
  expect(measured('ooo   ').width).toBeGreaterThan(measured('ooo').width + 10);
});

test.each(['viewBox="0 0 0 0"', 'viewBox="0 0 0 10"', 'width="0" height="0"'])('%s is an empty costume', (size) => {
  const picture = pictureOf(svg(size, ''));
  expect(picture).toMatchObject({ width: 0, height: 0 });
  expect([...picture.pixels(4).data]).toEqual(CLEAR);
});

test('a huge drawing gets no more than 2048 pixels a side', () => {
  expect(pictureOf(svg('viewBox="0 0 1e7 1e5"', SQUARE)).pixels(8)).toMatchObject({ width: 2048, height: 20 });
});

test('an outline keeps an even width when its path is stretched', () => {
  const path = '<path d="M2 10H12V40H2Z" fill="none" stroke="red" stroke-width="2"/>';
  const pixels = pictureOf(svg('viewBox="0 0 100 60"', `<g transform="scale(7 1)">${path}</g>`)).pixels(1);
  const isInked = (x, y) => colourAt(pixels, x, y)[3] > 127;
  const steps = [...Array(25).keys()];
  expect(steps.filter((x) => isInked(x, 25))).toHaveLength(10);
  expect(steps.filter((y) => isInked(50, y))).toHaveLength(10);
});

test('an embedded bitmap is drawn unsmoothed, whatever its label', () => {
  const link = `data:img/jpeg;base64,${Buffer.from(file('flag.png')).toString('base64')}`;
  const pixels = pictureOf(svg('viewBox="0 0 32 16"', `<image width="32" height="16" xlink:href="${link}"/>`)).pixels(
    8,
  );
  expect([colourAt(pixels, 127, 4), colourAt(pixels, 128, 4)]).toEqual([RED, BLUE]);
});

const PLAIN = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n${SQUARE}\n</svg>`;

test.each([
  ['a byte order mark and CRLF', text(`\uFEFF<?xml version="1.0"?>\r\n${PLAIN.replaceAll('\n', '\r\n')}\r\n`)],
  ['UTF-16', new Uint8Array(Buffer.from(`\uFEFF${PLAIN}`, 'utf16le'))],
  ['no namespace', text(PLAIN.replace(/xmlns="[^"]*"/, ''))],
  ['a comment that names a tag', text(`<!-- <svg viewBox="0 0 1 1"> -->${PLAIN}`)],
  ['entities', text(`<!DOCTYPE svg [<!ENTITY ink "red">]>${PLAIN.replace('"red"', '"&ink;"')}`)],
  ['prefixed tags', text(PLAIN.replaceAll(/<(\/?)/g, '<$1svg:'))],
  ['bytes after its end', text(`${PLAIN}\0\0`)],
])('a file with %s draws as a clean one', (_, bytes) => {
  expect(pictureOf(bytes).pixels(1)).toEqual(pictureOf(text(PLAIN)).pixels(1));
});

const writing = (attributes, words) =>
  pictureOf(svg('viewBox="0 0 700 60"', `<text y="45" font-size="40" ${attributes}>${words}</text>`));

// The widths are those that Scratch's own fonts give.
test.each([
  ['Sans Serif', 560],
  ['Marker', 584],
  ['Pixel', 650],
  ['Curly', 498],
  ['Scratch', 475],
])('text in %s is about as wide as in Scratch', (family, width) => {
  const ink = inkOf(writing(`font-family="${family}"`, 'Press space to start the game').pixels(1));
  expect(Math.abs(ink.width / width - 1)).toBeLessThan(0.06);
});

test('a stretched font leaves its text where it was put', () => {
  const ink = inkOf(writing('font-family="Marker" x="600" text-anchor="middle"', 'HOH').pixels(1));
  expect(Math.abs(ink.left + ink.width / 2 - 600)).toBeLessThan(3);
});

test('bold text has more ink', () => {
  const ink = (attributes) => inkOf(writing(attributes, 'Win').pixels(1)).count;
  expect(ink('font-weight="bold"')).toBeGreaterThan(ink('') * 1.2);
});

test.each([
  ['Żć', 'łć'],
  ['Ж', 'Я'],
  ['Ω', 'Σ'],
])('%s and %s are letters, not the same box', (one, other) => {
  expect(writing('font-family="Pixel"', one).pixels(1)).not.toEqual(writing('font-family="Pixel"', other).pixels(1));
});

test('its words are read a line each', () => {
  const picture = writing(
    '',
    '<tspan x="0" dy="0">Game <tspan fill="red">over</tspan></tspan><tspan x="0" dy="46px">R &amp; D</tspan>',
  );
  expect(picture.words).toEqual(['Game over', 'R & D']);
  expect(picture.svgForDeviceFonts()).toBeUndefined();
});

test.each([
  '<script>outside()</script>',
  '<s:script xmlns:s="http://www.w3.org/2000/svg">outside()</s:script>',
  '<iframe xmlns="http://www.w3.org/1999/xhtml" src="outside.html"/>',
  '<image href="outside.png" onload="outside()" ONERROR="outside()"/>',
  '<image><set attributeName="href" to="outside.png"/></image>',
  '<style>@import "outside.css"; text { fill: URL( outside.svg#a ) }</style>',
  `<path filter="url(outside.svg#a)" style="cursor: url('outside.png'), auto"/>`,
])('what is handed to a browser has no script and no outside link: %s', (body) => {
  const picture = pictureOf(svg('viewBox="0 0 20 10"', `${body}<text y="9" fill="url( '#own')">得分</text>`));
  for (const handed of [picture.svgForDeviceFonts(), picture.svgForEditing()]) {
    expect(handed).toMatch(/#own.*得分/);
    expect(handed).not.toMatch(/outside[.(]/);
  }
});

test('a drawing whose tags do not match is not handed to an editor', () => {
  expect(pictureOf(svg('viewBox="0 0 20 10"', '<g>')).svgForEditing()).toBeUndefined();
});

test.each([
  ['a short one keeps its gaps', '<path d="M0 5H20"/>', CLEAR],
  ['a very long one is solid', '<path d="M0 5H1e6"/>', RED],
  ['so is one that is stretched as far', '<path d="M0 5H20" transform="scale(50000 1)"/>', RED],
])('of dashed outlines, %s', (_, path, inGap) => {
  const dashed = `<g stroke="red" stroke-width="4" stroke-dasharray="4 4">${path}</g>`;
  expect(colourAt(pictureOf(svg('viewBox="0 0 20 10"', dashed)).pixels(1), 5, 5)).toEqual(inGap);
});

test.each([
  ['a style sheet', (path) => `<style>path { stroke-dasharray: 4 4 }</style>${path}`],
  ['a <use>', (path) => `<defs>${path}</defs><use href="#line" stroke-dasharray="4 4"/>`],
])('dashes from %s are kept on a short outline, and not on a very long one', (_, dashed) => {
  const inGap = (length) => {
    const path = `<path id="line" stroke="red" stroke-width="4" d="M0 5H${length}"/>`;
    return colourAt(pictureOf(svg('viewBox="0 0 20 10"', dashed(path))).pixels(1), 5, 5);
  };
  expect([inGap(20), inGap(1e6)]).toEqual([CLEAR, RED]);
});

test('an arc that is too large to draw is left out, and the rest is measured and drawn', () => {
  const picture = pictureOf(svg('', `${SQUARE}<path d="M0 0A3 3 0 0 1 9 2e59"/>`));
  expect([picture.height < 12, colourAt(picture.pixels(1), 5, 5)]).toEqual([true, RED]);
  expect(picture.svgForEditing()).not.toContain('2e59');
});

test('a filter that would take hours is held to a size that does not', () => {
  const filter = '<filter><feMorphology radius="3000, 2"/><feTurbulence numOctaves="1e9"/></filter>';
  expect(pictureOf(svg('viewBox="0 0 20 10"', filter)).svgForEditing()).toMatch(/radius="8 2".*numOctaves="8"/);
});
