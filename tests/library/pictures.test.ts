import { expect, test } from 'vitest';
import { covers } from '../../src/library/catalogue/covers.ts';
import { blankProject, loadCostumes, loadPreviews, loadSprite, search } from '../../src/library/index.ts';
import { media } from '../support/media.ts';

const idsOf = (kind) => search('', { kind }).map(({ id }) => id);

async function picturesOf(id) {
  const costumes = await loadCostumes(id);
  // Scratch draws arcs wrongly, and lines that go on from a closed outline.
  expect(costumes.filter(({ asset }) => / d="[^"]*(a|z *[^m "])/i.test(new TextDecoder().decode(asset.bytes)))).toEqual(
    [],
  );
  const project = blankProject();
  expect(await media.prepare({ ...project, stage: { ...project.stage, costumes }, sprites: [] })).toEqual([]);
  return costumes.map((costume) => media.picture(costume));
}

const alphasOf = ({ data }) => data.filter((_, index) => index % 4 === 3);
const coloursIn = ({ data }) => new Set(new Uint32Array(data.slice().buffer)).size;

test.each(idsOf('sprite'))('%s has a sound, and costumes that show, differ and fit the stage', async (id) => {
  const { costumes, sounds } = await loadSprite(id);
  expect(sounds).toHaveLength(1);
  expect(new Set(costumes.map(({ asset }) => asset.id)).size).toBe(costumes.length);
  expect(costumes.filter(({ asset }) => /NaN|undefined/.test(new TextDecoder().decode(asset.bytes)))).toEqual([]);
  for (const picture of await picturesOf(id)) {
    expect(alphasOf(picture.pixels(1)).filter((alpha) => alpha > 100).length).toBeGreaterThan(40);
    expect(picture.width).toBeLessThan(480);
    expect(picture.height).toBeLessThan(360);
    expect([picture.centreX, picture.centreY]).toEqual([picture.width / 2, picture.height / 2]);
  }
});

test.each(idsOf('backdrop'))('%s covers the stage with a picture', async (id) => {
  const [picture] = await picturesOf(id);
  expect([picture.width, picture.height]).toEqual([480, 360]);
  expect(alphasOf(picture.pixels(1)).every((alpha) => alpha === 255)).toBe(true);
  expect(coloursIn(picture.pixels(1))).toBeGreaterThan(100);
});

test.each(['sprite/crosshair', 'sprite/scope'])('%s is hollow, so clicks go through it', async (id) => {
  for (const picture of await picturesOf(id)) {
    const pixels = picture.pixels(1);
    const nearMiddle = alphasOf(pixels).filter(
      (_, index) => Math.hypot((index % pixels.width) - picture.centreX, index / pixels.width - picture.centreY) < 3,
    );
    expect(new Set(nearMiddle)).toEqual(new Set([0]));
  }
});

test('every fruit is tall enough to fall below y = -180, though the stage keeps 15 steps in view', async () => {
  for (const picture of await picturesOf('sprite/fruit')) expect(picture.height / 2).toBeGreaterThan(16);
});

test.each([
  ['sprite/game-over', 'Game Over'],
  ['sprite/you-win', 'You win!'],
  ['sprite/you-survived', 'You survived the zombie apocalypse!'],
])('the words of %s can be read as text', async (id, words) => {
  const [picture] = await picturesOf(id);
  expect(picture.words.join(' ')).toBe(words);
});

test('a walker has two steps for each way, and does not turn', async () => {
  const { costumes, rotationStyle } = await loadSprite('sprite/zombie');
  expect(costumes.map(({ name }) => name).join()).toBe('down 1,down 2,left 1,left 2,right 1,right 2,up 1,up 2');
  expect(rotationStyle).toBe("don't rotate");
});

test('the previews show each costume', async () => {
  const shown = await Promise.all((await loadPreviews('sprite/rat')).map(async (url) => (await fetch(url)).text()));
  expect(shown).toEqual((await loadCostumes('sprite/rat')).map(({ asset }) => new TextDecoder().decode(asset.bytes)));
});

test.each(Object.entries(covers))('the previews of %s start at %s', async (id, name) => {
  const [first] = await loadPreviews(id);
  const costumes = await loadCostumes(id);
  const drawingIn = (svg) => svg.replaceAll(/ font-(family|weight)="[^"]*"/g, '');
  const cover = new TextDecoder().decode(costumes.find((costume) => costume.name === name).asset.bytes);
  expect(drawingIn(await (await fetch(first)).text())).toBe(drawingIn(cover));
});
