import { expect, test } from 'vitest';
import { colourAt, inkOf } from '../media/making.ts';
import { media } from '../support/media.ts';
import { started } from '../support/started.ts';
import { oldProject, opened } from './making.ts';

const score = { variables: [{ name: 'score', value: 0 }] };

test('a sprite keeps its pose and its picture', () => {
  const pose = { scratchX: 5, scratchY: -6, scale: 0.5, direction: -90, rotationStyle: 'leftRight', visible: false };
  const { sprite, warnings } = opened(oldProject(pose));
  expect(sprite).toMatchObject({ x: 5, y: -6, size: 50, direction: -90, rotationStyle: 'left-right', visible: false });
  expect([inkOf(media.picture(sprite.costumes[0]).pixels(2)).width, warnings]).toEqual([16, []]);
});

function oldPicture(shapes: string) {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30" viewBox="200 200 30 30">${shapes}</svg>`;
  return media.picture(opened(oldProject({}, {}, drawing)).sprite.costumes[0]);
}

test('a drawing is measured again, since its viewBox may miss it', () => {
  const picture = oldPicture('<path d="M0 0H20V10H0Z" fill="red" stroke-width="2" transform="scale(2)"/>');
  expect(picture).toMatchObject({ width: 44, height: 24 });
  expect(inkOf(picture.pixels(1))).toMatchObject({ left: 2, top: 2, width: 40, height: 20 });
});

test('a gradient with no x2 is upright', () => {
  const stops = '<stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue"/>';
  const gradient = `<linearGradient id="sky" x1="0" y1="0" y2="1">${stops}</linearGradient>`;
  const pixels = oldPicture(`${gradient}<path d="M0 0H40V40H0Z" fill="url(#sky)"/>`).pixels(1);
  expect(colourAt(pixels, 2, 20)).toEqual(colourAt(pixels, 38, 20));
  expect(colourAt(pixels, 20, 2)).not.toEqual(colourAt(pixels, 20, 38));
});

test('a text keeps its lines, in the font that stands for its old one', () => {
  const picture = oldPicture('<text x="90" y="90" font-size="20" font-family="Gloria">You win\nagain</text>');
  expect(picture.words).toEqual(['You win', 'again']);
  expect(picture.svgForEditing()).toContain('font-family="Handwriting"');
  expect(picture.height).toBeCloseTo(67.6, 1);
});

test('scripts become their Scratch 3 blocks', () => {
  const stack = [
    ['whenKeyPressed', 'space'],
    ['doIfElse', ['touching:', '_edge_'], [['turnRight:', 15]], [['changeVar:by:', 'score', ['xpos']]]],
    ['comeToFront'],
    ['broadcast:', 'go'],
  ];
  expect(opened(oldProject({ scripts: [[0, 0, stack]] }, score)).scripts.replaceAll('(=', '('))
    .toBe(`when [space v] key pressed
if <touching (edge v)?> then
  turn right (15) degrees
else
  change [score v] by (x position)
end
go to [front v] layer
broadcast (go v)`);
});

test('custom blocks, lists and messages run', async () => {
  const scripts = [
    [['whenGreenFlag'], ['doBroadcastAndWait', 'Go'], ['setVar:to:', 'score', ['lineCountOfList:', 'bag']]],
    [
      ['whenIReceive', 'go'],
      ['call', 'pack %n', 3],
    ],
    [
      ['procDef', 'pack %n', ['count'], [1], true],
      ['doRepeat', ['getParam', 'count', 'r'], [['append:toList:', 'coin', 'bag']]],
    ],
  ].map((stack) => [0, 0, stack]);
  const { project } = opened(oldProject({ scripts }, { ...score, lists: [{ listName: 'bag', contents: ['key'] }] }));
  expect((await started(project)).step(3).variable('score')).toBe(4);
});

test('a watcher becomes a monitor', () => {
  const watcher = { target: 'Stage', cmd: 'getVar:', param: 'score', mode: 3, sliderMax: 9, x: 7, y: 8, visible: true };
  const { project } = opened(oldProject({}, { ...score, children: [watcher] }));
  expect(project.monitors).toMatchObject([
    { id: project.stage.variables[0].id, mode: 'slider', sliderMax: 9, position: { x: 7, y: 8 }, visible: true },
  ]);
});

test('a block that no longer exists is kept, with a warning', () => {
  const { sprite, warnings } = opened(oldProject({ scripts: [[0, 0, [['show'], ['motor on'], ['hide']]]] }));
  expect(sprite.scripts[0].blocks).toHaveLength(3);
  expect(warnings).toEqual([expect.stringContaining('"motor on" no longer exists')]);
});
