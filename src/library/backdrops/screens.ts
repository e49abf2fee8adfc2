import {
  AMBER,
  blend,
  darker,
  GLASS,
  lighter,
  NIGHT,
  PHOSPHOR,
  PINK,
  PURPLE,
  RED,
  SKY,
  WHITE,
  YELLOW,
} from '../drawing/colours.ts';
import { backdrop, scatter, stars } from '../drawing/scenery.ts';
import {
  around,
  at,
  box,
  circle,
  clipped,
  faded,
  gradient,
  line,
  oval,
  pair,
  path,
  repeat,
  ring,
  softPath,
  star,
  text,
  turned,
  type Shape,
} from '../drawing/shapes.ts';

/** Lines on a floor that runs from the horizon to the viewer. */
function floorGrid(horizon: number, colour: string): Shape {
  const away = repeat(17, (index) => `M${240 + (index - 8) * 32} ${horizon}L${240 + (index - 8) * 96} 360`);
  const across = repeat(7, (index) => `M0 ${horizon + (360 - horizon) * (index / 6.5) ** 1.7}H480`);
  return line([...away, ...across].join(''), colour, 1.2);
}

function terminal(): string {
  const DIM = blend(GLASS, PHOSPHOR, 0.45);
  return backdrop(
    [GLASS, '#0d281a', GLASS],
    repeat(6, (index) => faded(0.008, oval(240, 190, 230 - index * 30, 160 - index * 22, PHOSPHOR))),
    faded(0.05, line(repeat(82, (index) => `M4 ${index * 4 + 30}H476`).join(''), PHOSPHOR, 1)),
    [
      box(3, 3, 474, 22, blend(GLASS, PHOSPHOR, 0.16), 4),
      line('M3 25H477M8 3H472Q477 3 477 8V352Q477 357 472 357H8Q3 357 3 352V8Q3 3 8 3', DIM, 2),
    ],
    [RED, AMBER, PHOSPHOR].map((colour, index) => circle(436 + index * 14, 14, 4, colour)),
    text('guest@home:~$ play_', [12, 19], { font: 'Pixel', size: 14, fill: PHOSPHOR, anchor: 'start' }),
  );
}

function neonGrid(): string {
  const sunBands = path('M0 0H480V168H0ZM0 172H480V184H0ZM0 189H480V198H0ZM0 204H480V211H0Z', WHITE);
  return backdrop(
    ['#150f3d', '#7a2d8f', '#ff7a9a'],
    [stars(40, 130), gradient('sun', YELLOW, PINK), clipped('bands', sunBands, circle(240, 170, 66, 'url(#sun)'))],
    at(
      240,
      220,
      pair(
        path('M60 0L110 -34L136 -18L186 -62L240 -20V0Z', '#2f1c5f'),
        line('M60 0L110 -34L136 -18L186 -62L240 -20', '#5fd3e8', 1.4),
      ),
    ),
    [box(0, 220, 480, 140, '#1c1245'), faded(0.7, floorGrid(220, PINK))],
  );
}

function showroom(): string {
  return backdrop(
    ['#232a5c', '#46579f', '#46579f'],
    [200, 150, 100].map((radius) => faded(0.05, circle(240, 240, radius * 1.2, SKY))),
    scatter(6, 12, [24, 210], (size, index) =>
      faded(
        0.12,
        turned(
          index * 37,
          index % 2 === 0 ? ring(0, 0, 10 * size, WHITE, 2) : line(star(2, 12 * size, 12 * size), WHITE, 2),
        ),
      ),
    ),
    [gradient('floor', '#35417f', '#232a5c'), box(0, 250, 480, 110, 'url(#floor)'), faded(0.3, floorGrid(250, SKY))],
  );
}

function sunburst(inner: string, outer: string): string {
  return backdrop(
    [outer, darker(outer, 0.1)],
    at(
      240,
      180,
      faded(0.45, around(14, path('M0 0L-36 -320H36Z', inner))),
      [150, 110, 70].map((radius) => faded(0.25, circle(0, 0, radius, inner))),
    ),
    scatter(2, 12, [14, 346], (size) => faded(0.6, softPath(star(4, 8 * size, 2.4 * size), lighter(inner, 0.6), 0.5))),
  );
}

export const recipes = {
  Terminal: terminal,
  Showroom: showroom,
  'Neon Grid': neonGrid,
  'Gold Burst': () => sunburst('#ffe680', AMBER),
  'Purple Burst': () => sunburst(PURPLE, NIGHT),
};
