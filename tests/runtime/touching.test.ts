import { expect, test } from 'vitest';
import { encodePng, toBase64 } from '../../src/media/index.ts';
import { actorAt, overlaps, place, poseOf, touchesPoint } from '../../src/runtime/index.ts';
import { projectOf } from '../support/projects.ts';
import { seeded } from '../support/seeded.ts';
import { after, started } from '../support/started.ts';

const ball = { costumes: [{ circle: 40, colour: '#00ff00' }] };
const redWall = { x: 30, costumes: [{ box: [40, 200], colour: '#ff0000' }] };

async function senses(question: string, sprite: object, others: Record<string, object> = {}) {
  const game = await started({
    ...others,
    Sprite1: { ...sprite, scripts: `when flag clicked\nset [result v] to ${question}` },
  });
  return game.step().variable('result');
}

test('sprites touch by their pixels, not their boxes', async () => {
  expect(await senses('<touching (Other v)?>', ball, { Other: { ...ball, x: 36 } })).toBe(true);
  expect(await senses('<touching (Other v)?>', ball, { Other: { ...ball, x: 33, y: 33 } })).toBe(false);
});

test('both sprites must be shown, and touch on the stage', async () => {
  expect(await senses('<touching (Other v)?>', ball, { Other: { visible: false } })).toBe(false);
  expect(await senses('<touching (Other v)?>', { visible: false }, { Other: ball })).toBe(false);
  expect(await senses('<touching (Other v)?>', { x: 300 }, { Other: { x: 300 } })).toBe(false);
});

test("a sprite's name also means its clones", async () => {
  const game = await started({
    Sprite1: 'when flag clicked\nwait (0) seconds\nset [result v] to <touching (Other v)?>',
    Other: 'when flag clicked\ncreate clone of (myself v)\nset x to (200)',
  });
  expect(game.step(2).variable('result')).toBe(true);
});

test('the edge is touched by the opaque pixels of a shown sprite, and by the whole costume of a hidden one', async () => {
  const tilted = { ...ball, x: 216, direction: 45 };
  expect(await senses('<touching (edge v)?>', tilted)).toBe(false);
  expect(await senses('<touching (edge v)?>', { ...tilted, visible: false })).toBe(true);
});

test('a colour is touched by its top bits, also by a hidden sprite', async () => {
  expect(await senses('<touching color [#f80700]?>', { ...ball, visible: false }, { Wall: redWall })).toBe(true);
  expect(await senses('<touching color [#f00000]?>', ball, { Wall: redWall })).toBe(false);
  expect(await senses('<touching color [#00ff00]?>', ball, { Wall: redWall })).toBe(false);
  expect(await senses('<touching color [#ffffff]?>', ball)).toBe(true);
});

test("color is touching color looks only under the sprite's own colour", async () => {
  expect(await senses('<color [#00ff00] is touching [#ff0000]?>', ball, { Wall: redWall })).toBe(true);
  expect(await senses('<color [#0000ff] is touching [#ff0000]?>', ball, { Wall: redWall })).toBe(false);
});

test('effects that change the shape change what is touched, and ghost does not', async () => {
  const middleCounts = async (effect: string) => touchesPoint((await after(`set ${effect}`, ball)).sprite(), 0, 0);
  expect(await middleCounts('[ghost v] effect to (100)')).toBe(true);
  expect(await middleCounts('[mosaic v] effect to (10)')).toBe(false);
});

test('masks give what testing point by point gives', async () => {
  const { between } = seeded(7);
  const outcomes = new Set<boolean>();
  for (let round = 0; round < 60; round++) {
    const placed = () => ({
      x: between(-50, 50),
      y: between(-40, 40),
      direction: between(-179, 180),
      size: between(30, 200),
    });
    const game = await started({ A: { ...ball, ...placed() }, B: { costumes: [{ box: [70, 6] }], ...placed() } });
    const [a, b] = [game.sprite('A'), game.sprite('B')];
    const { left, right, bottom, top } = poseOf(a).wholeBox;
    let shared = false;
    for (let y = a.y + bottom; y <= a.y + top; y++) {
      for (let x = a.x + left; x <= a.x + right; x++) shared ||= touchesPoint(a, x, y) && touchesPoint(b, x, y);
    }
    expect([overlaps(a, b), overlaps(b, a)]).toEqual([shared, shared]);
    outcomes.add(shared);
  }
  expect(outcomes.size).toBe(2);
});

test('a mask that has been used many times still gives what testing point by point gives', async () => {
  const { between } = seeded(3);
  const game = await started({ A: { ...ball, size: 150 }, B: { costumes: [{ box: [70, 6] }], direction: 20 } });
  const [a, b] = [game.sprite('A'), game.sprite('B')];
  const points = Array.from(
    { length: 65 * 65 },
    (_, index) => [(index % 65) - 32, Math.floor(index / 65) - 32] as const,
  );
  const ofBall = points.filter(([x, y]) => touchesPoint(a, x, y));
  for (let round = 0; round < 200; round++) {
    place(b, between(-50, 50), between(-70, 70));
    expect(overlaps(a, b)).toBe(ofBall.some(([x, y]) => touchesPoint(b, x, y)));
  }
});

test.each([
  ['a sliver at the edge of a solid shape does not count', '<rect width="10.1" height="21"/>', false],
  ['a shape that is faint all over counts', '<rect width="21" height="21" opacity="0.02"/>', true],
])('%s', async (_, shape, counts) => {
  const files = { 'shape.svg': `<svg viewBox="0 0 21 21">${shape}</svg>` };
  const game = await started(projectOf({ Sprite1: { costumes: ['shape.svg'] } }, {}, files));
  expect([touchesPoint(game.sprite(), -1, 0), touchesPoint(game.sprite(), 0, 0)]).toEqual([true, counts]);
});

const INK = [255, 0, 0, 255];
/** A bitmap whose columns are inked or clear, as in `'x..x'`. */
function stripes(columns: string, height: number) {
  const row = columns.split('').flatMap((column) => (column === 'x' ? INK : [0, 0, 0, 0]));
  return encodePng({ width: columns.length, height, data: Uint8Array.from(Array(height).fill(row).flat()) });
}

test("a bitmap's soft edge counts in full, also inside a vector", async () => {
  const soft = encodePng({ width: 2, height: 1, data: Uint8Array.from([...INK, 9, 0, 0, 9]) });
  const image = `<image width="2" height="21" preserveAspectRatio="none" href="data:image/png;base64,${toBase64(soft)}"/>`;
  const files = { 'soft.svg': `<svg viewBox="0 0 21 21">${image}</svg>` };
  const game = await started(projectOf({ Sprite1: { costumes: ['soft.svg'] } }, {}, files));
  expect([-9, -8].map((x) => touchesPoint(game.sprite(), x, 0))).toEqual([true, false]);
});

test("whether a bitmap's last column is felt depends on where it stands, as in Scratch's single precision", async () => {
  const files = { 'edge.png': stripes(`${'.'.repeat(27)}x`, 12), 'post.png': stripes('xx', 40) };
  const fine = (file: string, centre: number[]) => ({ costumes: [{ file, centre, resolution: 2 }] });
  const game = await started(projectOf({ A: fine('edge.png', [14, 6]), B: fine('post.png', [0, 20]) }, {}, files));
  const felt = Array.from({ length: 8 }, (_, step) => {
    place(game.sprite('A'), 224 + step, 0);
    place(game.sprite('B'), 231 + step, 0);
    return Number(overlaps(game.sprite('A'), game.sprite('B')));
  });
  expect(felt.join('')).toBe('11110111');
});

test('a bitmap of one pixel to a unit is felt as its double would be', async () => {
  const files = { 'coarse.png': stripes('x...x.x.', 4), 'fine.png': stripes('xx......xx..xx..', 8) };
  const sprites = { A: { costumes: ['coarse.png'] }, B: { costumes: [{ file: 'fine.png', resolution: 2 }] } };
  const game = await started(projectOf(sprites, {}, files));
  const felt = (name: string) => Array.from({ length: 40 }, (_, x) => touchesPoint(game.sprite(name), x / 4 - 5, 0));
  expect(felt('A')).toEqual(felt('B'));
  expect(felt('A')).toContain(true);
});

test('a click just beyond the costume misses it, although the pointer touches it there', async () => {
  const game = await started({ Sprite1: { size: 149, costumes: [{ box: [40, 40] }] } });
  expect(touchesPoint(game.sprite(), 0, 30)).toBe(true);
  expect([29, 30].map((y) => actorAt(game.runtime, 0, y).isStage)).toEqual([false, true]);
});

test.each([
  ['a small bitmap, enlarged', { costumes: ['comb.png'], size: 500, direction: 33.3 }],
  ['a mirrored bitmap', { costumes: ['comb.png'], size: 300, direction: -90, rotation: 'left-right' }],
  ['a thin vector', { costumes: [{ box: [30, 3] }], size: 70, direction: -121.7 }],
])('a slanted sprite that grazes %s touches it where they share a point', async (_, settings) => {
  const slanted = { costumes: [{ box: [9, 4] }], direction: 17.5 };
  const game = await started(projectOf({ A: settings, B: slanted }, {}, { 'comb.png': stripes('x.x...', 4) }));
  const [a, b] = [game.sprite('A'), game.sprite('B')];
  const around = (reach: number) => {
    const side = 2 * reach + 1;
    return Array.from(
      { length: side * side },
      (_, at) => [(at % side) - reach, Math.floor(at / side) - reach] as const,
    );
  };
  const ofB = around(8).filter(([x, y]) => touchesPoint(b, x, y));
  const places = around(24);
  const sharing = places.filter(([x, y]) => ofB.some(([across, up]) => touchesPoint(a, x + across, y + up)));
  const touching = places.filter(([x, y]) => {
    place(b, x, y);
    return overlaps(a, b);
  });
  expect(sharing.length).toBeGreaterThan(50);
  expect(touching).toEqual(sharing);
});

test("a backdrop's colours are felt as they show over white, down to its last row", async () => {
  const shapes = '<rect y="357" width="480" height="3" fill="#000" opacity="0.5"/>';
  const files = { 'floor.svg': `<svg viewBox="0 0 480 360">${shapes}</svg>` };
  const scripts = ['#7c7c7c', '#000000', '#ffffff'].map((colour) => `add <touching color [${colour}]?> to [felt v]`);
  const Sprite1 = { y: -170, scripts: `when flag clicked\n${scripts.join('\n')}` };
  const game = await started(projectOf({ Stage: { backdrops: ['floor.svg'] }, Sprite1 }, {}, files));
  expect(game.step().list('felt')).toEqual([true, false, true]);
});
